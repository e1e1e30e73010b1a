//! Local storage holds the last few games, so that start-up and a move cost the same however many
//! there are. The rest are archived in IndexedDB, under the same keys.

use gobang_library::stored::game_key;
use gobang_session::GameId;

use super::{Job, Reply, Storage};
use crate::state::{Action, Arrival, Notice};

const RECENT_GAMES: usize = 12;
/// When local storage is full: the game on the board, and the one that Undo leads to.
const FEWEST_GAMES: usize = 2;

/// A key and its value.
pub type Entry = (String, String);

impl Storage {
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
        let others =
            self.order.games().rev().filter(|&id| id != self.id && self.waiting_body(id).is_none());
        others.skip(kept - 1).filter_map(|id| self.entry(game_key(id))).collect()
    }

    pub(super) fn ask_to_archive(&mut self) {
        if !self.overflow().is_empty() {
            self.replies.push(Reply::Ask(Job::Archive));
        }
    }

    /// Lets go of the entries that the archive has taken, unless they have changed meanwhile.
    pub fn archived(&mut self, entries: &[Entry], is_short_of_room: bool) -> Vec<Reply> {
        for (key, value) in entries {
            if self.store.get(key).as_ref() == Some(value) && *key != game_key(self.id) {
                self.store.remove(key);
            }
        }
        self.load_order();
        self.flush();
        if is_short_of_room && !std::mem::replace(&mut self.told_of_shortage, true) {
            self.tell(Action::Notify(Notice::StorageShort));
        }
        self.reply()
    }

    /// Takes entries from a backup or the bin. Each replaces only what was there in `before`, so
    /// nothing that has changed meanwhile is lost.
    pub fn adopt(&mut self, entries: &[Entry], before: &[Entry]) -> Vec<Reply> {
        for (key, value) in entries {
            if self.entry(key.clone()).is_none_or(|ours| before.contains(&ours)) {
                self.store.set(key, value.clone());
            }
        }
        self.catch_up()
    }

    /// Puts a game on the board, with its text from the archive if that has it.
    pub fn fetched(&mut self, id: GameId, text: Option<String>, arrival: Arrival) -> Vec<Reply> {
        if let Some(text) = text.filter(|_| self.store.get(&game_key(id)).is_none()) {
            self.store.set(&game_key(id), text);
        }
        self.reopen(id, arrival);
        self.reply()
    }

    pub fn delete(&mut self, id: GameId) -> Vec<Reply> {
        self.store.remove(&game_key(id));
        self.forget_body(id);
        self.load_order();
        self.reply()
    }
}
