//! Gobang's own saves and links, read with the same overrides and leniency as any other file.

use gobang_rules::{Color, Rule};

use super::judge::{self, Flaws};
use super::{Format, GameSummary, Options, Reading, Warning};
use crate::json::Fields;
use crate::{ReadError, Record, link, save};

pub(super) fn read_save(text: &str, options: &Options) -> Result<Reading, ReadError> {
    let record = save::read_unchecked(text)?;
    let rule = record.setup().rule;
    let is_named = rule != Rule::default() || names_rule(text);
    finish(record, is_named.then_some(rule), Format::Json, options)
}

fn names_rule(save: &str) -> bool {
    serde_json::from_str::<Fields<'_>>(save)
        .is_ok_and(|mut fields| matches!(fields.take::<String>("rule"), Ok(Some(_))))
}

/// The text from the first link's fragment on.
pub(super) fn find_link(text: &str) -> Option<&str> {
    text.split('#').skip(1).find(|fragment| {
        let version = fragment.strip_prefix(link::PREFIX).and_then(|rest| rest.bytes().next());
        version.is_some_and(|version| version.is_ascii_digit())
    })
}

pub(super) fn read_link(fragment: &str, options: &Options) -> Result<Reading, ReadError> {
    let record = link::read(fragment)?;
    let rule = record.setup().rule;
    finish(record, Some(rule), Format::Text, options)
}

fn finish(
    mut record: Record,
    rule: Option<Rule>,
    format: Format,
    options: &Options,
) -> Result<Reading, ReadError> {
    if options.game > 0 {
        return Err(ReadError::NoSuchGame(1));
    }
    let [black, white] = Color::ALL.map(|color| record.name(record.seat_of(color)).to_owned());
    let moves = record.path(record.head).len();
    let games = vec![GameSummary { black, white, title: String::new(), moves }];

    let mut setup = record.setup().clone();
    setup.size = options.size.unwrap_or(setup.size);
    let rule = options.rule.or(rule);
    let cuts = judge::settle(&mut record, setup, rule, &Flaws::new())?;
    let assumed = rule.is_none().then_some(Warning::RuleAssumed(record.setup().rule));
    Ok(Reading { record, format, warnings: assumed.into_iter().chain(cuts).collect(), games })
}
