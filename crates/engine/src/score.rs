//! How good a position is for the side to move.

/// In the search, a score is a plain number: an estimate, or near [`WIN`], a count of plies to five.
pub type Value = i32;

pub const WIN: Value = 30_000;
pub const INFINITE: Value = WIN + 1;
/// Values beyond this, either way, are won or lost.
pub const DECIDED: Value = WIN - 1000;
/// No estimate is further from 0.
pub const MOST: Value = 6000;
/// An advantage of this much multiplies the odds of winning by e.
pub const SCALE: f32 = 200.0;

/// The search's opinion of a position, for the side to move. The search prunes, so even a win is
/// a strong belief and no proof.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score(pub(crate) Value);

impl Score {
    /// The expected result, from 0 for a loss to 1 for a win.
    pub fn chance(self) -> f32 {
        1.0 / (1.0 + (-self.0 as f32 / SCALE).exp())
    }

    /// If the search saw the game's end: the number of moves, by both sides, up to the five.
    pub fn moves_to_five(self) -> Option<u32> {
        (self.0.abs() > DECIDED).then(|| (WIN - self.0.abs()).unsigned_abs())
    }
}
