//! Sums and products, in a form that the compiler makes vectors of.

use std::array::from_fn;

use gobang_engine::training::WIDTH;

pub type Row = [f32; WIDTH];

#[inline(always)]
pub fn add<const N: usize>(sum: &mut [f32; N], row: &[f32; N], times: f32) {
    sum.iter_mut().zip(row).for_each(|(sum, weight)| *sum += times * weight);
}

/// `N` is a multiple of 16.
#[inline(always)]
pub fn dot<const N: usize>(one: &[f32; N], other: &[f32; N]) -> f32 {
    let mut lanes = [0.0; 16];
    for (one, other) in one.as_chunks::<16>().0.iter().zip(other.as_chunks::<16>().0) {
        (0..16).for_each(|lane| lanes[lane] += one[lane] * other[lane]);
    }
    let quarters: [f32; 4] =
        from_fn(|at| (lanes[at] + lanes[at + 8]) + (lanes[at + 4] + lanes[at + 12]));
    quarters.iter().sum()
}
