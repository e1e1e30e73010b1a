//! Training. `docs/training.md` describes the loop.

mod adam;
pub mod fit;
pub mod games;
mod loss;
mod net;
mod samples;
pub mod self_play;
