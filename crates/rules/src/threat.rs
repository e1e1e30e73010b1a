//! Fours and open threes, as players see them.

use crate::board::{Board, Direction};
use crate::{Color, Point, Position, Rule};

/// Stones of one colour that must be answered.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Threat {
    /// A four is one move from five. Otherwise this is an open three: one legal move from a four
    /// with both ends free.
    pub is_four: bool,
    /// In order along their line.
    pub stones: Vec<Point>,
    /// Where that move can be made.
    pub points: Vec<Point>,
}

pub(crate) fn threats(position: &Position, board: &Board, color: Color) -> Vec<Threat> {
    let (mut threats, rule) = (Vec::<Threat>::new(), position.rule());
    for gap in board.size().points().filter(|&point| board.is_empty(point)) {
        for direction in Direction::ALL {
            let row = board.row(gap, direction, color);
            let is_four = rule.wins(color, row.len());
            let is_legal = || color == Color::White || position.fault(gap).is_none();
            if is_four || row.len() == 4 && opens(board, rule, color, gap, direction) && is_legal()
            {
                let stones: Vec<_> = row.points().filter(|&point| point != gap).collect();
                // Where an overline wins, one end of an open four may join more stones than the other.
                let within = |few: &[Point], many: &[Point]| few.iter().all(|it| many.contains(it));
                let is_same = |it: &&mut Threat| {
                    it.is_four == is_four
                        && (within(&it.stones, &stones) || within(&stones, &it.stones))
                };
                match threats.iter_mut().find(is_same) {
                    Some(threat) => threat.points.push(gap),
                    None => threats.push(Threat { is_four, stones, points: vec![gap] }),
                }
            }
        }
    }
    threats
}

/// Whether a stone at `gap` makes a row that wins at either end.
fn opens(board: &Board, rule: Rule, color: Color, gap: Point, direction: Direction) -> bool {
    let mut board = board.clone();
    board.set(gap, Some(color));
    let wins =
        |end| board.is_empty(end) && rule.wins(color, board.row(end, direction, color).len());
    board.row(gap, direction, color).ends().into_iter().all(|end| end.is_some_and(wins))
}
