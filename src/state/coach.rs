//! Hints, analysis, review, trying again, and puzzles.

use gobang_record::{NodeId, Record, Seat};
use gobang_rules::Color;
use gobang_table::winner;

use super::{Browse, Change, Effect, State};

/// The level that a player tries again against, unless the game itself was against the computer.
const SPARRING_LEVEL: u8 = 4;

/// What the coach is showing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Coach {
    Hint,
    Analysis,
    Review,
}

/// The computer as the other side of a variation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sparring {
    pub color: Color,
    pub level: u8,
    /// The player's last move. The computer replies there alone, and not wherever they look.
    pub due: Option<NodeId>,
}

impl State {
    pub(super) fn set_coach(&mut self, coach: Option<Coach>) -> Vec<Effect> {
        (self.coach, self.dialog) = (coach.filter(|_| self.is_live()), None);
        self.result_dismissed = true;
        let before = self.table.clone();
        if matches!(coach, None | Some(Coach::Review)) && self.sparring.take().is_some() {
            self.set_table(&|table| table.sparring = [0; 2]);
        }
        self.note_aid();
        (self.table != before).then_some(Effect::Store(Change::Stepped)).into_iter().collect()
    }

    /// Records that help is on view in a game that is under way.
    pub(super) fn note_aid(&mut self) {
        let is_open = gobang_table::actor(&self.record).is_some() && !self.is_visiting();
        if is_open && (self.coach.is_some() || self.settings.threats) {
            self.set_table(&|table| table.is_aided = true);
        }
    }

    /// Lets the player have the move at `node` again.
    pub(super) fn try_again(&mut self, node: NodeId) -> Vec<Effect> {
        let effects = self.browse(Browse::To(node));
        let level = self.table.levels.into_iter().max().filter(|&level| level > 0);
        let (color, level) = (!self.position.to_move(), level.unwrap_or(SPARRING_LEVEL));
        self.sparring = Some(Sparring { color, level, due: None });
        self.set_table(&|table| {
            table.sparring = Color::ALL.map(|side| level * u8::from(side == color))
        });
        effects
    }

    /// Goes on with a second try that a stored game was in the middle of.
    pub(super) fn resume_sparring(&mut self) {
        let mut sides = Color::ALL.into_iter().zip(self.table.sparring);
        let (due, side) =
            (self.variation().map(|_| self.record.cursor()), sides.find(|&(_, level)| level > 0));
        self.sparring = side.filter(|_| !self.is_at_head()).map(|(color, level)| Sparring {
            color,
            level,
            due,
        });
    }

    /// Whether the puzzle's win is gone in the position on view.
    pub fn has_slipped(&self) -> bool {
        (1..=self.moves().len()).contains(&self.table.refuted_at.into())
    }

    /// The computer's level, if it is to reply in the variation on view.
    pub(super) fn sparring_level(&self) -> Option<u8> {
        let is_due = |it: &Sparring| {
            it.due == Some(self.record.cursor()) && it.color == self.position.to_move()
        };
        self.sparring
            .filter(|it| is_due(it) && !self.is_at_head() && self.ending.is_none())
            .map(|it| it.level)
    }

    pub(super) fn open_puzzle(&mut self, mut record: Record) -> Vec<Effect> {
        let person = self.table.lone_person().unwrap_or(self.table.cards()[0]);
        if self.table.level(person).is_none()
            && (self.table.puzzle.is_some() || !self.is_visiting())
        {
            record.set_name(Seat::First, self.record.name(person));
        }
        self.import(record, Change::Replaced)
    }

    /// The puzzle on the board, if it has been solved.
    pub fn solved(&self) -> Option<u32> {
        self.table.puzzle.filter(|_| winner(&self.record) == Some(Seat::First)).map(|(id, _)| id)
    }
}
