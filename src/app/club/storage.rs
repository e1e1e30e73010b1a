//! Memberships, which are in no backup, and the tournaments at this screen, which are.

use std::cmp::Reverse;

use gobang_club::tournament::Tournament;
use gobang_library::stored::{self, CLUB, TOURNAMENT};
use gobang_protocol::Id;
use leptos::prelude::window;
use serde::de::DeserializeOwned;
use web_sys::Event;

use crate::platform::{dom, storage};
use crate::state::club::Membership;

fn is_ours(key: &str) -> bool {
    key.starts_with(CLUB) || key.starts_with(TOURNAMENT)
}

pub fn has_any() -> bool {
    storage::open().keys().iter().any(|key| is_ours(key))
}

pub fn on_change_elsewhere(handler: impl Fn() + 'static) {
    dom::listen(&window(), "storage", move |event: Event| {
        let key = js_sys::Reflect::get(&event, &"key".into()).ok().and_then(|key| key.as_string());
        key.is_none_or(|key| is_ours(&key)).then(&handler);
    });
}

/// A value that cannot be read is left as it is.
fn all<T: DeserializeOwned>(prefix: &str) -> Vec<T> {
    let store = storage::open();
    let keys = store.keys().into_iter().filter(|key| key.starts_with(prefix));
    keys.filter_map(|key| stored::read_value(&store.get(&key)?)).collect()
}

/// The one last visited first.
pub fn memberships() -> Vec<Membership> {
    let mut memberships: Vec<Membership> = all(CLUB);
    memberships.sort_by_key(|it| Reverse(it.visited_at));
    memberships
}

/// Returns whether it was stored.
pub fn keep(membership: &Membership) -> bool {
    storage::open().set(&format!("{CLUB}{}", membership.club), &stored::write_value(membership))
}

pub fn forget(club: Id) {
    storage::open().remove(&format!("{CLUB}{club}"));
}

/// The newest first.
pub fn tournaments() -> Vec<Tournament> {
    let mut tournaments: Vec<Tournament> = all(TOURNAMENT);
    tournaments.retain(Tournament::is_sound);
    tournaments.sort_by_key(|it| Reverse(it.id));
    tournaments
}

/// Returns whether it was stored.
pub fn keep_tournament(tournament: &Tournament) -> bool {
    storage::open().set(&format!("{TOURNAMENT}{}", tournament.id), &stored::write_value(tournament))
}

pub fn forget_tournament(id: Id) {
    storage::open().remove(&format!("{TOURNAMENT}{id}"));
}
