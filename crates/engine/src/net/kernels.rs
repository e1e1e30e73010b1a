//! The net's hot loops. They are plain, and the compiler makes vectors of them: AVX2 where the
//! processor has it, or wasm's SIMD. Floats are added in a fixed order, so every build agrees.

use super::features::Features;
use super::weights::{HEAD_SCALE, Head, Weights};
use super::{Frame, HIDDEN, Net, POOL, ROW_SCALE, Ranked, WIDTH};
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
fn features(weights: &Weights, cell: &Cell) -> Features {
    let row = |color: usize, way: usize| weights.row(cell.lines[color][way], way);
    Features::of([
        [row(0, 0), row(0, 1), row(0, 2), row(0, 3)],
        [row(1, 0), row(1, 1), row(1, 2), row(1, 3)],
    ])
}

/// The sums of all squares' features, in 16 bits each: those at even places, and those at odd ones.
pub type Pool = [[u64; WIDTH / 8]; 2];

#[inline(always)]
fn replace_in_pool([even, odd]: &mut Pool, old: &Features, new: &Features) {
    const LOW_BYTES: u64 = 0x00ff_00ff_00ff_00ff;
    let words = old.0.as_chunks().0.iter().zip(new.0.as_chunks().0);
    for ((even, odd), (old, new)) in even.iter_mut().zip(odd).zip(words) {
        let (old, new) = (u64::from_le_bytes(*old), u64::from_le_bytes(*new));
        *even = even.wrapping_add(new & LOW_BYTES).wrapping_sub(old & LOW_BYTES);
        *odd = odd.wrapping_add(new >> 8 & LOW_BYTES).wrapping_sub(old >> 8 & LOW_BYTES);
    }
}

#[cfg(not(all(target_arch = "wasm32", feature = "simd128")))]
#[inline(always)]
fn dot(one: &[i16; WIDTH], other: &[i16; WIDTH]) -> i32 {
    let products = one.iter().zip(other).map(|(&one, &other)| i32::from(one) * i32::from(other));
    products.fold(0, i32::wrapping_add)
}

/// The compiler does not find wasm's instruction for this by itself.
#[cfg(all(target_arch = "wasm32", feature = "simd128"))]
#[target_feature(enable = "simd128")]
#[inline]
fn dot(one: &[i16; WIDTH], other: &[i16; WIDTH]) -> i32 {
    use std::arch::wasm32::{
        i16x8, i32x4_add, i32x4_dot_i16x8, i32x4_extract_lane as lane, i32x4_splat,
    };

    let mut sum = i32x4_splat(0);
    for (one, other) in one.as_chunks::<8>().0.iter().zip(other.as_chunks::<8>().0) {
        let vector = |&[a, b, c, d, e, f, g, h]: &[i16; 8]| i16x8(a, b, c, d, e, f, g, h);
        sum = i32x4_add(sum, i32x4_dot_i16x8(vector(one), vector(other)));
    }
    lane::<0>(sum)
        .wrapping_add(lane::<1>(sum))
        .wrapping_add(lane::<2>(sum).wrapping_add(lane::<3>(sum)))
}

/// The units, from the pool.
#[inline(always)]
fn units(pooled: &Pool, head: &Head) -> [f32; HIDDEN] {
    let mut inputs = [0_i16; WIDTH];
    for (inputs, word) in inputs.as_chunks_mut::<4>().0.iter_mut().zip(pooled.as_flattened()) {
        *inputs = [*word as i16, (word >> 16) as i16, (word >> 32) as i16, (word >> 48) as i16];
    }
    let mut sums = [0; HIDDEN];
    for (sum, weights) in sums.iter_mut().zip(&head.inputs) {
        *sum = dot(&inputs, weights);
    }
    let mut units = head.biases;
    combine(&mut units, &sums, |bias, sum| {
        let unit = bias + sum as f32 * (POOL / ROW_SCALE / HEAD_SCALE);
        if unit > 0.0 { unit } else { 0.0 }
    });
    units
}

