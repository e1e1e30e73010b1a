//! What is stored, and how tabs share it. Plain Rust over a [`Backend`]; see `docs/storage.md`.

mod large;
mod shelf;
mod store;
#[cfg(test)]
mod tests;

use gobang_record::{NodeId, Record, save};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::state::{Action, Change, Neighbor, Notice, Settings, State, Stock};
use shelf::Shelf;
pub use store::Backend;
use store::Store;

const SETTINGS: &str = "gobang.settings";
const SHELF: &str = "gobang.shelf";
const GAME: &str = "gobang.game.";
const VERSION: u32 = 1;

pub type GameId = u32;

fn game_key(id: GameId) -> String {
    format!("{GAME}{id}")
}

fn is_blank(record: &Record) -> bool {
    record.node_count() == 0
        && record.setup().stones.is_empty()
        && record.comment(NodeId::ROOT).is_empty()
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    value: T,
}

/// One tab's view of storage. Each game has a key of its own, so tabs that play different games
/// never meet, and tabs that show the same game follow each other.
pub struct Library {
    store: Store,
    new_id: fn() -> GameId,
    shelf: Shelf,
    /// The game on the board.
    id: GameId,
    blank: bool,
    /// That game's stored text, as this tab last read or wrote it.
    seen: Option<String>,
    /// The revision of its body, if it is large.
    revision: Option<u32>,
    waiting: Vec<large::Waiting>,
    /// What the state has yet to hear.
    replies: Vec<Action>,
}

impl Library {
    pub fn new(backend: Box<dyn Backend>, new_id: fn() -> GameId) -> Self {
        Self {
            store: Store::new(backend),
            new_id,
            shelf: Shelf::default(),
            id: new_id(),
            blank: true,
            seen: None,
            revision: None,
            waiting: Vec::new(),
            replies: Vec::new(),
        }
    }

    pub fn game_id(&self) -> GameId {
        self.id
    }

    /// Loads the settings, and the game that this tab showed or else the one changed last.
    pub fn restore(&mut self, game_of_tab: Option<GameId>) -> Vec<Action> {
        self.store.probe();
        self.load_settings();
        self.load_shelf();
        let id = game_of_tab.filter(|&id| self.shelf.contains(id)).or(self.shelf.latest());
        id.map(|id| self.open(id));
        self.reply()
    }

    /// Follows what other tabs have changed.
    pub fn catch_up(&mut self) -> Vec<Action> {
        self.load_settings();
        self.load_shelf();
        if self.changed_elsewhere() && !self.store.is_unsaved(&game_key(self.id)) {
            self.open(self.id);
        }
        self.reply()
    }

    pub fn store(&mut self, change: Change, state: &State) -> Vec<Action> {
        match change {
            Change::Settings => self.save_value(SETTINGS, &state.settings),
            Change::Edited | Change::Stepped => {
                self.save_game(&state.record, change == Change::Edited)
            }
            Change::Cleared | Change::Replaced => {
                self.begin_game(&state.record, change == Change::Cleared)
            }
            Change::Switch(neighbor) => self.switch(neighbor),
        }
        // A refused game must not be retried over what another tab has stored since.
        if !self.changed_elsewhere() {
            self.store.flush();
            self.seen = self.store.stored(&game_key(self.id));
        }
        self.reply()
    }

    /// Everything that is set aside, for download.
    pub fn set_aside_text(&self) -> String {
        self.store.set_aside_values().join("\n\n")
    }

    fn reply(&mut self) -> Vec<Action> {
        let leads_to = |neighbor| self.shelf.neighbor(self.id, neighbor).is_some();
        let stock = Stock {
            cleared: leads_to(Neighbor::Cleared),
            undone: leads_to(Neighbor::Undone),
            previous: leads_to(Neighbor::Previous),
            unsaved: self.store.has_unsaved() || self.waiting.iter().any(|body| body.refused),
            set_aside: self.store.set_aside_count(),
        };
        self.replies.push(Action::Stocked(stock));
        if self.store.take_news_of_damage() {
            self.replies.push(Action::Notify(Notice::SetAside));
        }
        std::mem::take(&mut self.replies)
    }

