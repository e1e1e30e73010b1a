//! The net, in floating point. `crates/engine/src/net` describes it.

use std::array::from_fn;

use gobang_engine::training::{
    Features, HEAD_SCALE, HIDDEN, OUTLINES, POOL, ROW_SCALE, WIDTH, sum_rows,
};

use super::loss::{Loss, policy_slopes, value_slope};
use super::samples::Sample;

const HALF: usize = WIDTH / 2;
/// The most that a byte holds of a row or a feature.
const MOST: f32 = 127.0 / ROW_SCALE;
/// How much the moves count in the loss, against the value.
const MOVES_SHARE: f32 = 0.25;

// The rows of a head: each unit's inputs, each unit's taste, the plain taste, and one with the units'
// biases and then their worths.
const TASTES: usize = HIDDEN;
const PLAIN_TASTE: usize = 2 * HIDDEN;
const UNITS: usize = PLAIN_TASTE + 1;
const HEAD_ROWS: usize = UNITS + 1;

type Row = [f32; WIDTH];

/// A row for each outline, and then one head or two, as in the engine's file.
pub struct Net {
    pub weights: Vec<f32>,
}

#[inline(always)]
fn add(sum: &mut Row, row: &Row, times: f32) {
    sum.iter_mut().zip(row).for_each(|(sum, weight)| *sum += times * weight);
}

#[inline(always)]
fn dot(one: &Row, other: &Row) -> f32 {
    let mut lanes = [0.0; 8];
    for (one, other) in one.as_chunks::<8>().0.iter().zip(other.as_chunks::<8>().0) {
        (0..8).for_each(|lane| lanes[lane] += one[lane] * other[lane]);
    }
    lanes.iter().sum()
}

/// A row as the other side sees it.
fn turned<T: Copy>(row: &[T; WIDTH]) -> [T; WIDTH] {
    from_fn(|at| row[(at + HALF) % WIDTH])
}

fn rounded(weight: f32) -> i8 {
    (weight * ROW_SCALE).round() as i8
}

/// A square's features, from rows that are rounded as the engine's are.
#[inline(always)]
fn activity(rows: &[[[i8; WIDTH]; 2]], square: &Features) -> Row {
    let row = |side: usize, way: usize| &rows[usize::from(square.lines[side][way])][side];
    let sums = sum_rows([0, 1].map(|side| [0, 1, 2, 3].map(|way| row(side, way))));
    let mut activity = [0.0; WIDTH];
    activity.iter_mut().zip(sums).for_each(|(exact, sum)| *exact = f32::from(sum) / ROW_SCALE);
    activity
}

impl Net {
    pub fn random() -> Self {
        let mut random = fastrand::Rng::with_seed(1);
        let spread = |index| if index / WIDTH < OUTLINES { 0.06 } else { 0.15 };
        let count = (OUTLINES + HEAD_ROWS) * WIDTH;
        Self {
            weights: (0..count).map(|index| spread(index) * (2.0 * random.f32() - 1.0)).collect(),
        }
    }

    pub fn read(file: &[u8]) -> Option<Self> {
        let (rows, heads) = file.split_at_checked(OUTLINES * WIDTH)?;
        let rows = rows.iter().map(|&byte| f32::from(byte as i8) / ROW_SCALE);
        let is_whole = [1, 2].map(|count| 2 * count * HEAD_ROWS * WIDTH).contains(&heads.len());
        let heads = heads
            .as_chunks()
            .0
            .iter()
            .map(|&pair| f32::from(i16::from_le_bytes(pair)) / HEAD_SCALE);
        is_whole.then(|| Self { weights: rows.chain(heads).collect() })
    }

    pub fn write(&self) -> Vec<u8> {
        let (rows, heads) = self.weights.split_at(OUTLINES * WIDTH);
        let rows = rows.iter().map(|&weight| rounded(weight) as u8);
        rows.chain(
            heads.iter().flat_map(|weight| ((weight * HEAD_SCALE).round() as i16).to_le_bytes()),
        )
        .collect()
    }

    pub fn has_two_heads(&self) -> bool {
        self.weights.len() > (OUTLINES + HEAD_ROWS) * WIDTH
    }

