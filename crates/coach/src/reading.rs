//! What can be read off the board, with no search.

use gobang_rules::{Color, Move, Point, Position, Threat};

/// The position after a move. An illegal one leaves it as it is.
pub fn after(position: &Position, play: Move) -> Position {
    let mut next = position.clone();
    _ = next.play(play);
    next
}

/// The points at which a colour would make five.
pub fn fives(position: &Position, color: Color) -> Vec<Point> {
    let fours = position.threats(color).into_iter().filter(|threat| threat.is_four);
    let mut points: Vec<_> = fours.flat_map(|threat| threat.points).collect();
    points.sort_unstable();
    points.dedup();
    points
}

/// A colour's threats to make an open four.
pub fn threes(position: &Position, color: Color) -> Vec<Threat> {
    position.threats(color).into_iter().filter(|threat| !threat.is_four).collect()
}

/// Whether the side to move may play at a point, and not lose by it.
pub fn is_allowed(position: &Position, point: Point) -> bool {
    position.check(Move::Place(point)).is_ok()
        && (position.to_move() == Color::White || position.fault(point).is_none())
}

/// The points that leave the opponent no way to five or, if it had none, to an open four.
pub fn blocks(position: &Position) -> impl Iterator<Item = Point> {
    let them = !position.to_move();
    let has_four = !fives(position, them).is_empty();
    position.size().points().filter(move |&point| {
        let left = || after(position, Move::Place(point)).threats(them);
        is_allowed(position, point) && left().iter().all(|threat| threat.is_four != has_four)
    })
}