/// The value and the risk.
#[inline(always)]
fn answers(units: &[f32; HIDDEN], head: &Head) -> [f32; 2] {
    [weigh(units, &head.worths), head.plain_risk + weigh(units, &head.risks)]
}

/// Brings the features of these cells' squares up to date, and then the pool and the units.
#[cfg_attr(target_arch = "x86_64", multiversion::multiversion(targets("x86_64+avx2+bmi1+popcnt")))]
#[cfg_attr(all(target_arch = "wasm32", feature = "simd128"), target_feature(enable = "simd128"))]
pub fn catch_up(net: &mut Net, board: &Board, changes: &[Cell]) {
    let (start, mut pooled) =
        net.frames.last().map_or((1, Pool::default()), |now| (now.length, now.pooled));
    if net.features.len() < start + changes.len() {
        net.features.resize(2 * (start + changes.len()), Features::NONE);
        net.replaced.resize(net.features.len(), Default::default());
    }
    let (weights, places, mut length) = (net.weights, net.places.lend(), start);
    let changed = changes.iter().filter(|old| !old.looks_like(board.cell(old.square)));
    let rows = net.features[start..].iter_mut().zip(&mut net.replaced[start..]);
    for ((row, replaced), &Cell { square, .. }) in rows.zip(changed) {
        let cell = board.cell(square);
        *row = if cell.is_live { features(weights, cell) } else { Features::NONE };
        *replaced = (square, std::mem::replace(&mut places[square.index()], length as u32));
        length += 1;
    }
    for (new, &(_, old)) in net.features[start..length].iter().zip(&net.replaced[start..]) {
        replace_in_pool(&mut pooled, &net.features[old as usize], new);
    }
    let units = units(&pooled, net.head(board));
    let answers = answers(&units, net.head(board));
    net.frames.push(Frame { pooled, units, answers, mark: board.mark(), length });
}

#[inline(always)]
fn weigh(units: &[f32; HIDDEN], weights: &[f32; HIDDEN]) -> f32 {
    let mut lanes = [0.0; 4];
    for (at, (unit, weight)) in units.iter().zip(weights).enumerate() {
        lanes[at % 4] += unit * weight;
    }
    lanes.iter().sum()
}

/// Adds each of these moves to `ranked`, with its promise and its bonus.
#[cfg_attr(target_arch = "x86_64", multiversion::multiversion(targets("x86_64+avx2+bmi1+popcnt")))]
#[cfg_attr(all(target_arch = "wasm32", feature = "simd128"), target_feature(enable = "simd128"))]
pub(super) fn promises(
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

/// How far the best of these moves ranks below all of them together: 0 where no other is likely.
#[cfg_attr(target_arch = "x86_64", multiversion::multiversion(targets("x86_64+avx2+bmi1+popcnt")))]
#[cfg_attr(all(target_arch = "wasm32", feature = "simd128"), target_feature(enable = "simd128"))]
pub fn doubt(ranked: &[Ranked]) -> i32 {
    /// A move that ranks this much lower is half as likely.
    const HALVING: i32 = 89;
    /// A float's bits grow by about this much with each rank of its logarithm.
    const BITS_PER_RANK: i32 = (1 << 23) / HALVING;
    /// The best move's likelihood.
    const CERTAIN: f32 = 65536.0;
    let top = ranked.iter().fold(i32::MIN, |top, it| top.max(it.rank()));
    let likelihood = |it: &Ranked| {
        let behind = (top - it.rank()).min(16 * HALVING);
        f32::from_bits((CERTAIN.to_bits() as i32 - behind * BITS_PER_RANK) as u32) as i32
    };
    let sum: i32 = ranked.iter().map(likelihood).sum();
    ((sum as f32).max(CERTAIN).to_bits() - CERTAIN.to_bits()) as i32 / BITS_PER_RANK
}