    /// Adds a copy of the one head.
    pub fn add_head(&mut self) {
        self.weights.extend_from_within(OUTLINES * WIDTH..);
    }

    /// Keeps the rows within what a byte holds.
    pub fn clip(&mut self) {
        self.weights[..OUTLINES * WIDTH]
            .iter_mut()
            .for_each(|weight| *weight = weight.clamp(-MOST, MOST));
    }

    /// Adds the batch's gradient to `gradient`.
    pub fn learn(&self, batch: &[Sample], gradient: &mut [f32], loss: &mut Loss) {
        let (rows, heads) = self.weights.as_chunks::<WIDTH>().0.split_at(OUTLINES);
        let (row_slopes, head_slopes) = gradient.as_chunks_mut::<WIDTH>().0.split_at_mut(OUTLINES);
        let rows: Vec<_> =
            rows.iter().map(|row| row.map(rounded)).map(|row| [row, turned(&row)]).collect();
        let mut slopes_by_side = vec![[[0.0; WIDTH]; 2]; OUTLINES];
        let mut activities = Vec::new();
        for sample in batch {
            activities.clear();
            activities.extend(sample.squares.iter().map(|square| activity(&rows, square)));
            let head = sample.head * HEAD_ROWS..;
            let back =
                learn_head(&heads[head.clone()], &mut head_slopes[head], &activities, sample, loss);
            for ((square, activity), &promise) in
                sample.squares.iter().zip(&activities).zip(&back.promises)
            {
                let mut slope = back.pooled;
                add(&mut slope, &back.taste, promise);
                for (slope, &activity) in slope.iter_mut().zip(activity) {
                    *slope = if (activity > 0.0) & (activity < MOST) { *slope } else { 0.0 };
                }
                for (side, lines) in square.lines.iter().enumerate() {
                    for &line in lines {
                        add(&mut slopes_by_side[usize::from(line)][side], &slope, 1.0);
                    }
                }
            }
        }
        for (slope, [own, other]) in row_slopes.iter_mut().zip(&slopes_by_side) {
            add(slope, own, 1.0);
            add(slope, &turned(other), 1.0);
        }
    }
}

/// What a head hands back to the squares.
struct Back {
    /// The loss's slope at each feature of any square, through the pool.
    pooled: Row,
    /// Its slope at each square's promise.
    promises: Vec<f32>,
    taste: Row,
}

fn learn_head(
    head: &[Row],
    slopes: &mut [Row],
    activities: &[Row],
    sample: &Sample,
    loss: &mut Loss,
) -> Back {
    let mut pooled = [0.0; WIDTH];
    activities.iter().for_each(|activity| add(&mut pooled, activity, POOL));
    let (biases, worths) = head[UNITS].split_at(HIDDEN);
    let units: [f32; HIDDEN] = from_fn(|unit| (biases[unit] + dot(&head[unit], &pooled)).max(0.0));
    let mut taste = head[PLAIN_TASTE];
    (0..HIDDEN).for_each(|unit| add(&mut taste, &head[TASTES + unit], units[unit]));

    let value =
        value_slope(units.iter().zip(worths).map(|(unit, worth)| unit * worth).sum(), sample, loss);
    let mut promises: Vec<_> = activities.iter().map(|activity| dot(activity, &taste)).collect();
    policy_slopes(&mut promises, sample, loss);
    promises.iter_mut().for_each(|slope| *slope *= MOVES_SHARE);

    let [mut taste_slope, mut pooled_slope] = [[0.0; WIDTH]; 2];
    activities
        .iter()
        .zip(&promises)
        .for_each(|(activity, &slope)| add(&mut taste_slope, activity, slope));
    add(&mut slopes[PLAIN_TASTE], &taste_slope, 1.0);
    for unit in (0..HIDDEN).filter(|&unit| units[unit] > 0.0) {
        let slope = value * worths[unit] + dot(&taste_slope, &head[TASTES + unit]);
        add(&mut slopes[TASTES + unit], &taste_slope, units[unit]);
        add(&mut slopes[unit], &pooled, slope);
        add(&mut pooled_slope, &head[unit], slope * POOL);
        slopes[UNITS][unit] += slope;
        slopes[UNITS][HIDDEN + unit] += value * units[unit];
    }
    Back { pooled: pooled_slope, promises, taste }
}
