//! Smart Game Format: FF\[4\] as it is written, and the looser kinds that other programs write.

mod read;
mod tokens;
mod write;

pub(super) use read::read;
pub(super) use tokens::find;
pub(super) use write::write;
