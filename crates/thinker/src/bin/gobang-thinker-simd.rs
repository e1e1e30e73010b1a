//! The worker with SIMD. `index.html` turns the feature on.

use gobang_thinker as _;

fn main() {}
