//! The seats that this browser holds at live tables. They are in no backup and no export.

use gobang_library::stored::{self, SEAT};
use gobang_protocol::{Id, Secret};
use gobang_session::Millis;

use crate::platform;
use crate::state::Seat;

/// A table that was only watched, or is a club's, is forgotten after so long.
const WATCHED_MILLISECONDS: Millis = 7 * 24 * 3600 * 1000;

fn key(table: Id) -> String {
    format!("{SEAT}{table}")
}

fn read(key: &str) -> Option<Seat> {
    stored::read_value(&platform::storage::open().get(key)?)
}

/// The seats of tables that the player has played at, the one last visited first.
pub fn all() -> Vec<Seat> {
    let keys = platform::storage::open().keys();
    let mut seats: Vec<_> =
        keys.iter().filter(|key| key.starts_with(SEAT)).filter_map(|key| read(key)).collect();
    seats.retain(|seat| {
        let is_listed = seat.card.is_some() && seat.club.is_none();
        let is_stale = !is_listed
            && seat.pending.is_empty()
            && seat.visited_at + WATCHED_MILLISECONDS < platform::now();
        is_stale.then(|| forget(seat.table));
        is_listed
    });
    seats.sort_by_key(|seat| std::cmp::Reverse(seat.visited_at));
    seats
}

/// This browser's seat at a table, or a new one.
pub(super) fn at(table: Id) -> platform::Result<Seat> {
    if let Some(seat) = read(&key(table)) {
        return Ok(seat);
    }
    let name = all().into_iter().map(|seat| seat.name).find(|name| !name.is_empty());
    Ok(Seat::new(table, Secret(platform::secret()?), name.unwrap_or_default()))
}

/// If the browser refuses it, it refuses the game too, and the player is told of that.
pub(super) fn keep(seat: &Seat) {
    platform::storage::open().set(&key(seat.table), &stored::write_value(seat));
}

pub(super) fn forget(table: Id) {
    platform::storage::open().remove(&key(table));
}
