//! The computer's turns, hints, analysis, review, lessons and puzzles. The page asks a
//! [`question::Question`], and a `Thinker` in the engine's worker answers it. This crate serves
//! Gobang's own programs alone, and is no stable interface.

#[cfg(feature = "engine")]
mod advice;
#[cfg(feature = "engine")]
mod analysis;
pub mod collection;
pub mod course;
mod duty;
pub mod glossary;
mod goal;
#[cfg(feature = "engine")]
mod judge;
#[cfg(feature = "engine")]
mod opening;
#[cfg(feature = "engine")]
mod partner;
pub mod progress;
mod puzzle;
pub mod question;
#[cfg(feature = "engine")]
mod reasons;
#[cfg(feature = "engine")]
mod review;
mod slip;
#[cfg(feature = "engine")]
mod turn;

pub use duty::{Duty, closed_points};
#[cfg(feature = "engine")]
pub use judge::PATIENT_NODES;
#[cfg(feature = "engine")]
pub use partner::partners_move;
pub use puzzle::Puzzle;
#[cfg(feature = "engine")]
pub use reasons::{Fork, fork};
#[cfg(feature = "engine")]
pub use review::{between_people, review};
pub use slip::Slip;
#[cfg(feature = "engine")]
pub use turn::{TABLE_BYTES, Thinker};

use gobang_rules::{Move, Position};

/// The position after a move. An illegal one leaves it as it is.
fn after(position: &Position, play: Move) -> Position {
    let mut next = position.clone();
    _ = next.play(play);
    next
}
