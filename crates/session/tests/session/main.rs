//! The referee, through its public interface.

mod links;
mod matches;
mod properties;
mod referee;
mod support;
