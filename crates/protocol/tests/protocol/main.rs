//! Live play without a network.

mod messages;
mod support;
mod table;
