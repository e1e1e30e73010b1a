//! Games of five in a row as trees of moves, and their files.
//!
//! ```
//! use gobang_record::{Record, save};
//!
//! let mut record = Record::default();
//! record.play("h8".parse()?)?;
//! record.play("i9".parse()?)?;
//! record.undo();
//!
//! let mut again = save::read(save::write(&record).as_bytes())?;
//! assert!(again.redo());
//! assert_eq!(again.position().stones().count(), 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod error;
mod json;
mod record;
pub mod save;
mod text;
mod tree;

pub use error::{BadMove, MAX_BYTES, MAX_NODES, ReadError};
pub use record::Record;
pub use tree::NodeId;
