//! The net's hot loops. They are plain, and the compiler makes vectors of them: AVX2 where the
//! processor has it, or wasm's SIMD. Floats are added in a fixed order, so every build agrees.

use super::weights::{Head, Row};
use super::{Net, ROW_SCALE, Ranked, WIDTH};
use crate::board::{Board, Set};

static NOTHING: Row = Row([0; WIDTH]);
const TASTE_SCALE: f32 = 256.0;
/// A move that is e times as likely to be best has this much more promise.
const PROMISE_SCALE: i32 = 128;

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

/// Brings these squares' features up to date, and then the pool and the units.
#[cfg_attr(target_arch = "x86_64", multiversion::multiversion(targets("x86_64+avx2+bmi1+popcnt")))]
#[cfg_attr(all(target_arch = "wasm32", feature = "simd128"), target_feature(enable = "simd128"))]
pub fn catch_up(net: &mut Net, board: &Board, stale: Set) {
    let (weights, mut change) = (net.weights, [0_i16; WIDTH]);
    for (count, square) in stale.into_iter().enumerate() {
        let (cell, mut rows) = (board.cell(square), [&NOTHING; 8]);
        if cell.is_live() {
            for (place, line) in cell.lines.as_flattened().iter().enumerate() {
                let table = &weights.rows[place / 4];
                rows[place] = &table[usize::from(weights.outlines[line.index()]) % table.len()];
            }
        }
        // One pass over all eight rows: wasm's loops are not unrolled, so more would go through memory.
        let Row(features) = &mut net.features[square];
        for (at, (feature, change)) in features.iter_mut().zip(&mut change).enumerate() {
            let sum = rows.iter().fold(0_i16, |sum, row| sum.wrapping_add(row.0[at])).max(0);
            *change = change.wrapping_add(sum.wrapping_sub(*feature));
            *feature = sum;
        }
        // A feature is under 1,024, so 16 bits hold the changes of 32 squares.
        if count % 32 == 31 {
            combine(&mut net.pooled, &change, |pooled, change| pooled + i32::from(change));
            change = [0; WIDTH];
        }
    }
    combine(&mut net.pooled, &change, |pooled, change| pooled + i32::from(change));

    let head = net.head(board);
    let mut units = head.biases;
    let mut pooled = [0.0; WIDTH];
    combine(&mut pooled, &net.pooled, |_, feature| feature as f32);
    for (features, weights) in pooled.as_chunks::<8>().0.iter().zip(head.inputs.as_chunks::<8>().0)
    {
        for (at, unit) in units.iter_mut().enumerate() {
            *unit = features
                .iter()
                .zip(weights)
                .fold(*unit, |sum, (feature, row)| sum + feature * row[at]);
        }
    }
    combine(&mut net.units, &units, |_, unit| if unit > 0.0 { unit } else { 0.0 });
}

/// Adds each of these moves to `ranked`, with its promise.
#[cfg_attr(target_arch = "x86_64", multiversion::multiversion(targets("x86_64+avx2+bmi1+popcnt")))]
#[cfg_attr(all(target_arch = "wasm32", feature = "simd128"), target_feature(enable = "simd128"))]
pub fn promises(net: &Net, head: &Head, moves: Set, ranked: &mut Vec<Ranked>) {
    let (mut exact, mut taste) = (head.plain_taste, [0_i16; WIDTH]);
    for (&unit, changes) in net.units.iter().zip(&head.tastes).filter(|(unit, _)| **unit > 0.0) {
        combine(&mut exact, changes, |taste, change| taste + unit * change);
    }
    combine(&mut taste, &exact, |_, exact| (exact * TASTE_SCALE) as i16);
    for square in moves {
        let pairs = net.features[square].0.iter().zip(&taste);
        let sum = pairs
            .fold(0_i32, |sum, (&one, &other)| sum.wrapping_add(i32::from(one) * i32::from(other)));
        ranked.push(Ranked::new(square, sum / ((ROW_SCALE * TASTE_SCALE) as i32 / PROMISE_SCALE)));
    }
}
