//! The worker with SIMD. `index.html` turns the feature on.

use gobang_engine_worker as _;

fn main() {}
