//! Local storage holds the last few games, so that start-up and a move cost the same however many
//! there are. The rest are archived in IndexedDB, under the same keys.

use gobang_messages::stored::game_key;

use super::{GameId, Library};
use crate::state::{Action, Effect, Neighbor, Notice};

const RECENT_GAMES: usize = 12;
/// When local storage is full: the game on the board, and the one that Undo leads to.
const FEWEST_GAMES: usize = 2;

/// A key and its value.
pub type Entry = (String, String);

impl Library {
    /// Everything of ours in local storage, what it has refused included.
    pub fn entries(&self) -> Vec<Entry> {
        let keys = self.store.keys().into_iter().filter(|key| key.starts_with("gobang."));
        keys.filter_map(|key| self.entry(key)).collect()
    }

    pub fn entry(&self, key: String) -> Option<Entry> {
        self.store.get(&key).map(|value| (key, value))
    }

    /// The games that should move to the archive.
    pub fn overflow(&self) -> Vec<Entry> {
        let kept = if self.store.has_unsaved() { FEWEST_GAMES } else { RECENT_GAMES };
        let others = self.shelf.games().rev().filter(|&id| id != self.id);
        others.skip(kept - 1).filter_map(|id| self.entry(game_key(id))).collect()
    }

    pub(super) fn ask_to_archive(&mut self) {
        if !self.overflow().is_empty() {
            self.replies.push(Action::Do(Effect::Archive));
        }
    }

    /// Lets go of the entries that the archive has taken, unless they have changed meanwhile.
    pub fn archived(&mut self, entries: &[Entry], is_short_of_room: bool) -> Vec<Action> {
        for (key, value) in entries {
            if self.store.get(key).as_ref() == Some(value) && *key != game_key(self.id) {
                self.store.remove(key);
            }
        }
        self.load_shelf();
        self.flush();
        if is_short_of_room && !std::mem::replace(&mut self.told_of_shortage, true) {
            self.replies.push(Action::Notify(Notice::StorageShort));
        }
        self.reply()
    }

    /// Takes entries from the archive or a backup, where there are none under their keys.
    pub fn adopt(&mut self, entries: &[Entry]) -> Vec<Action> {
        for (key, value) in entries {
            if self.store.get(key).is_none() {
                self.store.set(key, value.clone());
            }
        }
        self.catch_up()
    }

    /// Puts a game that is in local storage on the board.
    pub fn reopen(&mut self, id: GameId) -> Vec<Action> {
        self.switch_to(id, Neighbor::Previous);
        self.ask_to_archive();
        self.reply()
    }

    pub fn delete(&mut self, id: GameId) -> Vec<Action> {
        self.store.remove(&game_key(id));
        self.load_shelf();
        self.reply()
    }
}
