//! The names that other programs have for the rules.

use gobang_rules::Rule;

/// Renju goes by the names of its opening rules too.
const NAMES: [(Rule, &str); 3] = [
    (Rule::Freestyle, "freestyle free-style 无禁 無禁"),
    (
        Rule::Renju,
        "renju rif soos taraguchi tarannikov yamaguchi sakata jonsson 有禁 连珠 連珠 山口 索索夫 塔拉",
    ),
    (Rule::Standard, "standard exact 长连不胜"),
];
/// No name is looked for further into a text than this.
const MAX_CHARS: usize = 1000;

/// The rule behind a name, or behind its number in the Gomocup protocol.
pub(super) fn named(name: &str) -> Option<Rule> {
    let name: String = name.chars().take(MAX_CHARS).map(|c| c.to_ascii_lowercase()).collect();
    let is_named = |words: &str| words.split(' ').any(|word| name.contains(word));
    match &*name {
        "0" => Some(Rule::Freestyle),
        "1" => Some(Rule::Standard),
        "4" | "5" => Some(Rule::Renju),
        _ => NAMES.iter().find(|(_, words)| is_named(words)).map(|found| found.0),
    }
}

/// The rule's name in a title from the ORC server, such as `ana-lin(B) : RIF rule`.
pub(super) fn in_title(title: &str) -> Option<&str> {
    let (players, rule) = title.rsplit_once(':')?;
    let players = players.trim_end();
    (players.ends_with("(B)") || players.ends_with("(W)")).then_some(rule.trim())
}
