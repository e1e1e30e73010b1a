//! The archive's index by date, so that the newest games are found without reading the others.
//!
//! It is a key for each game, and the keys sort with the newest first. A key whose game has gone
//! does no harm.

use std::collections::HashMap;

use gobang_session::{GameId, Millis};
use serde::Deserialize;

use crate::{Entries, large, stored};

/// What each key of the index starts with.
pub const PREFIX: &str = "gobang.dated.";
/// This key says that the index is whole. It sorts after the index and the games, so that it is
/// written after them.
pub const IS_WHOLE: &str = "gobang.indexed";

#[derive(Default, Deserialize)]
#[serde(default)]
struct Tagged {
    tags: HashMap<String, String>,
}

/// The key in the index for a game's entry.
pub fn key_for(key: &str, text: &str) -> Option<String> {
    let id = stored::game_of_key(key)?;
    let save = large::parts(text).map_or(text, |(.., outline)| outline);
    let Tagged { tags } = serde_json::from_str(save).unwrap_or_default();
    let started = tags.get("started").and_then(|it| it.parse().ok()).filter(|&it| it != 0);
    Some(format!("{PREFIX}{:020}.{id}", Millis::MAX - started.unwrap_or(stored::date_of(id))))
}

/// The date and the game that a key of the index names.
pub fn read_key(key: &str) -> Option<(Millis, GameId)> {
    let (age, id) = key.strip_prefix(PREFIX)?.split_once('.')?;
    Some((Millis::MAX - age.parse::<Millis>().ok()?, id.parse().ok()?))
}

/// What the index lacks, given everything that is stored.
pub fn missing(entries: &Entries) -> Entries {
    let key = |(key, text): (&String, &Vec<u8>)| key_for(key, str::from_utf8(text).ok()?);
    let keys = entries.0.iter().filter_map(key).chain([IS_WHOLE.into()]);
    Entries(keys.filter(|key| !entries.0.contains_key(key)).map(|key| (key, Vec::new())).collect())
}
