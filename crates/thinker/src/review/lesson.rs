//! The step of the course that teaches what a mistake missed.

use gobang_coach::question::Kind;
use gobang_coach::reading::threes;
use gobang_engine::Proof;
use gobang_rules::{Point, Position};

use super::facts::Step;
use super::fault::{Better, Fault};
use crate::reasons::{self, Fork};

/// Up to this move, a loss is put down to the opening.
const OPENING_MOVES: u16 = 6;

/// Its name.
pub fn lesson(step: &Step, fault: &Fault) -> &'static str {
    let position = &step.before.position;
    let has_gap = |points: &[Point]| {
        let is_apart = |pair: &[Point]| {
            pair[0].column().abs_diff(pair[1].column()).max(pair[0].row().abs_diff(pair[1].row()))
                > 1
        };
        points.windows(2).any(is_apart)
    };
    let is_split = |color| threes(position, color).iter().any(|it| has_gap(&it.stones));
    let ends_in_trap = |from: &Position, proof: &Proof| {
        matches!(reasons::fork(from, &proof.line), Some((Fork::Trap, _)))
    };
    let is_trapped =
        step.after.win.as_ref().is_some_and(|it| ends_in_trap(&step.after.position, it));
    match (fault.kind, &fault.better) {
        (Kind::MissedFive, _) => "gap",
        (Kind::Forbidden, _) => "no-double-three",
        (Kind::IgnoredFour, _) if reasons::forbidden_block(position).is_some() => "trap",
        (Kind::IgnoredFour, _) => "block",
        (Kind::IgnoredThree, _) if is_split(!step.mover()) => "block-split",
        (Kind::IgnoredThree, _) => "block-three",
        (Kind::MissedWin, Better::Win(proof)) => match proof.length {
            _ if ends_in_trap(position, proof) => "trap",
            2 if is_split(step.mover()) => "split-three",
            2 if !threes(position, step.mover()).is_empty() => "open-four",
            2 => "double-four",
            3 => "double-three",
            _ => "keep-the-move",
        },
        _ if is_trapped => "trap",
        _ if step.blocks_three() => "which-end",
        _ if step.number == 1 => "centre",
        _ if step.number <= OPENING_MOVES => "stay-close",
        _ => "before-four-three",
    }
}
