//! What the search and the solver know of each position of a game.

use gobang_coach::question::Chance;
use gobang_coach::reading::{fives, threes};
use gobang_engine::{Engine, Limits, Proof, Score};
use gobang_rules::{Color, Move, Outcome, Point, Position};

use crate::advice::{LOST, moves_to_loss};
use crate::reasons::solver;

const ESTIMATE_NODES: u64 = 20_000;
/// People can be expected to find a win that is no longer than this.
pub(crate) const LONGEST_WIN: u32 = 7;
/// The solver tries harder where the search is hopeful.
const HOPEFUL: f32 = 0.8;
pub(crate) const PROOF_NODES: [u64; 2] = [3000, 80_000];

/// The chances of the side to move in a game between people, who let an advantage slip as engines
/// do not. `win` is the length of its forced win, if one is known. `docs/player/coach.md` has the method.
pub fn between_people(score: Score, win: Option<u32>) -> f32 {
    const SOFTENING: f32 = 4.0;
    const LONG_WIN: f32 = 0.75;
    let of_win = |length: u32| LONG_WIN + 0.24 * 0.7_f32.powi(length as i32 - 1);
    match (win, moves_to_loss(score)) {
        (Some(length), _) => of_win(length),
        (None, Some(length)) => 1.0 - of_win(length),
        (None, None) => {
            let odds = (score.chance() / (1.0 - score.chance())).powf(1.0 / SOFTENING);
            (1.0 - 1.0 / (1.0 + odds)).clamp(1.0 - LONG_WIN, LONG_WIN)
        }
    }
}

/// All are for the side to move.
pub struct Facts {
    pub position: Position,
    /// As the search sees it.
    pub score: Score,
    pub best: Option<Point>,
    pub win: Option<Proof>,
}

impl Facts {
    pub fn of(engine: &mut Engine, position: Position) -> Self {
        let analysis =
            engine.analyze(&position, 1, Limits::NONE.nodes(ESTIMATE_NODES), &mut |_| {});
        let score = analysis.variations.first().map(|best| best.score).unwrap_or_default();
        let limits = Limits::NONE.nodes(PROOF_NODES[usize::from(score.chance() > HOPEFUL)]);
        let win = solver().shortest().solve(&position, limits).proof();
        Self { position, score, best: analysis.best(), win }
    }

    /// In a game between people.
    pub fn chance(&self) -> f32 {
        match self.position.outcome().map(Outcome::winner) {
            Some(winner) => winner.map_or(0.5, |it| f32::from(it == self.position.to_move())),
            None => between_people(self.score, self.win.as_ref().map(|proof| proof.length)),
        }
    }

    pub(crate) fn chance_for_graph(&self) -> Chance {
        let movers = (100.0 * self.chance()).round() as u8;
        let blacks = if self.position.to_move() == Color::Black { movers } else { 100 - movers };
        Chance { blacks, is_proved: self.win.is_some() }
    }

    /// The side that has lost here, or is as good as lost.
    pub fn loser(&self) -> Option<Color> {
        let mover = self.position.to_move();
        match self.position.outcome() {
            Some(outcome) => outcome.winner().map(|winner| !winner),
            None if self.win.is_some() || self.score.chance() > 1.0 - LOST / 5.0 => Some(!mover),
            None => moves_to_loss(self.score).map(|_| mover),
        }
    }
}

/// A move, with the positions before and after it.
pub struct Step<'a> {
    pub number: u16,
    pub play: Move,
    pub before: &'a Facts,
    pub after: &'a Facts,
}

impl Step<'_> {
    pub fn mover(&self) -> Color {
        self.before.position.to_move()
    }

    pub(crate) fn blocks_three(&self) -> bool {
        let has_three = |facts: &Facts| !threes(&facts.position, !self.mover()).is_empty();
        has_three(self.before) && !has_three(self.after)
    }

    /// The shortest known win, if the move starts it.
    pub(crate) fn keeps_win(&self) -> Option<&Proof> {
        let is_first = |proof: &&Proof| self.play.point() == proof.line.first().copied();
        self.before.win.as_ref().filter(is_first)
    }

    /// How well a move that is no mistake deserves praise, if at all.
    pub fn merit(&self) -> Option<u32> {
        let (position, them) = (&self.before.position, !self.mover());
        let is_safe = self.after.win.is_none();
        Some(match self.keeps_win().map(|proof| proof.length) {
            Some(1) => 2,
            _ if is_safe && !fives(position, them).is_empty() => 3,
            Some(length @ ..=LONGEST_WIN) => 10 + length,
            _ if !is_safe || self.before.win.is_some() => return None,
            _ if !threes(position, them).is_empty()
                && fives(&self.after.position, !them).is_empty() =>
            {
                5
            }
            _ if self.play.point() == self.before.best && self.number > 2 => 1,
            _ if self.number <= 2 => 0,
            _ => return None,
        })
    }
}
