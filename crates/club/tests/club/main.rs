//! The club, through its public items.

mod files;
mod ladder;
mod pairings;
mod room;
mod support;
mod tournaments;
