//! RenLib's .lib: a header, then a point and flags for each node of the tree, in pre-order.

mod read;
mod write;

pub(super) use read::{read, read_headerless};
pub(super) use write::write;

pub(super) const MAGIC: &[u8] = b"\xFFRenLib\xFF";
const HEADER_BYTES: usize = 20;
const SIDE: u8 = 15;

const HAS_SIBLING: u8 = 0x80;
const LEAF: u8 = 0x40;
const OLD_COMMENT: u8 = 0x20;
const MARK: u8 = 0x10;
const COMMENT: u8 = 0x08;
const NO_MOVE: u8 = 0x02;
/// Two more bytes of flags follow.
const EXTENDED: u8 = 0x01;
/// In the last of those bytes: a label follows the comment. It is on view before the node's move.
const LABEL: u8 = 0x01;
/// Parts a comment's heading from its body.
const DIVIDER: char = '\u{8}';
