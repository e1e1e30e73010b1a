//! Tables of what each shape is worth. Rare shapes borrow from common ones: a shape's weights are
//! those of its six pairs of patterns, plus a correction of its own.

use gobang_engine::training::{self, SCALE};

use super::fit::{Loss, policy_slopes, value_slope};
use super::samples::Sample;

const PATTERNS: usize = 15;
const PAIRS: usize = PATTERNS * PATTERNS;
/// A shape whose best pattern is no better than this is worth nothing, on a board of any size.
const IDLE: usize = 3;
/// How far a step moves a shape's worth and its promise.
const PACE: [f32; 4] = [0.02, 0.02, 0.3, 0.3];
/// A move that is e times as likely to be best is ranked this much higher.
const PROMISE_SCALE: f32 = 100.0;

/// Worth to the side to move and to the other, and promise likewise.
type Entry = [f32; 4];

pub struct Tables {
    shapes: Vec<[usize; 4]>,
    /// The pairs' entries, the shapes' own, and one whose first weight is the worth of the move.
    pub weights: Vec<f32>,
}

impl Tables {
    pub fn new() -> Self {
        let shapes = training::shapes();
        Self { weights: vec![0.0; 4 * (PAIRS + shapes.len() + 1)], shapes }
    }

    /// Where the parts of one weight of a shape are, and how much each counts.
    fn parts(&self, shape: usize, kind: usize) -> impl Iterator<Item = (usize, f32)> + use<> {
        let [a, b, c, d] = self.shapes[shape];
        let pace = if kind < 2 && d <= IDLE { 0.0 } else { PACE[kind] };
        let pairs = [(a, b), (a, c), (a, d), (b, c), (b, d), (c, d)]
            .map(|(low, high)| low * PATTERNS + high);
        pairs.into_iter().chain([PAIRS + shape]).map(move |entry| (4 * entry + kind, pace))
    }

    fn entries(&self) -> Vec<Entry> {
        let weight =
            |shape, kind| self.parts(shape, kind).map(|(at, pace)| pace * self.weights[at]).sum();
        (0..self.shapes.len()).map(|shape| [0, 1, 2, 3].map(|kind| weight(shape, kind))).collect()
    }

    /// Adds the batch's gradient to `gradient`.
    pub fn learn(&self, batch: &[Sample], gradient: &mut [f32], loss: &mut Loss) {
        let (entries, tempo) = (self.entries(), self.weights.len() - 4);
        let mut slopes = vec![[0.0; 4]; entries.len()];
        for sample in batch {
            let shapes = || sample.squares.iter().map(|square| square.shapes.map(usize::from));
            let worth: f32 = shapes().map(|[own, other]| entries[own][0] + entries[other][1]).sum();
            let slope = value_slope(worth + self.weights[tempo], sample, loss);
            let mut promises: Vec<_> =
                shapes().map(|[own, other]| entries[own][2] + entries[other][3]).collect();
            policy_slopes(&mut promises, sample, loss);
            gradient[tempo] += slope;
            for ([own, other], promise) in shapes().zip(promises) {
                (slopes[own][0], slopes[own][2]) =
                    (slopes[own][0] + slope, slopes[own][2] + promise);
                (slopes[other][1], slopes[other][3]) =
                    (slopes[other][1] + slope, slopes[other][3] + promise);
            }
        }
        for (shape, slopes) in slopes.iter().enumerate() {
            for (kind, slope) in slopes.iter().enumerate() {
                self.parts(shape, kind).for_each(|(at, pace)| gradient[at] += pace * slope);
            }
        }
    }

    /// The file that the engine reads.
    pub fn export(&self) -> Vec<u8> {
        let scaled =
            |entry: Entry| [0, 1, 2, 3].map(|kind| entry[kind] * [SCALE, PROMISE_SCALE][kind / 2]);
        let tempo = self.weights[self.weights.len() - 4] * SCALE;
        let numbers = [tempo].into_iter().chain(self.entries().into_iter().flat_map(scaled));
        numbers.flat_map(|number| (number.round() as i16).to_le_bytes()).collect()
    }
}