    fn changed_elsewhere(&self) -> bool {
        let stored = self.store.stored(&game_key(self.id));
        stored.is_some() && stored != self.seen
    }

    fn save_game(&mut self, record: &Record, edited: bool) {
        if self.changed_elsewhere() {
            // This tab missed another's change. Neither may lose, so the two games part here.
            self.store.forget_unsaved(&game_key(self.id));
            (self.id, self.revision) = ((self.new_id)(), None);
        }
        self.write_game(record, edited);
        let forgets_redo = edited && self.shelf.neighbor(self.id, Neighbor::Undone).is_some();
        if self.shelf.latest() != Some(self.id) || forgets_redo {
            self.change_shelf(&|shelf, id| shelf.touch(id, edited));
        }
    }

    fn begin_game(&mut self, record: &Record, undoable: bool) {
        let old = self.id;
        let discard = self.is_discardable();
        self.id = (self.new_id)();
        self.write_game(record, true);
        self.change_shelf(&|shelf, id| shelf.replace(old, id, undoable, discard));
        if discard {
            self.store.remove(&game_key(old));
        }
    }

    fn switch(&mut self, neighbor: Neighbor) {
        self.load_shelf();
        let (old, discard) = (self.id, self.is_discardable());
        if self.shelf.neighbor(old, neighbor).is_some_and(|id| self.open(id)) {
            self.change_shelf(&|shelf, id| shelf.switch(old, id, neighbor, discard));
            if discard {
                self.store.remove(&game_key(old));
            }
        }
    }

    /// A board that nobody has played on is not worth keeping.
    fn is_discardable(&self) -> bool {
        self.blank && !self.changed_elsewhere()
    }

    /// Puts a stored game on the board. Returns whether there was one that could be read.
    fn open(&mut self, id: GameId) -> bool {
        let key = game_key(id);
        let Some(text) = self.store.get(&key) else { return false };
        let record = save::read(text.as_bytes()).ok();
        if record.is_none() && large::read_stub(&text).is_none() {
            self.store.set_aside(&key);
            self.load_shelf();
            return false;
        }
        (self.id, self.seen, self.revision) = (id, self.store.stored(&key), None);
        self.blank = record.as_ref().is_some_and(is_blank);
        match record {
            Some(record) => self.replies.push(Action::Show(Box::new(record))),
            None => self.fetch_body(),
        }
        true
    }

    fn write_game(&mut self, record: &Record, edited: bool) {
        let key = game_key(self.id);
        let text =
            if large::is_large(record) { self.stub(record, edited) } else { save::write(record) };
        self.store.set(&key, text);
        (self.blank, self.seen) = (is_blank(record), self.store.stored(&key));
    }

    fn load_settings(&mut self) {
        let settings: Settings = self.load_value(SETTINGS);
        self.replies.push(Action::SettingsLoaded(settings));
    }

    fn load_shelf(&mut self) {
        self.shelf = self.load_value(SHELF);
        let keys = self.store.keys();
        self.shelf.reconcile(
            keys.iter().filter_map(|key| key.strip_prefix(GAME)?.parse().ok()).collect(),
        );
    }

    fn change_shelf(&mut self, change: &dyn Fn(&mut Shelf, GameId)) {
        self.load_shelf();
        change(&mut self.shelf, self.id);
        self.save_value(SHELF, &self.shelf.clone());
    }

    fn load_value<T: DeserializeOwned + Default>(&mut self, key: &str) -> T {
        match self.store.get(key).map(|text| serde_json::from_str(&text)) {
            Some(Ok(Versioned { version: VERSION, value })) => return value,
            Some(_) => self.store.set_aside(key),
            None => {}
        }
        T::default()
    }

    fn save_value<T: Serialize>(&mut self, key: &str, value: &T) {
        if let Ok(text) = serde_json::to_string(&Versioned { version: VERSION, value }) {
            self.store.set(key, text);
        }
    }
}
