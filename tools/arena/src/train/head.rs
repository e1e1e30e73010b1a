//! The layers above the squares: what they answer, and the loss's slope at each of their weights.

use std::array::from_fn;

use gobang_engine::training::{
    HIDDEN, LINKS, PLAIN_TASTE, POOL, POOL_FLOOR, TASTES, UNITS, UPPER_UNITS, WIDTH,
};

use super::loss::{Loss, policy_slopes, risk_slope, value_slope};
use super::samples::Sample;
use super::vectors::{Row, add, dot};

/// How much the moves and the risk count in the loss, against the value.
const MOVES_SHARE: f32 = 0.25;
const RISK_SHARE: f32 = 0.05;

/// A number for each unit.
type Layer = [f32; HIDDEN];

/// Where a row of units has what.
const BIASES: usize = 0;
const WORTHS: usize = 1;
const RISKS: usize = 2;
const PLAIN_RISK: usize = 3 * HIDDEN;

/// What a head hands back to the squares.
pub struct Back {
    /// The loss's slope at each feature of any square, through the pool.
    pub pooled: Row,
    /// Its slope at each square's promise.
    pub promises: Vec<f32>,
    pub taste: Row,
}

fn layers(rows: &[Row], first: usize) -> &[Layer] {
    rows[first..].as_flattened().as_chunks().0
}

fn layers_mut(rows: &mut [Row], first: usize) -> &mut [Layer] {
    rows[first..].as_flattened_mut().as_chunks_mut().0
}

pub fn inputs(activities: &[Row]) -> Row {
    let mut pooled = [POOL_FLOOR; WIDTH];
    activities.iter().for_each(|activity| add(&mut pooled, activity, POOL));
    pooled.map(f32::sqrt)
}

/// Adds a sample's slopes to `slopes`.
pub fn learn(
    head: &[Row],
    slopes: &mut [Row],
    activities: &[Row],
    sample: &Sample,
    loss: &mut Loss,
) -> Back {
    let inputs = inputs(activities);
    let units: Layer = from_fn(|unit| (head[UNITS][unit] + dot(&head[unit], &inputs)).max(0.0));
    let active = || (0..HIDDEN).filter(|&unit| units[unit] > 0.0);
    let mut taste = head[PLAIN_TASTE];
    active().for_each(|unit| add(&mut taste, &head[TASTES + unit], units[unit]));

    let unit_slopes = learn_answers(head, slopes, &units, sample, loss);
    let mut promises: Vec<_> = activities.iter().map(|activity| dot(activity, &taste)).collect();
    policy_slopes(&mut promises, sample, loss);
    promises.iter_mut().for_each(|slope| *slope *= MOVES_SHARE);

    let [mut taste_slope, mut input_slopes] = [[0.0; WIDTH]; 2];
    for (activity, &slope) in activities.iter().zip(&promises) {
        add(&mut taste_slope, activity, slope);
    }
    add(&mut slopes[PLAIN_TASTE], &taste_slope, 1.0);
    for unit in active() {
        let slope = unit_slopes[unit] + dot(&taste_slope, &head[TASTES + unit]);
        add(&mut slopes[TASTES + unit], &taste_slope, units[unit]);
        add(&mut slopes[unit], &inputs, slope);
        add(&mut input_slopes, &head[unit], slope);
        slopes[UNITS][unit] += slope;
    }
    Back { pooled: from_fn(|at| input_slopes[at] * POOL / (2.0 * inputs[at])), promises, taste }
}

/// Learns the value and the risk, and gives their loss's slope at each unit.
fn learn_answers(
    head: &[Row],
    slopes: &mut [Row],
    units: &Layer,
    sample: &Sample,
    loss: &mut Loss,
) -> Layer {
    let [own, above, links] = [UNITS, UPPER_UNITS, LINKS].map(|row| layers(head, row));
    let mut upper = above[BIASES];
    units.iter().zip(links).for_each(|(&unit, links)| add(&mut upper, links, unit));
    let upper = upper.map(|sum| sum.max(0.0));
    let odds = dot(units, &own[WORTHS]) + dot(&upper, &above[WORTHS]);
    let value = value_slope(odds, sample, loss);
    let risk = head[UNITS][PLAIN_RISK] + dot(units, &own[RISKS]);
    let risk = RISK_SHARE * risk_slope(risk, odds, sample, loss);

    let upper_slopes: Layer =
        from_fn(|at| if upper[at] > 0.0 { value * above[WORTHS][at] } else { 0.0 });
    add(&mut layers_mut(slopes, UPPER_UNITS)[BIASES], &upper_slopes, 1.0);
    add(&mut layers_mut(slopes, UPPER_UNITS)[WORTHS], &upper, value);
    for (slopes, &unit) in layers_mut(slopes, LINKS).iter_mut().zip(units) {
        add(slopes, &upper_slopes, unit);
    }
    add(&mut layers_mut(slopes, UNITS)[WORTHS], units, value);
    add(&mut layers_mut(slopes, UNITS)[RISKS], units, risk);
    slopes[UNITS][PLAIN_RISK] += risk;
    from_fn(|at| value * own[WORTHS][at] + risk * own[RISKS][at] + dot(&links[at], &upper_slopes))
}
