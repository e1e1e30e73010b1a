use gobang_rules::{Move, Point};

use super::{
    COMMENT, DIVIDER, EXTENDED, HAS_SIBLING, HEADER_BYTES, LABEL, LEAF, MAGIC, NO_MOVE, SIDE,
};
use crate::formats::Detail::{Ending, Head, Names, Rule, Swap2, Undone};
use crate::formats::{WriteError, Written, export};
use crate::{NodeId, Record};

const VERSION: [u8; 2] = [3, 4];

/// A node of the library: one of the record's, or a label where no move is recorded.
#[derive(Default)]
struct Item {
    node: Option<NodeId>,
    point: Option<Point>,
    label: Option<String>,
    has_sibling: bool,
}

pub(in crate::formats) fn write(record: &Record) -> Result<Written, WriteError> {
    let swapped = export::renlib_start(record)?;
    let mut bytes = [MAGIC, &VERSION].concat();
    bytes.resize(HEADER_BYTES, 0xFF);
    let undone = record.undone_branch();
    let mut pending = vec![Item { node: Some(NodeId::ROOT), ..Item::default() }];
    while let Some(Item { node, point, label, has_sibling }) = pending.pop() {
        let children = node.map(|node| children(record, node, undone)).unwrap_or_default();
        let comment = node.map_or("", |node| record.comment(node));
        let flag = |is_set: bool, flag: u8| if is_set { flag } else { 0 };
        bytes.push(point.map_or(0, |point| (SIDE - 1 - point.row()) * 16 + point.column() + 1));
        bytes.push(
            flag(has_sibling, HAS_SIBLING)
                | flag(children.is_empty(), LEAF)
                | flag(!comment.is_empty(), COMMENT)
                | flag(node.is_none(), NO_MOVE)
                | flag(label.is_some(), EXTENDED),
        );
        if label.is_some() {
            bytes.extend([0, LABEL]);
        }
        if !comment.is_empty() {
            write_comment(&mut bytes, comment);
        }
        if let Some(label) = label {
            write_string(&mut bytes, &label);
        }
        pending.extend(children.into_iter().rev());
    }
    let lost = export::left_out(record, &[Rule, Names, Undone, Head, Ending, Swap2]);
    Ok(export::written(bytes, swapped.into_iter().chain(lost)))
}

/// A node's moves, each with the label on its point, and then its other labels.
fn children(record: &Record, node: NodeId, undone: Option<NodeId>) -> Vec<Item> {
    let mut labels = record.labels(node);
    let mut items = Vec::new();
    for child in record.children(node).take_while(|&child| Some(child) != undone) {
        let point = record.move_at(child).and_then(Move::point);
        let place = labels.iter().position(|label| Some(label.0) == point);
        let label = place.map(|place| labels.remove(place).1);
        items.push(Item { node: Some(child), point, label, has_sibling: true });
    }
    for (point, text) in labels {
        items.push(Item { node: None, point: Some(point), label: Some(text), has_sibling: true });
    }
    if let Some(last) = items.last_mut() {
        last.has_sibling = false;
    }
    items
}

/// One line is a heading; more are a body.
fn write_comment(bytes: &mut Vec<u8>, comment: &str) {
    let text = comment.replace(DIVIDER, " ").replace("\r\n", "\n").replace('\n', "\r\n");
    bytes.extend(text.contains('\n').then_some(DIVIDER as u8));
    write_string(bytes, &text);
}

fn write_string(bytes: &mut Vec<u8>, text: &str) {
    bytes.extend(text.replace('\0', " ").as_bytes());
    bytes.resize((bytes.len() + 1).next_multiple_of(2), 0);
}
