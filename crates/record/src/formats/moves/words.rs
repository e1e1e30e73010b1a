//! The words that move text is made of.

use std::borrow::Cow;

use gobang_rules::Color;

use crate::Seat;
use crate::formats::draft::Spot;
use crate::formats::encoding::is_blank;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Word<'a> {
    Stone(Spot),
    Pass,
    /// A move's number, and whether a full stop or the like marks it as one.
    Number(usize, bool),
    /// A choice in Swap2.
    Takes(Color),
    /// The winning seat, or a draw.
    Score(Option<Seat>),
    Unknown(&'a str),
}

impl Word<'_> {
    pub fn is_move(self) -> bool {
        matches!(self, Self::Stone(_) | Self::Pass)
    }
}

/// Chinese keyboards type full-width letters, digits and punctuation.
pub(super) fn narrow(line: &str) -> Cow<'_, str> {
    let narrow = |c| match c {
        '！'..='～' => char::from_u32(c as u32 - 0xFEE0).unwrap_or(c),
        '。' => '.',
        '–' | '—' | '−' => '-',
        '“' | '”' => '"',
        _ => c,
    };
    if line.is_ascii() { line.into() } else { line.chars().map(narrow).collect() }
}

/// The first of a line's `[Name "value"]` tags, and the rest of the line.
pub(super) fn tag(line: &str) -> Option<(&str, &str, &str)> {
    let (name, rest) = line.strip_prefix('[')?.split_once(['"', '“'])?;
    let (value, rest) = rest.split_once("\"]").or_else(|| rest.split_once("”]"))?;
    Some((name.trim(), value.trim(), rest.trim_start()))
}

pub(super) fn score(text: &str) -> Option<Option<Seat>> {
    match text {
        "1-0" => Some(Some(Seat::First)),
        "0-1" => Some(Some(Seat::Second)),
        "1/2-1/2" | "0.5-0.5" | "½-½" => Some(None),
        _ => None,
    }
}

/// The words of a line that has been through [`narrow`].
pub(super) fn words(line: &str) -> impl Iterator<Item = Word<'_>> {
    let is_gap = |c| is_blank(c) || matches!(c, ',' | ';' | '|' | '"' | '\'' | '、' | '→');
    line.split(is_gap).filter(|chunk| !chunk.is_empty()).flat_map(|chunk| {
        let whole = whole_word(chunk);
        let mut rest = if whole.is_some() { "" } else { chunk };
        whole.into_iter().chain(std::iter::from_fn(move || piece(&mut rest)))
    })
}

/// The meaning of text between gaps, unless it is a run of pieces such as `1.h8i9`.
fn whole_word(chunk: &str) -> Option<Word<'_>> {
    let is_unknown = || {
        let mut rest = chunk;
        let pieces = std::iter::from_fn(|| piece(&mut rest));
        // A long run with a slip in it is still moves up to the slip; `h2o` is not.
        pieces.take(3).any(|word| matches!(word, Word::Unknown(_)))
    };
    (score(chunk).map(Word::Score))
        .or_else(|| Color::from_name(chunk).map(Word::Takes))
        .or_else(|| is_unknown().then_some(Word::Unknown(chunk)))
}

/// Takes a move or a number off the front of `rest`, or else all of it as unknown.
fn piece<'a>(rest: &mut &'a str) -> Option<Word<'a>> {
    let text = rest.trim_start_matches(['-', '>', '.', '!', '?', '*', '(', ')', '[', ']']);
    let digits = |from: usize| text.bytes().skip(from).take_while(u8::is_ascii_digit).count();
    let (word, length) = match text.bytes().next()?.to_ascii_lowercase() {
        _ if text.get(..4).is_some_and(|start| start.eq_ignore_ascii_case("pass")) => {
            (Word::Pass, 4)
        }
        letter @ b'a'..=b'z' if (1..=2).contains(&digits(1)) => {
            let length = 1 + digits(1);
            let row: i16 = text[1..length].parse().ok()?;
            (Word::Stone(((letter - b'a').into(), row - 1)), length)
        }
        b'0'..=b'9' if digits(0) <= 3 => {
            let (number, after) = text.split_at(digits(0));
            let is_marked = after.starts_with(['.', ')', ':']);
            (Word::Number(number.parse().ok()?, is_marked), number.len() + usize::from(is_marked))
        }
        _ => (Word::Unknown(text), text.len()),
    };
    *rest = &text[length..];
    Some(word)
}
