//! What the page needs of the coach: the course, puzzles, a learner's progress, and the
//! [`question::Question`]s that `gobang-thinker` answers in the engine's worker. This crate serves
//! Gobang's own programs alone, and is no stable interface.

pub mod collection;
pub mod course;
mod duty;
pub mod glossary;
mod goal;
pub mod progress;
mod puzzle;
pub mod question;
pub mod reading;
mod slip;

pub use duty::{Duty, closed_points};
pub use puzzle::Puzzle;
pub use slip::Slip;
