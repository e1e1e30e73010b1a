//! The net, in floating point. `crates/engine/src/net` describes it.

use gobang_engine::training::{
    self, Features, HEAD_ROWS, HEAD_SCALE, HEADS, HIDDEN, MOST_WEIGHT, PARTS, ROW_SCALE, ROWS,
    Sight, UNITS, WIDTH, parts_of,
};

use super::head::{self, Back, inputs};
use super::loss::Loss;
use super::samples::Sample;
use super::vectors::{Row, add, dot};

const HALF: usize = WIDTH / 2;
/// The most that the engine holds of a row's weight.
const MOST: f32 = MOST_WEIGHT as f32 / ROW_SCALE;
const COUNT: usize = (ROWS + PARTS * HEAD_ROWS) * WIDTH;
/// How much a line along the grid learns from the same line along a diagonal, and the other way round.
const KINSHIP: f32 = 0.7;

/// The rows and the heads' parts, as in the engine's file.
pub struct Net {
    pub weights: Vec<f32>,
}

fn add_rows(sums: &mut [Row], rows: &[Row]) {
    sums.iter_mut().zip(rows).for_each(|(sum, row)| add(sum, row, 1.0));
}

fn heads_of(weights: &mut [f32]) -> &mut [[Row; HEAD_ROWS]] {
    weights.as_chunks_mut().0[ROWS..].as_chunks_mut().0
}

fn rounded(weight: f32) -> i8 {
    // Adding this to a float leaves its nearest whole number in the low bits. A cast is much slower.
    const WHOLE: f32 = (3 << 22) as f32;
    (weight * ROW_SCALE + WHOLE).to_bits() as i8
}

/// A square's features, from rows that are rounded as the engine's are.
#[inline(always)]
fn activity(rows: &[training::Row], square: &Sight) -> Row {
    let row = |side: usize, way: usize| &rows[usize::from(square.rows[side][way])];
    let features = Features::of([
        [row(0, 0), row(0, 1), row(0, 2), row(0, 3)],
        [row(1, 0), row(1, 1), row(1, 2), row(1, 3)],
    ]);
    let mut activity = [0.0; WIDTH];
    activity
        .iter_mut()
        .zip(&features.0)
        .for_each(|(exact, &sum)| *exact = f32::from(sum) / ROW_SCALE);
    activity
}

impl Net {
    pub fn random() -> Self {
        let mut random = fastrand::Rng::with_seed(1);
        let spread = |index| if index / WIDTH < ROWS { 0.06 } else { 0.07 };
        Self {
            weights: (0..COUNT).map(|index| spread(index) * (2.0 * random.f32() - 1.0)).collect(),
        }
    }

    pub fn read(file: &[u8]) -> Option<Self> {
        let (rows, heads) = file.split_at_checked(ROWS * WIDTH)?;
        let rows = rows.iter().map(|&byte| f32::from(byte as i8) / ROW_SCALE);
        let (heads, []) = heads.as_chunks() else { return None };
        let heads = heads.iter().map(|&pair| f32::from(i16::from_le_bytes(pair)) / HEAD_SCALE);
        Some(Self { weights: rows.chain(heads).collect() }).filter(|net| net.weights.len() == COUNT)
    }

    pub fn write(&self) -> Vec<u8> {
        let (rows, heads) = self.weights.split_at(ROWS * WIDTH);
        let rows = rows.iter().map(|&weight| rounded(weight) as u8);
        let heads = heads.iter().map(|weight| (weight * HEAD_SCALE).round() as i16);
        rows.chain(heads.flat_map(i16::to_le_bytes)).collect()
    }

    /// Keeps the rows within what the engine holds.
    pub fn clip(&mut self) {
        self.weights[..ROWS * WIDTH]
            .iter_mut()
            .for_each(|weight| *weight = weight.clamp(-MOST, MOST));
    }

