//! The worker for browsers without SIMD.

use gobang_engine_worker as _;

fn main() {}
