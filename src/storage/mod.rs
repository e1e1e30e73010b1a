//! What is stored, and how tabs share it. Plain Rust over a [`Backend`]; see `docs/storage.md`.

mod shelf;
mod store;
#[cfg(test)]
mod tests;

use gobang_record::{Record, save};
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
        }
    }

    pub fn game_id(&self) -> GameId {
        self.id
    }

    /// Loads the settings, and the game that this tab showed or else the one changed last.
    pub fn restore(&mut self, game_of_tab: Option<GameId>) -> Vec<Action> {
        self.store.probe();
        let settings = self.load_settings();
        self.load_shelf();
        let id = game_of_tab.filter(|&id| self.shelf.contains(id)).or(self.shelf.latest());
        let game = id.and_then(|id| self.open(id));
        self.reply([Some(settings), game])
    }

    /// Follows what other tabs have changed.
    pub fn catch_up(&mut self) -> Vec<Action> {
        let settings = self.load_settings();
        self.load_shelf();
        let follow = self.changed_elsewhere() && !self.store.is_unsaved(&game_key(self.id));
        let game = follow.then(|| self.open(self.id)).flatten();
        self.reply([Some(settings), game])
    }

    pub fn store(&mut self, change: Change, state: &State) -> Vec<Action> {
        let mut game = None;
        match change {
            Change::Settings => self.save_value(SETTINGS, &state.settings),
            Change::Edited | Change::Stepped => {
                self.save_game(&state.record, change == Change::Edited)
            }
            Change::Cleared | Change::Replaced => {
                self.begin_game(&state.record, change == Change::Cleared)
            }
            Change::Switch(neighbor) => game = self.switch(neighbor),
        }
        // A refused game must not be retried over what another tab has stored since.
        if !self.changed_elsewhere() {
            self.store.flush();
            self.seen = self.store.stored(&game_key(self.id));
        }
        self.reply([game, None])
    }

    /// Everything that is set aside, for download.
    pub fn set_aside_text(&self) -> String {
        self.store.set_aside_values().join("\n\n")
    }

    fn reply(&mut self, actions: [Option<Action>; 2]) -> Vec<Action> {
        let leads_to = |neighbor| self.shelf.neighbor(self.id, neighbor).is_some();
        let stock = Stock {
            cleared: leads_to(Neighbor::Cleared),
            undone: leads_to(Neighbor::Undone),
            previous: leads_to(Neighbor::Previous),
            unsaved: self.store.has_unsaved(),
            set_aside: self.store.set_aside_count(),
        };
        let warning = self.store.take_news_of_damage().then_some(Action::Notify(Notice::SetAside));
        actions.into_iter().chain([Some(Action::Stocked(stock)), warning]).flatten().collect()
    }

    fn changed_elsewhere(&self) -> bool {
        let stored = self.store.stored(&game_key(self.id));
        stored.is_some() && stored != self.seen
    }

    fn save_game(&mut self, record: &Record, edited: bool) {
        if self.changed_elsewhere() {
            // This tab missed another's change. Neither may lose, so the two games part here.
            self.store.forget_unsaved(&game_key(self.id));
            self.id = (self.new_id)();
        }
        self.write_game(record);
        let forgets_redo = edited && self.shelf.neighbor(self.id, Neighbor::Undone).is_some();
        if self.shelf.latest() != Some(self.id) || forgets_redo {
            self.change_shelf(&|shelf, id| shelf.touch(id, edited));
        }
    }

    fn begin_game(&mut self, record: &Record, undoable: bool) {
        let old = self.id;
        let discard = self.is_discardable();
        self.id = (self.new_id)();
        self.write_game(record);
        self.change_shelf(&|shelf, id| shelf.replace(old, id, undoable, discard));
        if discard {
            self.store.remove(&game_key(old));
        }
    }

    fn switch(&mut self, neighbor: Neighbor) -> Option<Action> {
        self.load_shelf();
        let (old, discard) = (self.id, self.is_discardable());
        let game = self.open(self.shelf.neighbor(old, neighbor)?)?;
        self.change_shelf(&|shelf, id| shelf.switch(old, id, neighbor, discard));
        if discard {
            self.store.remove(&game_key(old));
        }
        Some(game)
    }

    /// A board that nobody has played on is not worth keeping.
    fn is_discardable(&self) -> bool {
        self.blank && !self.changed_elsewhere()
    }

    fn open(&mut self, id: GameId) -> Option<Action> {
        let key = game_key(id);
        let Ok(record) = save::read(self.store.get(&key)?.as_bytes()) else {
            self.store.set_aside(&key);
            self.load_shelf();
            return None;
        };
        (self.id, self.blank, self.seen) = (id, record.node_count() == 0, self.store.stored(&key));
        Some(Action::Show(Box::new(record)))
    }

    fn write_game(&mut self, record: &Record) {
        let key = game_key(self.id);
        self.store.set(&key, save::write(record));
        (self.blank, self.seen) = (record.node_count() == 0, self.store.stored(&key));
    }

    fn load_settings(&mut self) -> Action {
        Action::SettingsLoaded(self.load_value::<Settings>(SETTINGS))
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
