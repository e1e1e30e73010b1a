//! A small net that values the position and ranks its moves.
//!
//! Each of a square's eight lines, four for each colour, adds a learnt row to the square's features,
//! and negative sums become 0. The features of all squares are pooled and feed one layer of units.
//! Those give the value, and a *taste*, whose product with a square's features is its promise.
//!
//! The loops are plain, and the compiler makes vectors of them. Floats are added in a fixed order,
//! so every build gives the same numbers.

mod weights;

use std::array::from_fn;

use gobang_rules::Rule;
use multiversion::multiversion;
#[cfg(feature = "training")]
pub use weights::HEAD_SCALE;
use weights::{Head, Row, Weights};

use crate::board::{Board, Cell, Grid, Set, Square};
use crate::score::{SCALE, Value};

/// The features of a square: half as either colour sees it.
pub const WIDTH: usize = 64;
/// The units.
pub const HIDDEN: usize = 32;
/// A feature's weight in the pool.
pub const POOL: f32 = 1.0 / 8.0;
/// Features are whole numbers, at this scale.
pub const ROW_SCALE: f32 = 64.0;
const TASTE_SCALE: f32 = 256.0;
/// A move that is e times as likely to be best has this much more promise.
const PROMISE_SCALE: i32 = 128;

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
        promises(self, self.head(board), moves, ranked);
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
            catch_up(self, board, stale);
        }
    }

    #[inline(always)]
    fn features_of(&self, cell: &Cell) -> Row {
        let mut sum = [0_i16; WIDTH];
        for (rows, lines) in self.weights.rows.iter().zip(&cell.lines) {
            for line in lines {
                let row = &rows[usize::from(self.weights.outlines[line.index()]) % 512].0;
                sum = from_fn(|index| sum[index].wrapping_add(row[index]));
            }
        }
        Row(from_fn(|index| sum[index].max(0)))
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

#[multiversion(targets("x86_64+avx2+bmi1+popcnt"))]
fn catch_up(net: &mut Net, board: &Board, stale: Set) {
    simd::catch_up(net, board, stale);
}

#[multiversion(targets("x86_64+avx2+bmi1+popcnt"))]
fn promises(net: &Net, head: &Head, moves: Set, ranked: &mut Vec<Ranked>) {
    simd::promises(net, head, moves, ranked);
}

mod simd {
    use super::*;

    #[cfg_attr(
        all(target_arch = "wasm32", feature = "simd128"),
        target_feature(enable = "simd128")
    )]
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    pub fn catch_up(net: &mut Net, board: &Board, stale: Set) {
        let mut change = [0_i16; WIDTH];
        for (count, square) in stale.into_iter().enumerate() {
            let cell = board.cell(square);
            let new = if cell.is_live() { net.features_of(cell) } else { Row([0; WIDTH]) };
            let old = std::mem::replace(&mut net.features[square], new);
            change = from_fn(|index| {
                change[index].wrapping_add(new.0[index].wrapping_sub(old.0[index]))
            });
            // A feature is under 1,024, so 16 bits hold the changes of 32 squares.
            if count % 32 == 31 {
                net.pooled = from_fn(|index| net.pooled[index] + i32::from(change[index]));
                change = [0; WIDTH];
            }
        }
        net.pooled = from_fn(|index| net.pooled[index] + i32::from(change[index]));

        let head = net.head(board);
        let mut units = head.biases;
        for (&feature, weights) in net.pooled.iter().zip(&head.inputs) {
            units = from_fn(|unit| units[unit] + feature as f32 * weights[unit]);
        }
        net.units = from_fn(|unit| if units[unit] > 0.0 { units[unit] } else { 0.0 });
    }

    #[cfg_attr(
        all(target_arch = "wasm32", feature = "simd128"),
        target_feature(enable = "simd128")
    )]
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    pub fn promises(net: &Net, head: &Head, moves: Set, ranked: &mut Vec<Ranked>) {
        let mut taste = head.plain_taste;
        for (&unit, change) in net.units.iter().zip(&head.tastes).filter(|(unit, _)| **unit > 0.0) {
            taste = from_fn(|index| taste[index] + unit * change[index]);
        }
        let taste: [i16; WIDTH] = from_fn(|index| (taste[index] * TASTE_SCALE) as i16);
        for square in moves {
            let products = net.features[square]
                .0
                .iter()
                .zip(&taste)
                .map(|(&one, &other)| i32::from(one) * i32::from(other));
            let sum = products.fold(0, i32::wrapping_add);
            ranked.push(Ranked::new(
                square,
                sum / ((ROW_SCALE * TASTE_SCALE) as i32 / PROMISE_SCALE),
            ));
        }
    }
}
