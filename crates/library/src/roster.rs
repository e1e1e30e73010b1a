//! The players known here. A player is an id; the name is a label, which can be corrected.

use gobang_record::Seat;
use gobang_session::{Game, PlayerId};
use serde::{Deserialize, Serialize};

/// The players known here.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Roster(Vec<Entry>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Entry {
    id: PlayerId,
    name: String,
    /// The player that this one has been merged into, or 0.
    same_as: PlayerId,
}

/// The id that a name has until someone says otherwise. Games that hold only names, as those of the
/// first release and of links do, belong to it. It is stored, so it must never change.
fn id_of_name(name: &str) -> PlayerId {
    let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    name.bytes().fold(0xcbf2_9ce4_8422_2325, step).max(1)
}

impl Roster {
    fn entry(&self, id: PlayerId) -> Option<&Entry> {
        let entry = self.0.iter().find(|entry| entry.id == id)?;
        self.0.iter().find(|other| other.id == entry.same_as).or(Some(entry))
    }

    /// Everyone, with their names, in the order in which they came.
    pub fn players(&self) -> impl DoubleEndedIterator<Item = (PlayerId, &str)> {
        self.0.iter().filter(|entry| entry.same_as == 0).map(|entry| (entry.id, &*entry.name))
    }

    /// The name of a player, or of whoever they were merged into.
    pub fn name(&self, id: PlayerId) -> Option<&str> {
        self.entry(id).map(|entry| &*entry.name)
    }

    /// The player who is called this now.
    pub fn named(&self, name: &str) -> Option<PlayerId> {
        self.players().find(|&(_, other)| other == name).map(|(id, _)| id)
    }

    /// Who a game means by an id, which may be 0, and a name, which may be empty.
    pub fn identify(&self, id: PlayerId, name: &str) -> PlayerId {
        let name = name.trim();
        let id = if id == 0 && !name.is_empty() { id_of_name(name) } else { id };
        self.entry(id).map(|entry| entry.id).or_else(|| self.named(name)).unwrap_or(id)
    }

    /// Adds a player, unless they are known or have no name.
    pub fn enrol(&mut self, id: PlayerId, name: &str) {
        let name = name.trim();
        if id != 0 && !name.is_empty() && self.entry(id).is_none() {
            self.0.push(Entry { id, name: name.into(), same_as: 0 });
        }
    }

    /// The player called this, who is enrolled if they are new. They are someone other than
    /// `opponent`, whatever that one is called; `fresh` is an unused id, in case one is needed.
    pub fn player_called(&mut self, name: &str, opponent: PlayerId, fresh: PlayerId) -> PlayerId {
        let opponent = self.identify(opponent, "");
        let known = self.players().find(|&(id, other)| other == name && id != opponent);
        let unused = Some(id_of_name(name)).filter(|&id| self.entry(id).is_none());
        let id = known.map(|(id, _)| id).or(unused).filter(|_| !name.is_empty()).unwrap_or(fresh);
        self.enrol(id, name);
        id
    }

    /// Changes what a player is called, in all their games.
    pub fn rename(&mut self, id: PlayerId, name: &str) {
        let id = self.identify(id, "");
        self.enrol(id, name);
        self.0.iter_mut().filter(|entry| entry.id == id).for_each(|entry| entry.name = name.into());
    }

    /// Gives all of one player's games to another.
    pub fn merge(&mut self, from: PlayerId, into: PlayerId) {
        let [from, into] = [from, into].map(|id| self.identify(id, ""));
        if from == into || from == 0 || self.entry(into).is_none() {
            return;
        }
        if self.entry(from).is_none() {
            self.0.push(Entry { id: from, name: String::new(), same_as: 0 });
        }
        let moved = self.0.iter_mut().filter(|entry| entry.id == from || entry.same_as == from);
        moved.for_each(|entry| entry.same_as = into);
    }

    /// Adds the players of a backup that are not known here.
    pub(crate) fn extend(&mut self, theirs: &Self) {
        for (id, name) in theirs.players() {
            self.enrol(id, name);
        }
        for entry in theirs.0.iter().filter(|entry| entry.same_as != 0) {
            if self.entry(entry.id).is_none() {
                self.merge(entry.id, entry.same_as);
            }
        }
    }

    /// Gives a game its players' present ids and names. Another program's record keeps its own.
    pub fn label(&self, game: &mut Game) {
        for seat in Seat::ALL {
            let stored = game.players[seat as usize];
            let is_person = game.session.controller(seat).level().is_none();
            if is_person && (stored != 0 || game.membership().is_some()) {
                let id = self.identify(stored, game.record().name(seat));
                game.players[seat as usize] = id;
                self.name(id).inspect(|name| game.session.label(seat, name));
            }
        }
    }
}
