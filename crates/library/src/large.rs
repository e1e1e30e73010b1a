//! A record too large for local storage, as a *body* and a *stub*.
//!
//! The body has the whole record, and is written only when its moves change. The stub has all that
//! has happened since: the record's outline, with its head and cursor, and new comments.

use gobang_record::{NodeId, Record, packed};

const STUB: &str = "large ";
const MAX_SAVE_BYTES: usize = 48 << 10;
/// With more comments than this in the stub, the body is written again.
const MAX_COMMENT_BYTES: usize = 16 << 10;

/// One writing of a body.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Revision {
    /// Both the body and its stub have this.
    number: u32,
    /// The nodes whose comments have changed since.
    commented: Vec<NodeId>,
}

impl Revision {
    /// That of a body that is written now.
    pub fn new(number: u32) -> Self {
        Self { number, commented: Vec::new() }
    }

    /// Whether a text is a stub of this revision.
    pub fn is_of(&self, stub: &str) -> bool {
        parts(stub).is_some_and(|(number, ..)| number == self.number)
    }

    /// Notes a change to the comment on view, unless that is too much for a stub.
    pub fn with_comment(mut self, record: &Record) -> Option<Self> {
        if !self.commented.contains(&record.cursor()) {
            self.commented.push(record.cursor());
        }
        let bytes = |&node: &NodeId| record.comment(node).len() + 3 * record.path(node).len();
        (self.commented.iter().map(bytes).sum::<usize>() <= MAX_COMMENT_BYTES).then_some(self)
    }
}

/// Whether a record is stored this way, rather than as a save.
pub fn is_large(record: &Record) -> bool {
    packed::is_over(record, MAX_SAVE_BYTES)
}

/// A whole record, quick to read.
pub fn body(record: &Record, revision: &Revision) -> Vec<u8> {
    [revision.number.to_le_bytes().as_slice(), &packed::write(record)].concat()
}

/// What a body of this revision lacks.
pub fn stub(record: &Record, revision: &Revision) -> String {
    let comment = |&node: &NodeId| (places(record, node), record.comment(node));
    let comments: Vec<_> = revision.commented.iter().map(comment).collect();
    let comments = serde_json::to_string(&comments).unwrap_or_default();
    format!("{STUB}{} {comments}\n{}", revision.number, packed::outline(record))
}

/// Whether a stored text is a stub.
pub fn is_stub(text: &str) -> bool {
    text.starts_with(STUB)
}

/// A stub's revision, its comments and its outline.
pub(crate) fn parts(stub: &str) -> Option<(u32, &str, &str)> {
    let (head, outline) = stub.strip_prefix(STUB)?.split_once('\n')?;
    let (number, comments) = head.split_once(' ').unwrap_or((head, "[]"));
    Some((number.parse().ok()?, comments, outline))
}

/// The record in a body. If the stub is that body's, it is applied and their revision is returned.
/// Any other stub is older than the body.
pub fn read(body: &[u8], stub: &str) -> Option<(Record, Option<Revision>)> {
    let (number, record) = body.split_first_chunk()?;
    let (number, record) = (u32::from_le_bytes(*number), packed::read(record)?);
    let Some((_, comments, outline)) = parts(stub).filter(|parts| parts.0 == number) else {
        return Some((record, None));
    };
    let (mut record, mut revision) = (packed::with_outline(record, outline), Revision::new(number));
    let comments: Vec<(Vec<usize>, String)> = serde_json::from_str(comments).unwrap_or_default();
    for (places, comment) in comments {
        let step = |node, place| record.children(node).nth(place);
        if let Some(node) = places.into_iter().try_fold(NodeId::ROOT, step) {
            record.set_comment(node, &comment);
            revision.commented.push(node);
        }
    }
    Some((record, Some(revision)))
}

/// The way to a node: each move's place among its alternatives.
fn places(record: &Record, node: NodeId) -> Vec<usize> {
    let place = |node| record.children(record.parent(node)?).position(|child| child == node);
    record.path(node).into_iter().filter_map(place).collect()
}
