//! The order of the stored games, and the ways from one to another.

use gobang_session::GameId;
use serde::{Deserialize, Serialize};

use crate::state::{Change, Neighbor};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct GameOrder {
    /// The game that a new tab opens.
    latest: Option<GameId>,
    /// Each game stands right after the one that it replaced.
    games: Vec<Entry>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Entry {
    id: GameId,
    /// The game that was cleared to make way for this one.
    cleared: Option<GameId>,
    /// That game was only being looked at.
    #[serde(default)]
    was_visit: bool,
    /// The game that Undo left to come back to this one.
    undone: Option<GameId>,
}

impl Entry {
    fn new(id: GameId) -> Self {
        Self { id, cleared: None, was_visit: false, undone: None }
    }
}

impl GameOrder {
    pub fn latest(&self) -> Option<GameId> {
        self.latest
    }

    /// The oldest first.
    pub fn games(&self) -> impl DoubleEndedIterator<Item = GameId> {
        self.games.iter().map(|entry| entry.id)
    }

    pub fn contains(&self, id: GameId) -> bool {
        self.index(id).is_some()
    }

    fn index(&self, id: GameId) -> Option<usize> {
        self.games.iter().rposition(|entry| entry.id == id)
    }

    pub fn neighbor(&self, id: GameId, neighbor: Neighbor) -> Option<GameId> {
        let index = self.index(id);
        let found = match neighbor {
            Neighbor::Cleared => self.games[index?].cleared,
            Neighbor::Undone => self.games[index?].undone,
            // Going round from the oldest to the newest keeps every game within reach.
            Neighbor::Previous => {
                self.games[..index.unwrap_or(0)].last().or(self.games.last()).map(|entry| entry.id)
            }
        };
        found.filter(|&other| other != id && self.contains(other))
    }

    /// Makes the list agree with the games that are really stored, so that damage to it
    /// costs their order at worst.
    pub fn reconcile(&mut self, mut stored: Vec<GameId>) {
        if self.games.is_empty() {
            self.latest = stored.last().copied();
        }
        self.games.retain(|entry| {
            stored.iter().position(|&id| id == entry.id).map(|at| stored.swap_remove(at)).is_some()
        });
        self.games.extend(stored.into_iter().map(Entry::new));
    }

    /// Notes that a game changed. After a new move, Redo no longer leads away from it.
    pub fn touch(&mut self, id: GameId, edited: bool) {
        self.latest = Some(id);
        if let Some(index) = self.index(id).filter(|_| edited) {
            self.games[index].undone = None;
        }
    }

    /// Whether the game that Undo leads to from this one was only being looked at.
    pub fn cleared_a_visit(&self, id: GameId) -> bool {
        self.index(id).is_some_and(|index| self.games[index].was_visit)
    }

    pub fn replace(&mut self, old: GameId, new: GameId, how: Change, discard_old: bool) {
        self.take(new);
        let (mut before, mut was_visit) =
            (self.take(old), how != Change::Cleared { from_home: true });
        if discard_old {
            was_visit = before.is_some_and(|blank| blank.was_visit);
            // A puzzle cleared nothing, but stands right after the game that it interrupted.
            let interrupted = self.games().next_back().filter(|_| was_visit);
            before = before.and_then(|blank| self.take(blank.cleared.or(interrupted)?));
        }
        self.games.extend(before);
        let cleared = before.map(|entry| entry.id).filter(|_| how != Change::Replaced);
        self.games.push(Entry { cleared, was_visit, ..Entry::new(new) });
        self.latest = Some(new);
    }

    pub fn switch(&mut self, old: GameId, new: GameId, way: Neighbor, discard_old: bool) {
        if discard_old {
            self.take(old);
        }
        if let Some(index) = self.index(new).filter(|_| way == Neighbor::Cleared) {
            self.games[index].undone = Some(old);
        }
        self.latest = Some(new);
    }

    fn take(&mut self, id: GameId) -> Option<Entry> {
        self.index(id).map(|index| self.games.remove(index))
    }
}
