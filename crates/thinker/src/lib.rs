//! Answers the coach's questions with the engine: the computer's turns, hints, analysis, review,
//! and the verdicts of lessons and puzzles. This crate serves Gobang's own programs alone, and is
//! no stable interface.

mod advice;
mod analysis;
mod judge;
mod opening;
mod partner;
mod reasons;
mod review;
mod turn;

pub use judge::PATIENT_NODES;
pub use partner::partners_move;
pub use reasons::{Fork, fork};
pub use review::{between_people, review};
pub use turn::{TABLE_BYTES, Thinker};
