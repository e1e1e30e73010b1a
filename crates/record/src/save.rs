//! Gobang's own save file: versioned JSON that a person can read.

use gobang_rules::{Color, Move, Rule, Setup, Size};
use serde::Deserialize;
use serde_json::value::RawValue;

use crate::json::{Fields, Object};
use crate::tree::{NodeId, Notes, Tree};
use crate::{BadMove, MAX_BYTES, MAX_NODES, ReadError, Record, text};

const FORMAT: &str = "gobang";
const VERSION: u32 = 1;

/// Reads a save in UTF-8 or UTF-16, and replays every move through the rules.
pub fn read(bytes: &[u8]) -> Result<Record, ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(ReadError::TooLarge);
    }
    let text = text::decode(bytes).ok_or(ReadError::Foreign)?;
    let mut fields = parse(&text)?;
    check_version(&mut fields)?;

    let mut record = Record::new(read_setup(&mut fields)?)?;
    let nodes = field(&mut fields, "nodes")?.ok_or(ReadError::Field("nodes"))?;
    record.tree = read_tree(nodes)?;
    check_moves(&record)?;

    let main_line_end = record.tree.continuation(NodeId::ROOT).last().unwrap_or_default();
    record.head = read_node_id(&mut fields, "head", &record.tree)?.unwrap_or(main_line_end);
    record.cursor = read_node_id(&mut fields, "cursor", &record.tree)?.unwrap_or(record.head);
    record.extra = fields.rest();
    if record.head != NodeId::ROOT
        && !record.tree.continuation(NodeId::ROOT).any(|id| id == record.head)
    {
        record.rebuild(record.head, &[]);
    }
    Ok(record)
}

fn parse(text: &str) -> Result<Fields<'_>, ReadError> {
    let start = text.trim_start();
    if start.is_empty() {
        return Err(ReadError::Empty);
    }
    if !start.starts_with('{') {
        return Err(ReadError::Foreign);
    }
    serde_json::from_str(text).map_err(|error| match error {
        _ if error.is_eof() => ReadError::CutOff,
        _ if text.contains(FORMAT) => ReadError::Syntax(error.line()),
        _ => ReadError::Foreign,
    })
}

fn field<'a, T: Deserialize<'a>>(
    fields: &mut Fields<'a>,
    name: &'static str,
) -> Result<Option<T>, ReadError> {
    fields.take(name).map_err(|_| ReadError::Field(name))
}

/// A field that holds one of a few words.
fn word<T>(
    fields: &mut Fields<'_>,
    name: &'static str,
    meaning: fn(&str) -> Option<T>,
) -> Result<Option<T>, ReadError> {
    let word: Option<String> = field(fields, name)?;
    word.map(|word| meaning(word.trim()).ok_or(ReadError::Field(name))).transpose()
}

fn check_version(fields: &mut Fields<'_>) -> Result<(), ReadError> {
    if word(fields, "format", |word| Some(word.eq_ignore_ascii_case(FORMAT))) != Ok(Some(true)) {
        return Err(ReadError::Foreign);
    }
    match field(fields, "version")? {
        Some(VERSION) => Ok(()),
        Some(0) | None => Err(ReadError::Field("version")),
        Some(newer) => Err(ReadError::Newer(newer)),
    }
}

fn read_setup(fields: &mut Fields<'_>) -> Result<Setup, ReadError> {
    let mut setup = Setup::default();
    if let Some(lines) = field::<u32>(fields, "size")? {
        setup.size = lines.try_into().ok().and_then(Size::new).ok_or(ReadError::Field("size"))?;
    }
    setup.rule = word(fields, "rule", Rule::from_name)?.unwrap_or_default();
    setup.first = word(fields, "first", Color::from_name)?.unwrap_or_default();
    Ok(setup)
}

fn read_tree(nodes: Vec<&RawValue>) -> Result<Tree, ReadError> {
    if nodes.len() > MAX_NODES {
        return Err(ReadError::TooManyNodes);
    }
    let mut tree = Tree::default();
    for (before, node) in (0..).zip(nodes) {
        read_node(&mut tree, before, node).map_err(|error| {
            let name = if let ReadError::Field(name) = error { name } else { "play" };
            ReadError::NodeField(before as usize + 1, name)
        })?;
    }
    Ok(tree)
}

fn read_node(tree: &mut Tree, before: u32, node: &RawValue) -> Result<(), ReadError> {
    let mut fields = parse(node.get())?;
    let play: Move =
        word(&mut fields, "play", |word| word.parse().ok())?.ok_or(ReadError::Field("play"))?;
    let parent = read_node_id(&mut fields, "parent", tree)?.unwrap_or(NodeId(before));
    let comment = field(&mut fields, "comment")?.unwrap_or_default();
    let id = tree.push(parent, play);
    tree.set_notes(id, Notes { comment, extra: fields.rest() });
    Ok(())
}

fn read_node_id(
    fields: &mut Fields<'_>,
    name: &'static str,
    tree: &Tree,
) -> Result<Option<NodeId>, ReadError> {
    match field(fields, name)?.map(NodeId) {
        Some(id) if id.index() > tree.len() => Err(ReadError::Field(name)),
        id => Ok(id),
    }
}

fn check_moves(record: &Record) -> Result<(), BadMove> {
    let mut first = None;
    record.replay(&mut |id, number, cause| {
        let text = record.tree.play(id).unwrap_or(Move::Pass).to_string();
        first.get_or_insert(BadMove { number, text, cause });
    });
    first.map_or(Ok(()), Err)
}

/// Writes a save, with every unknown field that the record was read with.
pub fn write(record: &Record) -> String {
    let setup = record.setup();
    let mut save = Object::default();
    save.break_line();
    save.text("format", FORMAT);
    save.raw("version", &VERSION);
    save.break_line();
    save.raw("size", &setup.size.get());
    save.text("rule", setup.rule.name());
    save.text("first", setup.first.name());
    save.break_line();
    save.extra(&record.extra);
    save.break_line();
    save.raw("nodes", &write_nodes(&record.tree));
    save.break_line();
    save.raw("head", &record.head.0);
    save.raw("cursor", &record.cursor.0);
    save.finish() + "\n"
}

fn write_nodes(tree: &Tree) -> String {
    let mut list = String::from("[");
    for (id, parent, play) in tree.iter() {
        let mut node = Object::default();
        if parent.0 + 1 != id.0 {
            node.raw("parent", &parent.0);
        }
        node.text("play", &play.to_string());
        if let Some(notes) = tree.notes(id) {
            if !notes.comment.is_empty() {
                node.text("comment", &notes.comment);
            }
            node.extra(&notes.extra);
        }
        list += if id.0 == 1 { "\n    " } else { ",\n    " };
        list += &node.finish();
    }
    list + if tree.len() == 0 { "]" } else { "\n  ]" }
}
