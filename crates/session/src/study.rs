//! Work on a session's record that is not play: looking through it, variations and comments.

use gobang_record::{NodeId, Record, Seat};
use gobang_rules::Move;

use crate::{Millis, Refusal, Session};

impl Session {
    /// Puts a node on view. Returns whether the record has it.
    pub fn view(&mut self, node: NodeId) -> bool {
        self.record.go_to(node)
    }

    /// Whether the game itself is on view, rather than an earlier move or a variation.
    pub fn is_at_head(&self) -> bool {
        self.record.cursor() == self.record.head()
    }

    /// Plays a move as a variation at the node on view, or steps to it if it is recorded.
    /// Where it would extend the game it is an [`Act`](crate::Act), and is refused here.
    pub fn vary(&mut self, play: Move) -> Result<(), Refusal> {
        if self.is_at_head() && self.turn().is_some() {
            return Err(Refusal::NotAllowed);
        }
        self.record.play(play).map_err(Refusal::Illegal)?;
        self.reread_head();
        Ok(())
    }

    /// Replaces the comment of the node on view.
    pub fn comment(&mut self, comment: &str) {
        self.record.set_comment(self.record.cursor(), comment);
    }

    /// Changes the name that the record gives a seat.
    pub fn label(&mut self, seat: Seat, name: &str) {
        self.record.set_name(seat, name);
    }

    /// Adds or removes variations and comments. The moves played must stay as they are.
    pub fn annotate(&mut self, change: impl FnOnce(&mut Record)) {
        change(&mut self.record);
        self.reread_head();
    }

    /// Takes the clocks of a later version of this game.
    pub fn take_clock_of(&mut self, later: &Self) {
        self.clock = later.clock;
    }

    /// Changes the record by hand, as promoting a variation does. No referee has seen such moves,
    /// so this ends an offer, and earns no time.
    pub fn revise(&mut self, now: Millis, change: impl FnOnce(&mut Record)) {
        change(&mut self.record);
        self.offer = None;
        self.follow_head(now, false);
    }
}