    /// The units' usual inputs.
    pub fn mean_inputs(&self, samples: &[Sample]) -> Row {
        let (rows, mut mean) = (self.rounded_rows(), [0.0; WIDTH]);
        for sample in samples {
            let activities: Vec<_> = sample.squares.iter().map(|it| activity(&rows, it)).collect();
            add(&mut mean, &inputs(&activities), 1.0 / samples.len() as f32);
        }
        mean
    }

    /// Lets `step` move the weights as if the units' inputs were measured from `mean`. They are all
    /// positive, so a plain step would mostly shift a unit's sum, and often silence it for good.
    pub fn step_about(
        &mut self,
        mean: &Row,
        gradient: &mut [f32],
        step: impl FnOnce(&mut [f32], &mut [f32]),
    ) {
        let shift = |weights: &mut [f32], sign: f32| {
            for head in heads_of(weights) {
                (0..HIDDEN).for_each(|unit| head[UNITS][unit] += sign * dot(&head[unit], mean));
            }
        };
        for slopes in heads_of(gradient) {
            for unit in 0..HIDDEN {
                let bias = slopes[UNITS][unit];
                add(&mut slopes[unit], mean, -bias);
            }
        }
        shift(&mut self.weights, 1.0);
        step(&mut self.weights, gradient);
        shift(&mut self.weights, -1.0);
    }

    fn rounded_rows(&self) -> Vec<training::Row> {
        self.weights.as_chunks().0[..ROWS]
            .iter()
            .map(|row| training::Row::new(row.map(rounded)))
            .collect()
    }

    /// Puts the batch's gradient in `gradient`, which is all 0.
    pub fn learn(&self, batch: &[Sample], gradient: &mut [f32], loss: &mut Loss) {
        let (rows, parts) = (self.rounded_rows(), &self.weights.as_chunks().0[ROWS..]);
        let (row_slopes, part_slopes) = gradient.as_chunks_mut::<WIDTH>().0.split_at_mut(ROWS);
        let terms = || (0..HEADS).flat_map(|head| parts_of(head).map(move |part| (head, part)));
        let [mut heads, mut slopes] = [(); 2].map(|()| vec![[[0.0; WIDTH]; HEAD_ROWS]; HEADS]);
        terms().for_each(|(head, part)| add_rows(&mut heads[head], &parts[part * HEAD_ROWS..]));

        let mut activities = Vec::new();
        for sample in batch {
            activities.clear();
            activities.extend(sample.squares.iter().map(|square| activity(&rows, square)));
            let back = head::learn(
                &heads[sample.head],
                &mut slopes[sample.head],
                &activities,
                sample,
                loss,
            );
            learn_rows(row_slopes, &activities, sample, &back);
        }
        terms()
            .for_each(|(head, part)| add_rows(&mut part_slopes[part * HEAD_ROWS..], &slopes[head]));
        let (straight, diagonal) = row_slopes.split_at_mut(ROWS / 2);
        for (straight, diagonal) in straight.iter_mut().zip(diagonal) {
            let own = *straight;
            add(straight, diagonal, KINSHIP);
            add(diagonal, &own, KINSHIP);
        }
    }
}

fn learn_rows(slopes: &mut [Row], activities: &[Row], sample: &Sample, back: &Back) {
    for ((square, activity), &promise) in sample.squares.iter().zip(activities).zip(&back.promises)
    {
        let mut slope = back.pooled;
        add(&mut slope, &back.taste, promise);
        for (slope, &activity) in slope.iter_mut().zip(activity) {
            *slope = if activity > 0.0 { *slope } else { 0.0 };
        }
        let halves = slope.as_chunks::<HALF>().0;
        for (side, rows) in square.rows.iter().enumerate() {
            for &row in rows {
                let row = slopes[usize::from(row)].as_chunks_mut::<HALF>().0;
                add(&mut row[0], &halves[side], 1.0);
                add(&mut row[1], &halves[1 - side], 1.0);
            }
        }
    }
}
