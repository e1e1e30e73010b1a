//! The computer's turns, hints, analysis, review and puzzles. The page asks a
//! [`question::Question`], and a `Thinker` in the engine's worker answers it. This crate serves
//! Gobang's own programs alone, and is no stable interface.

#[cfg(feature = "engine")]
mod advice;
mod puzzle;
pub mod question;
#[cfg(feature = "engine")]
mod reasons;
#[cfg(feature = "engine")]
mod review;
#[cfg(feature = "engine")]
mod turn;

pub use puzzle::Puzzle;
#[cfg(feature = "engine")]
pub use turn::Thinker;
