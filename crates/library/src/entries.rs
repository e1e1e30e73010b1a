//! The browser's storage, as the page hands it over.

use std::collections::BTreeMap;

use gobang_record::{Record, save};
use gobang_session::{Game, GameId};
use serde::de::DeserializeOwned;

use crate::large::{self, Revision};
use crate::stored;

/// Stored values, by key.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Entries(pub BTreeMap<String, Vec<u8>>);

impl Entries {
    /// A stored record, if it can be read.
    pub fn record(&self, id: GameId) -> Option<Record> {
        let body = self.0.get(&stored::body_key(id)).map(Vec::as_slice);
        stored::read(self.0.get(&stored::game_key(id))?, body)
    }

    /// Every game that can be read and has something in it.
    pub fn games(&self) -> impl Iterator<Item = (GameId, Game)> {
        let ids = self.0.keys().filter_map(|key| stored::game_of_key(key));
        ids.filter_map(|id| Some((id, self.record(id).filter(|it| !stored::is_blank(it))?.into())))
    }

    /// Stores a record, as a save or as a stub and a body.
    pub fn add_record(&mut self, id: GameId, record: &Record) {
        let text = if large::is_large(record) {
            // A stub that was there before must not pass for this body's.
            let revision = Revision::new(record.node_count() as u32);
            self.0.insert(stored::body_key(id), large::body(record, &revision));
            large::stub(record, &revision)
        } else {
            save::write(record)
        };
        self.0.insert(stored::game_key(id), text.into_bytes());
    }

    pub(crate) fn has_game(&self, id: GameId) -> bool {
        self.0.contains_key(&stored::game_key(id))
    }

    pub(crate) fn value<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        stored::read_value(str::from_utf8(self.0.get(key)?).ok()?)
    }
}
