//! The engine, through its public interface.

mod play;
mod solve;
mod support;
