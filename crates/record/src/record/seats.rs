//! Who plays, and with which colour.

use gobang_rules::Color;

use super::Record;
use crate::opening::Swap2;
use crate::{Choice, Seat, Stage};

impl Record {
    /// Makes the game open with Swap2. Returns `false`, and changes nothing, unless the board is
    /// empty with Black to move.
    pub fn use_swap2(&mut self) -> bool {
        let possible = self.node_count() == 0 && self.allows_swap2();
        if possible {
            self.swap2 = Some(Swap2::default());
        }
        possible
    }

    pub(crate) fn allows_swap2(&self) -> bool {
        self.setup.stones.is_empty() && self.setup.first == Color::Black
    }

    /// The Swap2 choices made so far, or `None` if the game does not open with Swap2.
    pub fn choices(&self) -> Option<&[Choice]> {
        Some(self.swap2.as_ref()?.in_force(self.depth()))
    }

    /// What Swap2 asks for at the head. [`play`](Self::play) does not wait for a choice: a game
    /// that goes on without one leaves the first seat with Black.
    pub fn stage(&self) -> Option<Stage> {
        self.swap2.as_ref().filter(|_| self.stop_in_force().is_none())?.stage(self.depth())
    }

    /// Makes the Swap2 choice that is due. Returns whether it was one that could be made.
    pub fn choose(&mut self, choice: Choice) -> bool {
        let (open, depth) = (self.stage().is_some(), self.depth());
        open && self.swap2.as_mut().is_some_and(|swap2| swap2.choose(depth, choice))
    }

    /// Who holds a colour. Until Swap2 has settled it, the first seat counts as Black.
    pub fn seat_of(&self, color: Color) -> Seat {
        let opener = self.swap2.as_ref().and_then(|swap2| swap2.black(self.depth()));
        let opener = opener.unwrap_or(Seat::First);
        if color == self.setup.first { opener } else { !opener }
    }

    /// A player's name, or empty.
    pub fn name(&self, seat: Seat) -> &str {
        &self.players[seat as usize].name
    }

    /// Names a player.
    pub fn set_name(&mut self, seat: Seat, name: &str) {
        self.players[seat as usize].name = name.to_owned();
    }
}
