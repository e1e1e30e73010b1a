//! A game in plain text, for a person.

use gobang_record::{Ending, Record};
use gobang_rules::{Color, Foul, Move, Outcome, Point, Position, Rule};
use gobang_words::{Describe, Language};

use crate::phrases::Phrase;

/// The lines that show a game at its head.
pub fn lines(record: &Record, language: Language) -> Vec<String> {
    let position = record.position_at(record.head());
    let moves = record.moves_to(record.head());
    let forbidden = forbidden(&position);
    let rule = match position.rule() {
        Rule::Standard => Phrase::Standard,
        Rule::Renju => Phrase::Renju,
        _ => Phrase::Freestyle,
    };
    let mut lines = vec![format!("{} {1}×{1}", rule.get(language), position.size().get())];
    for color in Color::ALL {
        let name = record.name(record.seat_of(color));
        if !name.is_empty() {
            lines.push(
                Phrase::Player.with(language, &[&symbol(color), &side(color, language), &name]),
            );
        }
    }
    lines.extend(grid(&position, moves.last().and_then(|play| play.point()), &forbidden));
    if !moves.is_empty() {
        let name = |play: &Move| match play.point() {
            Some(point) => point.describe(language),
            None => Phrase::Pass.describe(language),
        };
        let list: Vec<_> = moves.iter().map(name).collect();
        lines.push(Phrase::Moves.with(language, &[&list.len(), &list.join(" ")]));
    }
    if !forbidden.is_empty() {
        let list: Vec<_> = forbidden.iter().map(|point| point.describe(language)).collect();
        lines.push(Phrase::Forbidden.with(language, &[&list.join(" ")]));
    }
    lines.push(match record.ending_at(record.head()) {
        Some(ending) => result(ending, language),
        None => Phrase::ToMove.with(language, &[&side(position.to_move(), language)]),
    });
    lines
}

/// Black's forbidden points, by column and then by row.
pub fn forbidden(position: &Position) -> Vec<Point> {
    let mut points: Vec<_> = position.forbidden_points().collect();
    points.sort();
    points
}

fn grid(position: &Position, last: Option<Point>, forbidden: &[Point]) -> Vec<String> {
    let size = position.size().get();
    let letters: String = (0..size).flat_map(|column| [' ', char::from(b'A' + column)]).collect();
    let mut lines = vec![format!("   {letters}")];
    for row in (0..size).rev() {
        let mut cells = vec![' '; usize::from(size) * 2 + 1];
        for point in (0..size).filter_map(|column| Point::new(column, row)) {
            let at = usize::from(point.column()) * 2 + 1;
            let empty = if forbidden.contains(&point) { '!' } else { '.' };
            cells[at] = position.stone(point).map_or(empty, symbol);
            if last == Some(point) {
                (cells[at - 1], cells[at + 1]) = ('(', ')');
            }
        }
        lines.push(format!("{0:>3}{1}{0}", row + 1, String::from_iter(cells)));
    }
    lines.push(lines[0].clone());
    lines
}

fn symbol(color: Color) -> char {
    if color == Color::Black { 'X' } else { 'O' }
}

fn side(color: Color, language: Language) -> &'static str {
    if color == Color::Black { Phrase::Black } else { Phrase::White }.get(language)
}

fn result(ending: Ending, language: Language) -> String {
    let phrase = match ending {
        Ending::Board(Outcome::Five(_)) => Phrase::Five,
        Ending::Board(Outcome::Forbidden(Foul::Overline)) => Phrase::Overline,
        Ending::Board(Outcome::Forbidden(Foul::DoubleFour)) => Phrase::DoubleFour,
        Ending::Board(Outcome::Forbidden(Foul::DoubleThree)) => Phrase::DoubleThree,
        Ending::Board(Outcome::Full) => Phrase::Full,
        Ending::Board(Outcome::Passes) => Phrase::Passes,
        Ending::Resigned(_) => Phrase::Resigned,
        Ending::Time(_) => Phrase::Time,
        _ => Phrase::Agreed,
    };
    let winner = ending.winner().unwrap_or_default();
    phrase.with(language, &[&side(winner, language), &side(!winner, language)])
}
