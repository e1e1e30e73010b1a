//! SGF's syntax, as a flat stream.

use crate::formats::MAX_IDLE;

/// A piece of an SGF file.
pub(super) enum Token<'a> {
    Open,
    Close,
    Node,
    /// A property's name and one of its values, still escaped.
    Value(&'a str, &'a str),
    /// Something that has no place in SGF.
    Junk,
}

pub(super) struct Tokens<'a> {
    pub rest: &'a str,
    /// The property that a further value would belong to.
    name: &'a str,
}

/// Where the first game starts, if this is SGF. Mail headers and the like may come before it.
pub(in crate::formats) fn find(text: &str) -> Option<usize> {
    let first = text.len() - text.trim_start().len();
    text.match_indices('(').map(|found| found.0).take(MAX_IDLE).find(|&start| {
        let inside = text[start + 1..].trim_start();
        match inside.strip_prefix(';') {
            Some(node) => start == first || starts_property(node.trim_start()),
            None => start == first && starts_property(inside),
        }
    })
}

fn split_name(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_alphanumeric).count())
}

fn starts_property(text: &str) -> bool {
    let (name, rest) = split_name(text);
    !name.is_empty() && rest.trim_start().starts_with('[')
}

/// Whether SGF goes on here, rather than a value whose `]` was not escaped.
fn resumes(text: &str) -> bool {
    let text = text.trim_start();
    match text.as_bytes() {
        [] | [b'[' | b';' | b')', ..] => true,
        [b'(', ..] => text[1..].trim_start().starts_with(';'),
        _ => starts_property(text),
    }
}

/// The length of the value at the start of `text`, or `None` if it never ends.
fn value_length(text: &str, is_prose: bool) -> Option<usize> {
    let mut open = 0usize;
    let mut bytes = text.bytes().enumerate();
    while let Some((index, byte)) = bytes.next() {
        match byte {
            b'\\' => _ = bytes.next(),
            b'[' => open += 1,
            b']' => {
                let after = &text[index + 1..];
                let next_bracket = || after.bytes().find(|byte| b"[]".contains(byte));
                if !is_prose || resumes(after) || open == 0 && next_bracket() != Some(b']') {
                    return Some(index);
                }
                open = open.saturating_sub(1);
            }
            _ => {}
        }
    }
    None
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, name: "" }
    }

    fn value(&mut self, text: &'a str) -> Option<Token<'a>> {
        let is_prose = !matches!(self.name, "B" | "W" | "AB" | "AW" | "AE" | "SZ");
        self.rest = "";
        let (value, rest) = text.split_at(value_length(text, is_prose)?);
        self.rest = &rest[1..];
        Some(if self.name.is_empty() { Token::Junk } else { Token::Value(self.name, value) })
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        let text = self.rest.trim_start();
        let (name, after_name) = split_name(text);
        if let Some(value) = after_name.trim_start().strip_prefix('[') {
            if !name.is_empty() {
                self.name = name;
            }
            return self.value(value);
        }
        let first = text.chars().next()?;
        self.name = "";
        self.rest = &text[name.len().max(first.len_utf8())..];
        Some(match first {
            '(' => Token::Open,
            ')' => Token::Close,
            ';' => Token::Node,
            _ => Token::Junk,
        })
    }
}

/// A value as text: escapes undone, soft line breaks removed, and the others made `\n`.
pub(super) fn unescape(value: &str) -> String {
    let mut text = String::with_capacity(value.len());
    let mut chars = value.chars().peekable();
    while let Some(c) = chars.next() {
        let is_escaped = c == '\\';
        match if is_escaped { chars.next() } else { Some(c) } {
            Some(end @ ('\r' | '\n')) => {
                chars.next_if(|&next| end == '\r' && next == '\n');
                text.extend((!is_escaped).then_some('\n'));
            }
            other => text.extend(other),
        }
    }
    text
}
