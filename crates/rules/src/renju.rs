//! What Renju forbids Black.

use crate::Color::Black;
use crate::Point;
use crate::board::{Board, Direction, Row};

/// A move that loses for Black under Renju, unless it also makes exactly five.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Foul {
    /// Six or more in a row.
    Overline,
    /// Two fours at once. They may share a line.
    DoubleFour,
    /// Two threes at once, each of which a legal move can turn into an open four.
    DoubleThree,
}

/// A foul, and the stones that make it one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// The kind of foul. Of several, the first in the order of [`Foul`].
    pub foul: Foul,
    /// The stones of each overline, four or three, in order along its line, the move included.
    pub shapes: Vec<Vec<Point>>,
}

/// What is wrong with a black stone at `point`, whether or not it stands there already.
pub(crate) fn fault(board: &Board, point: Point) -> Option<Fault> {
    if !is_crowded(board, point) || makes_five(board, point) {
        return None;
    }
    let found = |foul, shapes| Some(Fault { foul, shapes });
    let overlines = board.overlines(point, Black);
    if !overlines.is_empty() {
        return found(Foul::Overline, overlines);
    }
    let mut board = board.clone();
    board.set(point, Some(Black));
    let fours = fours(&board, point);
    if fours.len() >= 2 {
        return found(Foul::DoubleFour, fours);
    }
    let threes = double_three(&board, point)?;
    found(Foul::DoubleThree, threes)
}

/// Whether enough black stones are in line with `point` for a foul. Most points stop here.
fn is_crowded(board: &Board, point: Point) -> bool {
    let near = Direction::ALL.map(|direction| {
        within_reach(point, direction).filter(|&near| board.get(near) == Some(Black)).count()
    });
    near.iter().any(|&count| count >= 4) || near.iter().filter(|&&count| count >= 2).count() >= 2
}

/// The other points of a line that can share a five with `point`.
fn within_reach(point: Point, direction: Direction) -> impl Iterator<Item = Point> {
    (-4..=4).filter(|&steps| steps != 0).filter_map(move |steps| direction.step(point, steps))
}

fn makes_five(board: &Board, point: Point) -> bool {
    board.rows(point, Black).any(|row| row.len() == 5)
}

/// Each empty point that would put `point` in a row of exactly `length`, with that row.
fn extensions(
    board: &Board,
    point: Point,
    direction: Direction,
    length: usize,
) -> impl Iterator<Item = (Point, Row)> {
    let gaps = board.row(point, direction, Black).ends().into_iter().flatten();
    gaps.filter(|&gap| board.is_empty(gap))
        .map(move |gap| (gap, board.row(gap, direction, Black)))
        .filter(move |(_, row)| row.len() == length)
}

fn without(row: Row, gap: Point) -> Vec<Point> {
    row.points().filter(|&point| point != gap).collect()
}

fn fours(board: &Board, point: Point) -> Vec<Vec<Point>> {
    let mut fours = Vec::new();
    for direction in Direction::ALL {
        for (gap, five) in extensions(board, point, direction, 5) {
            // An open four has two ways to five, but is one four.
            let four = without(five, gap);
            if fours.last() != Some(&four) {
                fours.push(four);
            }
        }
    }
    fours
}

/// The threes through `point`, if there are two or more.
fn double_three(board: &Board, point: Point) -> Option<Vec<Vec<Point>>> {
    let shapes = Direction::ALL.map(|direction| ways_to_an_open_four(board, point, direction));
    // The recursion is dear, so it waits until the shapes alone make a double three.
    if shapes.iter().filter(|ways| !ways.is_empty()).count() < 2 {
        return None;
    }
    let is_playable = |gap| !makes_five(board, gap) && fault(board, gap).is_none();
    let threes: Vec<_> = shapes
        .into_iter()
        .filter_map(|ways| ways.into_iter().find(|&(gap, _)| is_playable(gap)))
        .map(|(gap, four)| without(four, gap))
        .collect();
    (threes.len() >= 2).then_some(threes)
}

fn ways_to_an_open_four(board: &Board, point: Point, direction: Direction) -> Vec<(Point, Row)> {
    // With the gap still empty, an end makes exactly five unless a black stone lies beyond it.
    let is_open = |four: Row| {
        four.ends().into_iter().zip([-1, 1]).all(|(end, outwards)| {
            end.is_some_and(|end| {
                let beyond = direction.step(end, outwards).and_then(|beyond| board.get(beyond));
                board.is_empty(end) && beyond != Some(Black)
            })
        })
    };
    extensions(board, point, direction, 4).filter(|&(_, four)| is_open(four)).collect()
}
