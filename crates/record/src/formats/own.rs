//! Gobang's own saves and links, read with the same overrides and leniency as any other file.

use gobang_rules::{Color, Rule};

use super::judge::{self, Flaws};
use super::{Format, GameSummary, MAX_IDLE, Options, Reading, Warning};
use crate::json::Fields;
use crate::{ReadError, Record, link, save};

/// The format's name in the page's backups.
const BACKUP: &str = "\"gobang-backup\"";
/// A word after a lone `#` that is shorter than this is a heading, such as `#g1`. No link is.
const MIN_LINK_BYTES: usize = 12;

pub(super) fn read_save(text: &str, options: &Options) -> Result<Reading, ReadError> {
    let record = save::read_unchecked(text).map_err(|error| match error {
        ReadError::Foreign if text.contains(BACKUP) => ReadError::Backup,
        _ => error,
    })?;
    let rule = record.setup().rule;
    let is_named = rule != Rule::default() || names_rule(text);
    finish(record, is_named.then_some(rule), Format::Json, options)
}

fn names_rule(save: &str) -> bool {
    serde_json::from_str::<Fields<'_>>(save)
        .is_ok_and(|mut fields| matches!(fields.take::<String>("rule"), Ok(Some(_))))
}

/// Each `#` that is followed as in a link: the text before it, and the text after.
fn fragments(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let marks = text.match_indices('#').take(MAX_IDLE);
    marks.map(|(index, _)| (&text[..index], &text[index + 1..])).filter(|(_, fragment)| {
        let version = fragment.strip_prefix(link::PREFIX).and_then(|rest| rest.bytes().next());
        version.is_some_and(|version| version.is_ascii_digit())
    })
}

/// The text from the first link's fragment on.
pub(super) fn find_link(text: &str) -> Option<&str> {
    let is_link = |(address, fragment): &(&str, &str)| {
        let word = fragment.as_bytes().get(..MIN_LINK_BYTES);
        word.is_some_and(|word| word.iter().all(u8::is_ascii_alphanumeric))
            || address.ends_with('/')
            || address.ends_with(".html")
    };
    fragments(text).find(is_link).map(|found| found.1)
}

/// For text that is nothing else: what is wrong with a heading in it, taken as the stub of a link.
pub(super) fn find_stub(text: &str) -> Option<ReadError> {
    link::read(fragments(text).next()?.1).err().map(ReadError::from)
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
