//! The rules, tested through the public interface.

mod diagram;
mod freestyle;
mod notation;
mod published;
mod renju;
mod scan;
mod symmetry;
mod threats;
