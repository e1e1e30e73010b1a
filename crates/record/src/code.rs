//! Moves as small numbers, for the forms of a record that are not meant to be read.

use gobang_rules::{Move, Point};

const SIDE: u16 = 20;
const PASS: u16 = SIDE * SIDE;

pub(crate) fn encode(play: Move) -> u16 {
    play.point().map_or(PASS, |point| u16::from(point.row()) * SIDE + u16::from(point.column()))
}

pub(crate) fn decode(code: u16) -> Option<Move> {
    if code == PASS {
        return Some(Move::Pass);
    }
    Point::new((code % SIDE) as u8, (code / SIDE).try_into().ok()?).map(Move::Place)
}
