//! The worker for browsers without SIMD.

use gobang_thinker as _;

fn main() {}
