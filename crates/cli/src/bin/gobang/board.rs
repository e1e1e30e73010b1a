//! A game in plain text, for a person.

use gobang_i18n::{Catalogue, Key, Text, spaced};
use gobang_record::{Ending, Record};
use gobang_rules::{Color, Foul, Move, Outcome, Point, Position};

/// The lines that show a game at its head.
pub fn lines(record: &Record, catalogue: &Catalogue) -> Vec<String> {
    let position = record.position_at(record.head());
    let moves = record.moves_to(record.head());
    let forbidden = forbidden(&position);
    let rule = catalogue.say(&position.rule().into());
    let mut lines = vec![format!("{rule} {0}×{0}", position.size().get())];
    for color in Color::ALL {
        let name = record.name(record.seat_of(color));
        if !name.is_empty() {
            let player = Key::CliPlayer
                .with("symbol", symbol(color).to_string())
                .with("color", color)
                .with("name", name);
            lines.push(catalogue.say(&player));
        }
    }
    lines.extend(grid(&position, moves.last().and_then(|play| play.point()), &forbidden));
    if !moves.is_empty() {
        let name = |play: &Move| play.point().map_or(Key::WarningPass.into(), Text::from);
        let list = spaced(moves.iter().map(|play| catalogue.say(&name(play))));
        lines.push(catalogue.say(&Key::CliMoves.with("count", moves.len()).with("moves", list)));
    }
    if !forbidden.is_empty() {
        let list = spaced(forbidden.iter().map(|&point| catalogue.say(&point.into())));
        lines.push(catalogue.say(&Key::CliForbidden.with("points", list)));
    }
    lines.push(catalogue.say(&match record.ending_at(record.head()) {
        Some(ending) => result(ending),
        None => Key::ToMove.with("color", position.to_move()),
    }));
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

fn result(ending: Ending) -> Text {
    let key = match ending {
        Ending::Board(Outcome::Five(_)) => Key::CliFive,
        Ending::Board(Outcome::Forbidden(Foul::Overline)) => Key::CliOverline,
        Ending::Board(Outcome::Forbidden(Foul::DoubleFour)) => Key::CliDoubleFour,
        Ending::Board(Outcome::Forbidden(Foul::DoubleThree)) => Key::CliDoubleThree,
        Ending::Board(Outcome::Full) => Key::CliFull,
        Ending::Board(Outcome::Passes) => Key::CliPasses,
        Ending::Resigned(_) => Key::CliResigned,
        Ending::Time(_) => Key::CliTime,
        _ => Key::CliAgreed,
    };
    let winner = ending.winner().unwrap_or_default();
    key.with("winner", winner).with("loser", !winner)
}
