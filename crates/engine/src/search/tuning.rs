//! The search's parameters. A change to any of them has to win a match: see `docs/engine.md`.

use crate::score::Value;

/// Depths are counted in fractions of a ply.
pub type Depth = i32;
pub const PLY: Depth = 16;

/// The first window round the last iteration's value, from this depth on.
pub const ASPIRATION: Value = 30;
pub const ASPIRATION_DEPTH: Depth = 5 * PLY;

/// Once the result is known, this many more iterations look for a quicker win or a longer defence.
pub const ITERATIONS_WHEN_DECIDED: u32 = 4;

/// A node this shallow, and this far below alpha, looks for nothing but a win by fours.
pub const RAZOR_DEPTH: Depth = 3 * PLY;
pub fn razor_margin(depth: Depth) -> Value {
    60 + 60 * depth / PLY
}

/// A node this far above beta is not searched.
pub fn futility_margin(depth: Depth, is_improving: bool) -> Value {
    (65 * (depth - PLY * Depth::from(is_improving)) / PLY).max(20)
}

/// How many moves are tried, once one is known not to lose.
pub fn move_limit(depth: Depth, is_improving: bool) -> usize {
    let limit = 4 + depth * depth / (3 * PLY * PLY) + depth / PLY;
    (if is_improving { limit } else { limit * 2 / 3 }) as usize
}

/// How many moves are tried while all of them lose, given the usual limit.
pub fn desperate_limit(limit: usize) -> usize {
    2 * limit + 24
}

/// Below this depth, a four that only puts off a defence is not tried.
pub const DELAY_DEPTH: Depth = 4 * PLY;

/// How much less deeply a move is searched at first, by its place in the order.
pub fn late_reduction(depth: Depth, place: usize) -> Depth {
    log2(depth / PLY) * log2(place as i32 + 1) * 3 / (10 * PLY)
}

/// And more, by how far its promise is behind the first move's.
pub fn promise_reduction(behind: i32) -> Depth {
    (behind * PLY / 200).clamp(0, 2 * PLY)
}

/// And more, in a node that is expected to fail high, or for a four that only puts off a defence.
pub const CUT_REDUCTION: Depth = PLY;
pub const DELAY_REDUCTION: Depth = 2 * PLY;

/// And this much less, at the root.
pub const ROOT_RELIEF: Depth = PLY / 2;

/// What a cut-off adds to its move's history, and how much of that counts in the order.
pub fn history_bonus(depth: Depth) -> i32 {
    (depth * depth / 8).min(2000)
}
pub const HISTORY_LIMIT: i32 = 8192;
pub const HISTORY_DIVISOR: i32 = 96;
pub const REFUTATION_BONUS: i32 = 60;

/// In the hash table, an entry counts as this much shallower for each search since its own. A bound
/// does not replace an entry of the same position and search that is this much deeper.
pub const AGE_PENALTY: Depth = 4 * PLY;
pub const KEEP_MARGIN: Depth = 3 * PLY;

/// The longest run of fours that a leaf looks at.
pub const LEAF_FOURS: u32 = 12;

/// A logarithm in fractions of a ply, straight between the powers of two.
fn log2(number: i32) -> Depth {
    let whole = number.max(1).ilog2();
    PLY * (whole as i32 - 1) + ((PLY * number.max(1)) >> whole)
}
