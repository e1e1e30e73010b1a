//! The rules, tested through the public interface.

mod diagram;
mod freestyle;
mod notation;
mod scan;
