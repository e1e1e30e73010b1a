//! A second try: a variation in which the computer replies.

use gobang_record::NodeId;
use gobang_rules::Color;
use gobang_session::Controller;

use super::{Change, State};

/// The computer as the other side of a variation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sparring {
    pub color: Color,
    pub level: u8,
    /// The player's last move. The computer replies there alone, and not wherever they look.
    pub due: Option<NodeId>,
}

impl State {
    pub(super) fn begin_sparring(&mut self, color: Color, level: u8) {
        self.board.sparring = Some(Sparring { color, level, due: Some(self.record().cursor()) });
        let controller = |side| Controller::at_level(if side == color { level } else { 0 });
        self.game.set_sparring(Color::ALL.map(controller));
        self.store(Change::Stepped);
    }

    pub(super) fn end_sparring(&mut self) {
        if self.board.sparring.take().is_some() {
            self.game.set_sparring([Controller::Person; 2]);
            self.store(Change::Stepped);
        }
    }

    /// Goes on with a second try that a stored game was in the middle of.
    pub(super) fn resume_sparring(&mut self) {
        let due = self.variation().map(|_| self.record().cursor());
        let mut sides = Color::ALL.into_iter().zip(self.game.sparring());
        let sparring =
            sides.find_map(|(color, it)| Some(Sparring { color, level: it.level()?, due }));
        self.board.sparring = sparring.filter(|_| !self.game.session.is_at_head());
    }

    /// The computer's level, if it is to reply in the variation on view.
    pub(super) fn sparring_level(&self) -> Option<u8> {
        let Sparring { color, level, due } = self.board.sparring?;
        let is_due = due == Some(self.record().cursor()) && color == self.board.position.to_move();
        (is_due && self.is_ready() && !self.is_at_head() && self.board.ending.is_none())
            .then_some(level)
    }
}
