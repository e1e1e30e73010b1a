//! The net's hot loops. They are plain, and the compiler makes vectors of them: AVX2 where the
//! processor has it, or wasm's SIMD. Floats are added in a fixed order, so every build agrees.

use super::weights::{Head, Row, Weights};
use super::{Frame, HIDDEN, Net, ROW_SCALE, Ranked, WIDTH};
use crate::board::{Board, Cell, Set, Square};

/// At this scale, 16 bits hold the promise of a move that is e to the 32 times as likely as another.
const TASTE_SCALE: f32 = 32.0;
/// A move that is e times as likely to be best has this much more promise.
const PROMISE_SCALE: i32 = 128;
/// Adding this to a float leaves its whole part in the low bits. A cast is much slower.
const WHOLE: f32 = (3 << 22) as f32;

/// Changes each of `values` by its counterpart in `others`.
#[inline(always)]
fn combine<T: Copy, U: Copy, const N: usize>(
    values: &mut [T; N],
    others: &[U; N],
    with: impl Fn(T, U) -> T,
) {
    for (value, &other) in values.iter_mut().zip(others) {
        *value = with(*value, other);
    }
}

/// A live square's features.
#[inline(always)]
fn features(weights: &Weights, cell: &Cell) -> Row {
    let row = |color: usize, way: usize| &weights.rows[color][cell.lines[color][way].index()].0;
    Row(sum_rows([
        [row(0, 0), row(0, 1), row(0, 2), row(0, 3)],
        [row(1, 0), row(1, 1), row(1, 2), row(1, 3)],
    ]))
}

/// The features that each side's four rows make.
#[inline(always)]
pub fn sum_rows([one, other]: [[&[i8; WIDTH]; 4]; 2]) -> [i8; WIDTH] {
    let mut features = [0; WIDTH];
    for (at, feature) in features.iter_mut().enumerate() {
        let sum = |[a, b, c, d]: [&[i8; WIDTH]; 4]| {
            a[at].saturating_add(b[at]).saturating_add(c[at].saturating_add(d[at]))
        };
        *feature = sum(one).saturating_add(sum(other)).max(0);
    }
    features
}

/// Brings the features of these cells' squares up to date, and then the pool and the units.
#[cfg_attr(target_arch = "x86_64", multiversion::multiversion(targets("x86_64+avx2+bmi1+popcnt")))]
#[cfg_attr(all(target_arch = "wasm32", feature = "simd128"), target_feature(enable = "simd128"))]
pub fn catch_up(net: &mut Net, board: &Board, changes: &[Cell]) {
    let (start, mut pooled) =
        net.frames.last().map_or((1, [0; WIDTH]), |now| (now.length, now.pooled));
    if net.features.len() < start + changes.len() {
        net.features.resize(2 * (start + changes.len()), Row::NOTHING);
        net.replaced.resize(net.features.len(), Default::default());
    }
    let (weights, places, mut length) = (net.weights, net.places.lend(), start);
    let changed = changes.iter().filter(|old| !old.looks_like(board.cell(old.square)));
    let rows = net.features[start..].iter_mut().zip(&mut net.replaced[start..]);
    for ((row, replaced), &Cell { square, .. }) in rows.zip(changed) {
        let cell = board.cell(square);
        *row = if cell.is_live { features(weights, cell) } else { Row::NOTHING };
        *replaced = (square, std::mem::replace(&mut places[square.index()], length as u32));
        length += 1;
    }
    for (new, &(_, old)) in net.features[start..length].iter().zip(&net.replaced[start..]) {
        let mut change = new.0;
        combine(&mut change, &net.features[old as usize].0, i8::wrapping_sub);
        combine(&mut pooled, &change, |pooled, change| pooled.wrapping_add_signed(change.into()));
    }

    let head = net.head(board);
    let mut units = head.biases;
    let mut inputs = [0.0; WIDTH];
    combine(&mut inputs, &pooled, |_, feature| f32::from(feature));
    for (input, weights) in inputs.iter().zip(&head.inputs) {
        combine(&mut units, weights, |sum, weight| sum + input * weight);
    }
    units.iter_mut().for_each(|unit| *unit = if *unit > 0.0 { *unit } else { 0.0 });
    net.frames.push(Frame { pooled, units, mark: board.mark(), length });
}

/// The log-odds that the side to move wins.
#[inline(always)]
pub fn odds(units: &[f32; HIDDEN], head: &Head) -> f32 {
    let mut lanes = [0.0; 4];
    for (at, (unit, worth)) in units.iter().zip(&head.worths).enumerate() {
        lanes[at % 4] += unit * worth;
    }
    lanes.iter().sum()
}

/// Adds each of these moves to `ranked`, with its promise and its bonus.
#[cfg_attr(target_arch = "x86_64", multiversion::multiversion(targets("x86_64+avx2+bmi1+popcnt")))]
#[cfg_attr(all(target_arch = "wasm32", feature = "simd128"), target_feature(enable = "simd128"))]
pub fn promises(
    net: &Net,
    head: &Head,
    moves: Set,
    ranked: &mut Vec<Ranked>,
    bonus: impl Fn(Square) -> i32,
) {
    let (mut exact, mut taste) = (head.plain_taste, [0_i16; WIDTH]);
    for (&unit, changes) in
        net.now().units.iter().zip(&head.tastes).filter(|(unit, _)| **unit > 0.0)
    {
        combine(&mut exact, changes, |taste, change| taste + unit * change);
    }
    combine(&mut taste, &exact, |_, exact| (exact * TASTE_SCALE + WHOLE).to_bits() as i16);
    for square in moves {
        let pairs = net.features[net.places[square] as usize].0.iter().zip(&taste);
        let sum = pairs
            .fold(0_i16, |sum, (&one, &other)| sum.wrapping_add(other.wrapping_mul(one.into())));
        let promise = i32::from(sum) / ((ROW_SCALE * TASTE_SCALE) as i32 / PROMISE_SCALE);
        ranked.push(Ranked::new(square, promise + bonus(square)));
    }
}

/// The best of the moves that rank below `last`.
#[cfg_attr(target_arch = "x86_64", multiversion::multiversion(targets("x86_64+avx2+bmi1+popcnt")))]
#[cfg_attr(all(target_arch = "wasm32", feature = "simd128"), target_feature(enable = "simd128"))]
pub fn next_best(ranked: &[Ranked], last: Ranked) -> Option<Ranked> {
    let best = ranked
        .iter()
        .fold(i32::MIN, |best, it| best.max(if it.0 < last.0 { it.0 } else { i32::MIN }));
    (best > i32::MIN).then_some(Ranked(best))
}
