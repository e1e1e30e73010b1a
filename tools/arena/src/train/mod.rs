//! Training. `docs/training.md` describes the loop.

mod adam;
pub mod fit;
mod net;
mod samples;
pub mod self_play;
