//! A puzzle on the board.

use gobang_coach::Puzzle;
use gobang_record::Record;
use gobang_session::{Attempt, Card, Controller, Game, Purpose, Session, TOP_LEVEL};

use super::{Errand, State};

impl State {
    pub(super) fn open_puzzle(&mut self, puzzle: &Puzzle) {
        let people = self.home_match().players;
        let card = if people[0].computer > 0 { Card::Second } else { Card::First };
        let record = Record::new(puzzle.setup.clone()).unwrap_or_default();
        let game = Game {
            session: Session::new(
                record,
                [Controller::Person, Controller::Computer(TOP_LEVEL)],
                None,
            ),
            players: [people[card as usize].id, 0],
            purpose: Purpose::Puzzle(Attempt {
                puzzle: puzzle.id(),
                length: puzzle.length,
                refuted_at: 0,
            }),
            ..Game::default()
        };
        let id = self.new_id();
        self.bring_to_board(id, game);
    }

    /// Whether the puzzle's win is gone in the position on view.
    pub fn has_slipped(&self) -> bool {
        let refuted_at = self.game.attempt().map_or(0, |attempt| attempt.refuted_at);
        (1..=self.board.moves.len()).contains(&refuted_at.into())
    }

    pub(super) fn note_solved(&mut self) {
        if let Some(puzzle) = self.game.solved() {
            self.run(Errand::NoteSolved(puzzle));
        }
    }
}
