//! The browser's storage, as the page hands it over.

use std::collections::BTreeMap;

use gobang_messages::stored;
use gobang_record::{Record, save};
use gobang_table::GameId;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Entries(pub BTreeMap<String, Vec<u8>>);

impl Entries {
    pub fn game(&self, id: GameId) -> Option<Record> {
        let body = self.0.get(&stored::body_key(id)).map(Vec::as_slice);
        stored::read(self.0.get(&stored::game_key(id))?, body)
    }

    /// Every game that can be read and has something in it.
    pub fn games(&self) -> impl Iterator<Item = (GameId, Record)> {
        let ids = self.0.keys().filter_map(|key| stored::game_of_key(key));
        ids.filter_map(|id| Some((id, self.game(id).filter(|record| !stored::is_blank(record))?)))
    }

    pub fn has_game(&self, id: GameId) -> bool {
        self.0.contains_key(&stored::game_key(id))
    }

    pub fn add_game(&mut self, id: GameId, record: &Record) {
        let text = if stored::is_large(record) {
            self.0.insert(stored::body_key(id), stored::body(record, 0));
            stored::stub(record, 0)
        } else {
            save::write(record)
        };
        self.0.insert(stored::game_key(id), text.into_bytes());
    }
}
