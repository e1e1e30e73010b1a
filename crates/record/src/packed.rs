//! A record as bytes that are quick to write and to read back, however large it is.
//!
//! It carries records between the page, its worker and IndexedDB. Its moves were checked before
//! they were packed, and are not replayed again.

use crate::json::Extra;
use crate::tree::{Notes, Tree};
use crate::{NodeId, Record, code, save};

const MAGIC: &[u8] = b"GBP1";
/// Set in a node's move if a comment and unknown fields follow.
const HAS_NOTES: u16 = 1 << 15;

/// The magic, the number of nodes, the nodes, and a save that holds everything else.
pub fn write(record: &Record) -> Vec<u8> {
    let mut bytes = MAGIC.to_vec();
    bytes.extend((record.node_count() as u32).to_le_bytes());
    for (id, parent, play) in record.tree.iter() {
        let notes = record.tree.notes(id);
        bytes.extend(parent.0.to_le_bytes());
        bytes.extend((code::encode(play) | notes.map_or(0, |_| HAS_NOTES)).to_le_bytes());
        for text in notes.iter().flat_map(|notes| [&notes.comment, &notes.extra.0]) {
            bytes.extend((text.len() as u32).to_le_bytes());
            bytes.extend(text.as_bytes());
        }
    }
    bytes.extend(save::write_around(record, "[]").as_bytes());
    bytes
}

/// `None` if the bytes are not what [`write`] wrote.
pub fn read(bytes: &[u8]) -> Option<Record> {
    let rest = &mut bytes.strip_prefix(MAGIC)?;
    let mut tree = Tree::default();
    for _ in 0..u32::from_le_bytes(take(rest)?) {
        let parent =
            Some(NodeId(u32::from_le_bytes(take(rest)?))).filter(|&id| tree.contains(id))?;
        let play = u16::from_le_bytes(take(rest)?);
        let id = tree.push(parent, code::decode(play & !HAS_NOTES)?);
        if play & HAS_NOTES != 0 {
            tree.set_notes(id, Notes { comment: text(rest)?, extra: Extra(text(rest)?) });
        }
    }
    save::read_around(str::from_utf8(rest).ok()?, tree).ok()
}

fn take<const N: usize>(rest: &mut &[u8]) -> Option<[u8; N]> {
    rest.split_off(..N)?.try_into().ok()
}

fn text(rest: &mut &[u8]) -> Option<String> {
    let length = u32::from_le_bytes(take(rest)?) as usize;
    Some(str::from_utf8(rest.split_off(..length)?).ok()?.to_owned())
}

/// Everything but the nodes, as a save. Undo, redo and browsing change nothing else.
pub fn outline(record: &Record) -> String {
    save::write_around(record, "[]")
}

/// The record as [`outline`] last saw it, or unchanged if the outline does not fit its nodes.
pub fn with_outline(record: Record, outline: &str) -> Record {
    save::read_around(outline, record.tree.clone()).unwrap_or(record)
}

/// Whether the record's save would be longer than about `bytes`. Quick for any record.
pub fn is_over(record: &Record, bytes: usize) -> bool {
    const NODE: usize = 24;
    let notes =
        |id| record.tree.notes(id).map_or(0, |notes| notes.comment.len() + notes.extra.0.len());
    let tags: usize = record.tags.iter().map(|(name, value)| name.len() + value.len()).sum();
    let mut total = record.extra.0.len() + tags + notes(NodeId::ROOT);
    total > bytes
        || record.tree.iter().any(|(id, ..)| {
            total += NODE + notes(id);
            total > bytes
        })
}
