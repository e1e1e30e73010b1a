//! A position drawn in text: a row to a line, the top row first.

use gobang_rules::{Color, Size};

use super::draft::Draft;
use super::lines::{self, is_blank, narrow};
use super::{Format, Options, Reading, Warning};
use crate::ReadError;

const EMPTY: &str = ".-+_,!·・•十┼╋┌┐└┘├┤┬┴┏┓┗┛┠┨┯┷⋅∙";
const BLACK: &str = "●⚫@#*黑";
const WHITE: &str = "○⚪◯〇白";
/// What may stand among the points: frames, and brackets round the last move.
const ORNAMENTS: &str = "|│─━[]()<>\u{fe0f}";
/// Fewer rows, or fewer points in one, are no diagram.
const FEWEST: usize = 5;
const MAX_LINE_BYTES: usize = 400;
/// A diagram starts within so many lines.
const MAX_LINES: usize = 200;

struct Row {
    /// The number of its line.
    line: usize,
    /// Each point's sign, or `None` where it is empty.
    points: Vec<Option<char>>,
}

impl Row {
    fn parse((line, text): (usize, &str)) -> Option<Self> {
        let text = narrow(Some(text).filter(|it| it.len() <= MAX_LINE_BYTES)?);
        let inside =
            text.trim_matches(|c: char| c.is_ascii_digit() || ":>".contains(c) || is_blank(c));
        let point = |sign| match sign {
            _ if EMPTY.contains(sign) => Some(None),
            'x' | 'X' | 'o' | 'O' => Some(Some(sign)),
            _ => (BLACK.contains(sign) || WHITE.contains(sign)).then_some(Some(sign)),
        };
        let signs = inside.chars().filter(|&c| !is_blank(c) && !ORNAMENTS.contains(c));
        let points: Vec<_> = signs.map(point).collect::<Option<_>>()?;
        (points.len() >= FEWEST).then_some(Self { line, points })
    }

    fn is_empty(&self) -> bool {
        self.points.iter().all(Option::is_none)
    }
}

/// A filled sign is Black. Of the letters, programs take `X` for Black in capitals, and `o` in lower case.
fn black_sign(signs: &[char]) -> char {
    let find = |set: &str| signs.iter().copied().find(|&sign| set.contains(sign));
    let beside_hollow = || find(WHITE).map(|_| find("Xx").unwrap_or('●'));
    let by_case = if find("XO").is_some() { find("Xx").unwrap_or('X') } else { 'o' };
    find(BLACK).or_else(beside_hollow).unwrap_or(by_case)
}

pub(super) fn read(text: &str, options: &Options) -> Option<Result<Reading, ReadError>> {
    let lines: Vec<_> = lines::lines(text).take(MAX_LINES).map(Row::parse).collect();
    let mut runs = lines.split(Option::is_none).filter(|run| run.len() >= FEWEST);
    let rows: Vec<_> = runs.next()?.iter().flatten().collect();
    let others = runs.next().into_iter().flatten().flatten();
    let skipped = others.map(|row| Warning::Skipped(row.line)).next();
    Some(position(&rows, options).and_then(|mut draft| {
        draft.warnings.extend(skipped);
        draft.first = turn(text);
        draft.into_reading(Format::Diagram, options)
    }))
}

/// The colour to move, where the words round a diagram name one and not the other.
fn turn(text: &str) -> Option<Color> {
    const PHRASES: [[&str; 5]; 2] = [
        ["black to move", "black to play", "黑先", "黑方先", "轮到黑"],
        ["white to move", "white to play", "白先", "白方先", "轮到白"],
    ];
    let lines = lines::lines(text).take(MAX_LINES).filter(|line| line.1.len() <= MAX_LINE_BYTES);
    let words: String = lines.map(|line| line.1.to_ascii_lowercase()).collect();
    match PHRASES.map(|phrases| phrases.iter().any(|phrase| words.contains(phrase))) {
        [true, false] => Some(Color::Black),
        [false, true] => Some(Color::White),
        _ => None,
    }
}

fn position(mut rows: &[&Row], options: &Options) -> Result<Draft, ReadError> {
    let as_wide =
        |row: &&&Row| rows.iter().filter(|it| it.points.len() == row.points.len()).count();
    let width = rows.iter().max_by_key(as_wide).map_or(0, |row| row.points.len());
    // A frame's top and bottom look like empty rows.
    if let [top, inside @ .., bottom] = rows
        && top.is_empty()
        && bottom.is_empty()
        && inside.len() == width
    {
        rows = inside;
    }
    if let Some(row) = rows.iter().find(|row| row.points.len() != width) {
        return Err(ReadError::Syntax(row.line));
    } else if rows.len() != width {
        return Err(ReadError::NotSquare(rows.len(), width));
    }
    let size = u8::try_from(width).ok().and_then(Size::new).ok_or(ReadError::Field("size"))?;

    let signs: Vec<_> = rows.iter().flat_map(|row| &row.points).flatten().copied().collect();
    let (black, mut white) = (black_sign(&signs), None);
    let mut draft = Draft::default();
    (draft.size, draft.rows_run_down) = (Some(size.get()), true);
    for (down, row) in (0..).zip(rows) {
        for (across, sign) in (0..).zip(&row.points).filter_map(|(at, &sign)| Some((at, sign?))) {
            let color = match sign {
                _ if sign.eq_ignore_ascii_case(&black) => Color::Black,
                _ if sign.eq_ignore_ascii_case(white.get_or_insert(sign)) => Color::White,
                // A third sign could be anything.
                _ => return Err(ReadError::Syntax(row.line)),
            };
            draft
                .stones
                .push(((across, down), if options.exchange_signs { !color } else { color }));
        }
    }
    let taken = if options.exchange_signs { white } else { signs.first().and(Some(black)) };
    draft.warnings.extend(taken.map(Warning::BlackSign));
    Ok(draft)
}
