//! A small net that values the position and ranks its moves.
//!
//! Each of a square's eight lines, four for each colour, adds a learnt row to the square's features,
//! and negative sums become 0. The features of all squares are pooled and feed one layer of units.
//! Those give the value, and a *taste*, whose product with a square's features is its promise.

mod kernels;
mod weights;

use gobang_rules::Rule;

#[cfg(feature = "training")]
pub use weights::HEAD_SCALE;
use weights::{Head, Row, Weights};

use crate::board::{Board, Grid, Set, Square};
use crate::score::{SCALE, Value};

/// The features of a square: half as either colour sees it.
pub const WIDTH: usize = 64;
/// The units.
pub const HIDDEN: usize = 32;
/// A feature's weight in the pool.
pub const POOL: f32 = 1.0 / 8.0;
/// Features are whole numbers, at this scale.
pub const ROW_SCALE: f32 = 64.0;

/// The net's view of a board. It catches up only when it is asked for something, so moves that are
/// made and taken back in between cost it little.
pub struct Net {
    weights: &'static Weights,
    features: Grid<Row>,
    pooled: [i32; WIDTH],
    units: [f32; HIDDEN],
    /// The position that the units are for.
    hash: u64,
}

impl Net {
    pub fn new(rule: Rule) -> Self {
        let features = Grid::filled(Row([0; WIDTH]));
        Self {
            weights: Weights::of(rule),
            features,
            pooled: [0; WIDTH],
            units: [0.0; HIDDEN],
            hash: 0,
        }
    }

    /// The position's value to the side to move.
    pub fn value(&mut self, board: &mut Board) -> Value {
        self.follow(board);
        let worths =
            self.units.iter().zip(self.head(board).worths).map(|(unit, worth)| unit * worth);
        (SCALE * worths.sum::<f32>()) as Value
    }

    /// Adds each of these moves to `ranked`, with its promise.
    pub fn rank(&mut self, board: &mut Board, moves: Set, ranked: &mut Vec<Ranked>) {
        self.follow(board);
        kernels::promises(self, self.head(board), moves, ranked);
    }

    /// These moves, the most promising first.
    pub fn sorted(&mut self, board: &mut Board, moves: Set) -> Vec<Square> {
        let mut ranked = Vec::new();
        self.rank(board, moves, &mut ranked);
        ranked.sort_unstable();
        ranked.into_iter().rev().map(Ranked::square).collect()
    }

    fn head(&self, board: &Board) -> &'static Head {
        &self.weights.heads[board.to_move() as usize]
    }

    fn follow(&mut self, board: &mut Board) {
        if self.hash != board.hash() {
            self.hash = board.hash();
            let stale = board.take_stale();
            kernels::catch_up(self, board, stale);
        }
    }
}

/// A move and its rank in one number, so that the best of many is quick to find.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ranked(i32);

impl Ranked {
    #[inline(always)]
    pub fn new(square: Square, rank: i32) -> Self {
        Self(rank.clamp(-16_000, 16_000) << 16 | square.index() as i32)
    }

    pub fn square(self) -> Square {
        Square::from_index(self.0 as i16)
    }

    pub fn rank(self) -> i32 {
        self.0 >> 16
    }
}
