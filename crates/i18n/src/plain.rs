//! Text that is the same in every language: lists of moves, and names.

use std::fmt::Display;

/// Items with spaces between them.
pub fn spaced(items: impl IntoIterator<Item = impl Display>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}

/// A name made safe to stand in a sentence: one that can turn the text's direction is isolated.
pub fn isolated(name: &str) -> String {
    let turns = |letter| matches!(letter, '\u{590}'..='\u{8ff}' | '\u{200f}'..='\u{2069}' | '\u{fb1d}'..='\u{fefc}' | '\u{10800}'..='\u{1efff}');
    let name = name.trim();
    if !name.contains(turns) {
        return name.into();
    }
    let inner = name.chars().filter(|letter| !('\u{2066}'..='\u{2069}').contains(letter));
    ['\u{2068}'].into_iter().chain(inner).chain(['\u{2069}']).collect()
}

/// As [`isolated`], and cut short enough to leave room for the rest of a line.
pub fn shortened(name: &str) -> String {
    let (name, mut width) = (name.trim(), 0);
    let is_past_end = |letter: char| {
        width += if letter < '\u{1100}' { 1 } else { 2 };
        width > 16
    };
    name.find(is_past_end)
        .map_or_else(|| isolated(name), |end| isolated(&format!("{}…", &name[..end])))
}
