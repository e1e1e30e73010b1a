//! Positions written as pictures: `X` black, `O` white, `.` empty, `*` the point in question.

use gobang_rules::{Color, Move, Point, Position, Rule, Setup};

pub struct Diagram {
    pub position: Position,
    pub marked: Point,
}

/// Lays the picture on a 15×15 board with its bottom left corner at `corner`.
pub fn diagram(rule: Rule, to_move: Color, corner: &str, picture: &str) -> Diagram {
    let corner: Point = corner.parse().unwrap();
    let mut setup = Setup::default();
    (setup.rule, setup.first) = (rule, to_move);
    let mut marked = None;
    for (up, line) in picture.trim().lines().rev().enumerate() {
        for (right, cell) in line.split_whitespace().enumerate() {
            let point = corner.offset(right as i8, up as i8).unwrap();
            match cell {
                "X" => setup.stones.push((point, Color::Black)),
                "O" => setup.stones.push((point, Color::White)),
                "*" => marked = Some(point),
                _ => assert_eq!(cell, "."),
            }
        }
    }
    Diagram { position: Position::new(&setup).unwrap(), marked: marked.unwrap() }
}

impl Diagram {
    pub fn play_marked(&self) -> Position {
        let mut position = self.position.clone();
        position.play(Move::Place(self.marked)).unwrap();
        position
    }
}

pub fn point(name: &str) -> Point {
    name.parse().unwrap()
}

pub fn names(points: &[Point]) -> String {
    points.iter().map(Point::to_string).collect::<Vec<_>>().join(" ")
}

/// Plays space-separated moves from `position`.
pub fn after(mut position: Position, moves: &str) -> Position {
    for play in moves.split_whitespace() {
        position.play(play.parse().unwrap()).unwrap();
    }
    position
}
