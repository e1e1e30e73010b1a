//! The record of China's computer games contest:
//! `{[C5][first team][second team][result][date and place][event];B(H,8);W(I,9)}`.

use gobang_rules::{Color, Rule};

use super::Detail::{self, Comments, Labels, Swap2, Variations};
use super::draft::{Draft, Entry, Verdict};
use super::games::{Games, Job};
use super::lines::{self, is_blank, narrow};
use super::{Format, MAX_IDLE, Reading, Warning, WriteError, Written, export};
use crate::{Ending, NodeId, ReadError, Record};

const FIELDS: usize = 5;
/// The longest that a move can be, with its mark and any spaces.
const MAX_MOVE_BYTES: usize = 100;

/// What follows the signature, if the text starts with that.
fn after_signature(text: &str) -> Option<&str> {
    let inside = text.strip_prefix('{')?.trim_start_matches(is_blank);
    let (signature, rest) = inside.split_at_checked(4)?;
    signature.eq_ignore_ascii_case("[C5]").then_some(rest)
}

pub(super) fn fits(text: &str) -> bool {
    lines::top(text).any(|line| after_signature(line).is_some())
}

pub(super) fn read(text: &str, job: &Job) -> Result<Reading, ReadError> {
    let (mut games, mut rest, mut skipped) = (Games::new(Format::C5, job), text, None);
    let mut next_game = |rest: &'_ str| {
        let start = rest
            .match_indices('{')
            .map(|found| found.0)
            .take(MAX_IDLE)
            .find(|&at| after_signature(&rest[at..]).is_some());
        let gap = rest[..start.unwrap_or(rest.len())].trim_start_matches(is_blank);
        if skipped.is_none() && !gap.is_empty() {
            let gap_at = text.len() - rest.trim_start_matches(is_blank).len();
            skipped = Some(1 + lines::breaks(&text[..gap_at]));
        }
        start
    };
    while let Some(body) = next_game(rest).and_then(|start| after_signature(&rest[start..])) {
        rest = body;
        games.add(read_game(&mut rest)?)?;
    }
    if let Some(draft) = &mut games.wanted {
        draft.warnings.extend(skipped.map(Warning::Skipped));
    }
    games.into_reading()
}

/// Takes a game off the front of `rest`, from after its signature.
fn read_game(rest: &mut &str) -> Result<Draft, ReadError> {
    let [black, white, result, date, event] = [(); FIELDS].map(|()| field(rest).unwrap_or(""));
    let mut draft = Draft::default();
    (draft.size, draft.rule) = (Some(15), Rule::Renju.name().into());
    draft.names = [black, white].map(str::to_owned);
    draft.verdict = verdict(result);
    draft.entitle(date);
    draft.entitle(event);

    let (moves, after) = rest.split_at(rest.find(['}', '{']).unwrap_or(rest.len()));
    draft.warnings.extend((!after.starts_with('}')).then_some(Warning::CutOff));
    *rest = after.strip_prefix('}').unwrap_or(after);
    for (count, piece) in moves.split([';', '；', '\n', '\r']).enumerate() {
        if count > MAX_IDLE + draft.steps.len() {
            return Err(ReadError::Foreign);
        }
        let piece = piece.trim_matches(is_blank);
        if !piece.is_empty() {
            let (entry, color) = stone(piece).unwrap_or_else(|| (Entry::unreadable(piece), None));
            draft.push(draft.last(), entry, color)?;
        }
    }
    Ok(draft)
}

/// Takes a text in brackets off the front.
fn field<'a>(rest: &mut &'a str) -> Option<&'a str> {
    let (value, after) = rest.trim_start_matches(is_blank).strip_prefix('[')?.split_once(']')?;
    *rest = after;
    Some(value.trim())
}

fn verdict(result: &str) -> Option<Verdict> {
    match result {
        "先手胜" | "黑胜" | "黑方胜" => Some(Verdict::Won(Color::Black)),
        "后手胜" | "白胜" | "白方胜" => Some(Verdict::Won(Color::White)),
        "和棋" | "平局" | "平手" => Some(Verdict::Ended(Ending::Agreed)),
        _ => None,
    }
}

/// `B(H,8)`, which a judgement such as `MARK[1]` may follow.
fn stone(piece: &str) -> Option<(Entry, Option<Color>)> {
    let piece = narrow(Some(piece).filter(|it| it.len() <= MAX_MOVE_BYTES)?);
    let piece = piece.replace(is_blank, "").to_ascii_lowercase();
    let (color, place) = piece.split_once('(')?;
    let (place, mark) = place.split_once(')')?;
    let (column, row) = place.split_once(',')?;
    let color = match color {
        "b" => Color::Black,
        "w" => Color::White,
        _ => return None,
    };
    let (&[column @ b'a'..=b'z'], row) = (column.as_bytes(), row.parse::<u8>().ok()?) else {
        return None;
    };
    let entry = Entry::Stone(((column - b'a').into(), i16::from(row) - 1));
    (mark.is_empty() || mark.starts_with("mark")).then_some((entry, Some(color)))
}

/// The date and the event, where the first line of a record's comment is a title with a date.
fn date_and_event(comment: &str) -> Option<(&str, String)> {
    let is_date = |part: &&str| part.bytes().take(4).filter(u8::is_ascii_digit).count() == 4;
    let mut parts: Vec<_> = comment.lines().next()?.split(" · ").collect();
    let date = parts.remove(parts.iter().position(is_date)?);
    Some((date, parts.join(" ")))
}

pub(super) fn write(record: &Record) -> Result<Written, WriteError> {
    let mut warnings = Vec::from_iter(export::renlib_start(record)?);
    let (setup, comment) = (record.setup(), record.comment(NodeId::ROOT));
    let title = date_and_event(comment);
    let mut untitled = record.clone();
    if title.is_some() {
        untitled.set_comment(NodeId::ROOT, comment.split_once('\n').map_or("", |it| it.1));
    }
    warnings.extend((setup.rule != Rule::Renju).then_some(Warning::LeftOut(Detail::Rule)));
    warnings.extend(export::left_out(&untitled, &[Comments, Labels, Variations, Swap2]));

    let ending = record.ending_at(record.line().pop().unwrap_or_default());
    let stated = record.stated_winner().filter(|_| record.line().last() == Some(&record.head()));
    let result = match ending.map(Ending::winner).or(stated.map(Some)) {
        Some(Some(winner)) if winner == setup.first => "先手胜",
        Some(Some(_)) => "后手胜",
        Some(None) => "和棋",
        None => "未完",
    };
    let is_told = matches!(ending, Some(Ending::Resigned(_) | Ending::Time(_)));
    warnings.extend(is_told.then_some(Warning::LeftOut(Detail::Reason)));
    let [first, second] = [setup.first, !setup.first].map(|color| export::name(record, color));
    warnings.extend(title.is_none().then_some(Warning::Undated));
    let (date, event) = title.unwrap_or_default();
    let mut file = String::from("{[C5]");
    for field in [&first, &second, result, date, &event] {
        let plain = field.replace('[', "［").replace(']', "］").replace(char::is_control, " ");
        file += &format!("[{plain}]");
    }
    for (number, play) in (1..).zip(export::line(record)) {
        let point = play.point().ok_or(WriteError::Pass(number))?;
        let (color, column) = (['W', 'B'][number % 2], char::from(b'A' + point.column()));
        file += &format!(";{color}({column},{})", point.row() + 1);
    }
    file += "}";
    Ok(export::written(encoding_rs::GB18030.encode(&file).0, warnings))
}
