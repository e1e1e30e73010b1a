//! The mistakes that can be read off the board, with no search.

use gobang_rules::{Move, Outcome, Position};

use crate::reading::{after, blocks, fives, threes};

/// Such a mistake. The output of `gobang review` promises these meanings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    /// The move could have won at once.
    MissedFive,
    /// The opponent had one point that makes five, and it was left open.
    IgnoredFour,
    /// The opponent had no four, but could make an open one. A stone could have stopped that; this
    /// move does not, and is not a four.
    IgnoredThree,
}

impl Slip {
    /// The first of these that fits a move.
    pub fn of(position: &Position, play: Move) -> Option<Self> {
        let (us, next) = (position.to_move(), after(position, play));
        if next.outcome() == Some(Outcome::Five(us)) {
            return None;
        } else if !fives(position, us).is_empty() {
            return Some(Self::MissedFive);
        }
        match fives(position, !us)[..] {
            [point] => (play != Move::Place(point)).then_some(Self::IgnoredFour),
            [] if !threes(position, !us).is_empty() => {
                let is_ignored = !threes(&next, !us).is_empty() && fives(&next, us).is_empty();
                (is_ignored && blocks(position).next().is_some()).then_some(Self::IgnoredThree)
            }
            _ => None,
        }
    }
}
