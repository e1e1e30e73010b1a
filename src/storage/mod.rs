//! What is stored, and how tabs share it. Plain Rust over a [`Backend`]; see `docs/storage.md`.

mod archive;
mod large;
mod shelf;
mod store;
#[cfg(test)]
mod tests;

use gobang_messages::stored::{self, SHELF, game_key, is_blank};
use gobang_record::{Record, save};
use gobang_table::GameId;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::state::{Action, Change, Neighbor, Notice, Settings, State, Stock};
pub use archive::Entry;
use shelf::Shelf;
pub use store::Backend;
use store::Store;

const SETTINGS: &str = "gobang.settings";
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    value: T,
}

type Arrival = fn(Box<Record>) -> Action;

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
    /// How the state is to hear of the game being opened.
    arrival: Arrival,
    told_of_shortage: bool,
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
            arrival: Action::Show,
            told_of_shortage: false,
            replies: Vec::new(),
        }
    }

    pub fn game_id(&self) -> GameId {
        self.id
    }

    /// The game for this tab to show after a reload, if it has been stored.
    pub fn stored_game(&self) -> Option<GameId> {
        self.seen.as_ref().map(|_| self.id)
    }

    /// Loads the settings, and the game that this tab showed or else the one changed last.
    pub fn restore(&mut self, game_of_tab: Option<GameId>) -> Vec<Action> {
        self.store.probe();
        self.load_settings();
        self.load_shelf();
        let id = game_of_tab.filter(|&id| self.shelf.contains(id)).or(self.shelf.latest());
        id.map(|id| self.open(id, Action::Show));
        self.reply()
    }

    /// Follows what other tabs have changed.
    pub fn catch_up(&mut self) -> Vec<Action> {
        self.load_settings();
        self.load_shelf();
        if self.changed_elsewhere() && !self.store.is_unsaved(&game_key(self.id)) {
            self.open(self.id, Action::Show);
        }
        self.reply()
    }

    pub fn store(&mut self, change: Change, state: &State) -> Vec<Action> {
        let had_room = !self.store.has_unsaved();
        match change {
            Change::Settings => self.save_value(SETTINGS, &state.settings),
            Change::Edited | Change::Stepped => {
                self.save_game(&state.record, change == Change::Edited)
            }
            Change::Cleared | Change::Replaced => {
                self.begin_game(&state.record, (self.new_id)(), change == Change::Cleared)
            }
            Change::Received(id) => self.begin_game(&state.record, id, false),
            Change::Switch(neighbor) => self.switch(neighbor),
        }
        self.flush();
        let is_new_game =
            matches!(change, Change::Cleared | Change::Replaced | Change::Received(_));
        if is_new_game || had_room && self.store.has_unsaved() {
            self.ask_to_archive();
        }
        self.reply()
    }

    /// Everything that is set aside, for download.
    pub fn set_aside_text(&self) -> String {
        self.store.set_aside_values().join("\n\n")
    }

    fn flush(&mut self) {
        // A refused game must not be retried over what another tab has stored since.
        if !self.changed_elsewhere() {
            self.store.flush();
            self.seen = self.store.stored(&game_key(self.id));
        }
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
        // Two tabs that see one flag fall write the same.
        let is_same = || self.store.stored(&game_key(self.id)) == Some(save::write(record));
        if self.changed_elsewhere() && !is_same() {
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

    fn begin_game(&mut self, record: &Record, id: GameId, undoable: bool) {
        let old = self.id;
        let discard = self.is_discardable();
        self.id = id;
        self.write_game(record, true);
        self.change_shelf(&|shelf, id| shelf.replace(old, id, undoable, discard));
        if discard {
            self.store.remove(&game_key(old));
        }
    }

    fn switch(&mut self, neighbor: Neighbor) {
        self.load_shelf();
        if let Some(id) = self.shelf.neighbor(self.id, neighbor) {
            self.switch_to(id, neighbor);
        }
    }

    fn switch_to(&mut self, id: GameId, way: Neighbor) {
        let (old, discard) = (self.id, id != self.id && self.is_discardable());
        let arrival = match way {
            _ if id == old => Action::Show,
            Neighbor::Previous => Action::Revisit,
            Neighbor::Cleared | Neighbor::Undone => Action::Resume,
        };
        if self.open(id, arrival) {
            self.change_shelf(&|shelf, id| shelf.switch(old, id, way, discard));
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
    fn open(&mut self, id: GameId, arrival: Arrival) -> bool {
        let key = game_key(id);
        let Some(text) = self.store.get(&key) else { return false };
        let record = save::read(text.as_bytes()).ok();
        if record.is_none() && stored::read_stub(&text).is_none() {
            self.store.set_aside(&key);
            self.load_shelf();
            return false;
        }
        (self.id, self.seen, self.revision) = (id, self.store.stored(&key), None);
        self.blank = record.as_ref().is_some_and(is_blank);
        self.arrival = arrival;
        match record {
            Some(record) => self.show(record),
            None => self.fetch_body(),
        }
        true
    }

    fn show(&mut self, record: Record) {
        let action = std::mem::replace(&mut self.arrival, Action::Show);
        self.replies.push(action(Box::new(record)));
    }

    fn write_game(&mut self, record: &Record, edited: bool) {
        let key = game_key(self.id);
        let text =
            if stored::is_large(record) { self.stub(record, edited) } else { save::write(record) };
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
        self.shelf.reconcile(keys.iter().filter_map(|key| stored::game_of_key(key)).collect());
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
