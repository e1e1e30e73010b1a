//! How games lie in the browser's storage; see `docs/storage.md`.
//!
//! An *entry* is the array `[key, value]`, where the value is a text or bytes.

use gobang_record::{NodeId, Record, packed, save};
use gobang_table::{GameId, Millis, Table};

/// The key of the shelf, which orders the games in local storage.
pub const SHELF: &str = "gobang.shelf";
/// The key under which a backup file travels among the entries.
pub const FILE: &str = "file";

/// With a puzzle's id, the key that says it is solved.
pub const SOLVED: &str = "gobang.solved.";
/// With a puzzle's id, the key of a win that a player missed.
pub const MISSED: &str = "gobang.missed.";
const GAME: &str = "gobang.game.";
const BODY: &str = "gobang.body.";
const STUB: &str = "large ";
const MAX_SAVE_BYTES: usize = 48 << 10;
/// An id is the time at which it was made, times this, plus a random number below this.
const IDS_PER_MILLISECOND: u64 = 1 << 20;

/// An id for a new game.
pub fn new_id(now: Millis, random: u32) -> GameId {
    now.wrapping_mul(IDS_PER_MILLISECOND) | (u64::from(random) % IDS_PER_MILLISECOND)
}

/// When an id was made.
pub fn date_of(id: GameId) -> Millis {
    id / IDS_PER_MILLISECOND
}

/// Where a game's save or stub is.
pub fn game_key(id: GameId) -> String {
    format!("{GAME}{id}")
}

/// Where a large game's body is.
pub fn body_key(id: GameId) -> String {
    format!("{BODY}{id}")
}

/// The game that a [`game_key`] names.
pub fn game_of_key(key: &str) -> Option<GameId> {
    key.strip_prefix(GAME)?.parse().ok()
}

/// Whether a key is a [`body_key`].
pub fn is_body_key(key: &str) -> bool {
    key.starts_with(BODY)
}

/// Whether a key is one of those under which puzzles are kept.
pub fn is_puzzle_key(key: &str) -> bool {
    key.starts_with(SOLVED) || key.starts_with(MISSED)
}

/// Whether a record is not worth keeping: it is a puzzle, or nothing has been played or written in it.
pub fn is_blank(record: &Record) -> bool {
    Table::of(record).puzzle.is_some()
        || record.node_count() == 0
            && record.setup().stones.is_empty()
            && record.comment(NodeId::ROOT).is_empty()
}

/// Whether a record is stored as a stub and a body, rather than as a save.
pub fn is_large(record: &Record) -> bool {
    packed::is_over(record, MAX_SAVE_BYTES)
}

/// Everything but a record's nodes, and the revision of the body that has those.
pub fn stub(record: &Record, revision: u32) -> String {
    format!("{STUB}{revision}\n{}", packed::outline(record))
}

/// A whole record, quick to read.
pub fn body(record: &Record, revision: u32) -> Vec<u8> {
    [revision.to_le_bytes().as_slice(), &packed::write(record)].concat()
}

/// A stub's revision and outline.
pub fn read_stub(text: &str) -> Option<(u32, &str)> {
    let (revision, outline) = text.strip_prefix(STUB)?.split_once('\n')?;
    Some((revision.parse().ok()?, outline))
}

/// The record in a body. If the stub is that body's, it is applied and their revision is returned.
pub fn read_body(body: &[u8], stub: &str) -> Option<(Record, Option<u32>)> {
    let (revision, record) = body.split_first_chunk()?;
    let (revision, record) = (u32::from_le_bytes(*revision), packed::read(record)?);
    Some(match read_stub(stub).filter(|&(wanted, _)| wanted == revision) {
        Some((_, outline)) => (packed::with_outline(record, outline), Some(revision)),
        None => (record, None),
    })
}

/// The record that a save, or a stub and its body, hold.
pub fn read(text: &[u8], body: Option<&[u8]>) -> Option<Record> {
    save::read(text).ok().or_else(|| Some(read_body(body?, str::from_utf8(text).ok()?)?.0))
}
