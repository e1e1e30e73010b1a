//! RenLib's .lib: a header, then a point and flags for each node of the tree, in pre-order.

use gobang_rules::Move;

use super::Detail::{Ending, Head, Names, Rule, Swap2, Undone};
use super::draft::{Draft, Entry};
use super::{Format, Options, Reading, Warning, WriteError, Written, encoding, export};
use crate::{MAX_NODES, NodeId, ReadError, Record};

pub(super) const MAGIC: &[u8] = b"\xFFRenLib\xFF";
const VERSION: [u8; 2] = [3, 4];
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
/// In the last of those bytes: a label for the board follows the comment.
const LABEL: u8 = 0x01;
/// Parts a comment's heading from its body.
const DIVIDER: char = '\u{8}';

pub(super) fn read(bytes: &[u8], options: &Options) -> Result<Reading, ReadError> {
    let rest = &mut bytes.get(HEADER_BYTES..).ok_or(ReadError::CutOff)?;
    let mut draft = Draft::default();
    draft.size = Some(SIDE);
    // The node that the next one follows, and the nodes that are owed another child.
    let (mut at, mut owed) = (Some(NodeId::ROOT), Vec::new());
    let mut is_first = true;
    while let Some(parent) = at
        && let Some(&[point, flags]) = rest.split_off(..2)
    {
        let is_move = flags & NO_MOVE == 0 && !(is_first && point == 0);
        let node = if is_move { draft.push(parent, entry(point), None)? } else { parent };
        is_first = false;
        if read_notes(rest, flags, node, &mut draft, options).is_none() {
            draft.warn_once(Warning::CutOff);
            *rest = &[];
        }
        if flags & HAS_SIBLING != 0 {
            owed.push(parent);
        }
        if owed.len() > MAX_NODES {
            return Err(ReadError::TooManyNodes);
        }
        at = Some(node);
        if flags & LEAF != 0 {
            draft.head.get_or_insert(node);
            at = owed.pop();
            if at.is_some() && rest.len() < 2 {
                draft.warn_once(Warning::CutOff);
            }
        }
    }
    if !owed.is_empty() || at.is_some() && (draft.head.is_some() || !rest.is_empty()) {
        draft.warn_once(Warning::CutOff);
    } else if rest.len() > 1 {
        draft.warnings.push(Warning::TrailingBytes(rest.len()));
    }
    draft.into_reading(Format::Lib, options)
}

fn entry(point: u8) -> Entry {
    point.checked_sub(1).map_or(Entry::Pass, |index| {
        Entry::Stone(((index % 16).into(), i16::from(SIDE - 1) - i16::from(index / 16)))
    })
}

/// Reads what follows a node's flags. `None` if the file ends first.
fn read_notes(
    rest: &mut &[u8],
    flags: u8,
    node: NodeId,
    draft: &mut Draft,
    options: &Options,
) -> Option<()> {
    let has_label = flags & EXTENDED != 0 && rest.split_off(..2)?[1] & LABEL != 0;
    if flags & (COMMENT | OLD_COMMENT) != 0 {
        let (text, is_guess) = encoding::string(string(rest)?, options);
        let text = text.strip_prefix(DIVIDER).unwrap_or(&text);
        draft.comment(node, &text.replace("\r\n", "\n").replace([DIVIDER, '\r'], "\n"));
        if is_guess {
            draft.warn_once(Warning::Encoding);
        }
    }
    if has_label {
        string(rest)?;
    }
    if has_label || flags & MARK != 0 {
        draft.warn_once(Warning::Marks);
    }
    Some(())
}

/// A string ends at a zero, and is padded to an even length.
fn string<'a>(rest: &mut &'a [u8]) -> Option<&'a [u8]> {
    let length = rest.iter().position(|&byte| byte == 0)?;
    rest.split_off(..(length + 1).next_multiple_of(2).min(rest.len()))?.get(..length)
}

pub(super) fn write(record: &Record) -> Result<Written, WriteError> {
    let swapped = export::renlib_start(record)?;
    let mut bytes = [MAGIC, &VERSION].concat();
    bytes.resize(HEADER_BYTES, 0xFF);
    let undone = record.undone_branch();
    let mut pending = vec![NodeId::ROOT];
    while let Some(node) = pending.pop() {
        let sibling = record.tree.next_sibling(node);
        let child = record.tree.first_child(node).filter(|&child| Some(child) != undone);
        let comment = record.comment(node);
        let point = record.move_at(node).and_then(Move::point);
        bytes.push(point.map_or(0, |point| (SIDE - 1 - point.row()) * 16 + point.column() + 1));
        bytes.push(
            sibling.map_or(0, |_| HAS_SIBLING)
                | child.map_or(LEAF, |_| 0)
                | if comment.is_empty() { 0 } else { COMMENT },
        );
        if !comment.is_empty() {
            write_comment(&mut bytes, comment);
        }
        pending.extend(sibling.into_iter().chain(child));
    }
    let lost = export::left_out(record, &[Rule, Names, Undone, Head, Ending, Swap2]);
    Ok(export::written(bytes, swapped.into_iter().chain(lost)))
}

/// One line is a heading; more are a body.
fn write_comment(bytes: &mut Vec<u8>, comment: &str) {
    let text = comment.replace(['\0', DIVIDER], " ").replace("\r\n", "\n").replace('\n', "\r\n");
    bytes.extend(text.contains('\n').then_some(DIVIDER as u8));
    bytes.extend(text.as_bytes());
    bytes.resize((bytes.len() + 1).next_multiple_of(2), 0);
}
