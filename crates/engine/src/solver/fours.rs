//! Wins by continuous fours. Lengths count the attacker's moves, the five included.

use super::Length;
use crate::board::{Board, Pattern, Set, Square, Threat, Verdict};
use crate::limits::Budget;

const SLOTS: usize = 1 << 16;

/// A search for a run of fours by the side to move.
pub struct Fours {
    /// Positions with no win, and the greatest length for which that is known.
    barren: Vec<(u64, Length)>,
    /// The win that was found last: each four and its block, and the move that cannot be answered.
    pub line: Vec<Square>,
}

/// Which fours are tried.
#[derive(Clone, Copy)]
pub enum Scope {
    All,
    /// After the first, only those in line with an earlier one. This misses few wins, and is quick.
    Connected,
}

impl Fours {
    pub fn new() -> Self {
        Self { barren: vec![(0, 0); SLOTS], line: Vec::new() }
    }

    /// The length of a win within `limit`, if there is one.
    pub fn find(
        &mut self,
        board: &mut Board,
        budget: &mut Budget,
        scope: Scope,
        limit: Length,
    ) -> Option<Length> {
        self.line.clear();
        let length = self.attack(board, budget, (scope, None), limit);
        self.line.reverse();
        length
    }

    /// As [`find`](Self::find), and the shortest such win that the budget allows.
    pub fn shortest(
        &mut self,
        board: &mut Board,
        budget: &mut Budget,
        scope: Scope,
        limit: Length,
    ) -> Option<Length> {
        let mut length = self.find(board, budget, scope, limit)?;
        let mut line = self.line.clone();
        while let Some(shorter) = self.find(board, budget, scope, length - 1) {
            (length, line) = (shorter, self.line.clone());
        }
        self.line = line;
        Some(length)
    }

    fn attack(
        &mut self,
        board: &mut Board,
        budget: &mut Budget,
        (scope, reach): (Scope, Option<Set>),
        limit: Length,
    ) -> Option<Length> {
        let us = board.to_move();
        let fours = match board.verdict() {
            Verdict::Wins(square, plies) => {
                let length = Some(plies as Length / 2 + 1).filter(|&length| length <= limit)?;
                self.line.push(square);
                return Some(length);
            }
            Verdict::Loses => return None,
            Verdict::MustBlock(block) => board.fours(us) & Set::from_iter([block]),
            Verdict::Open => reach.map_or(board.fours(us), |reach| reach & board.fours(us)),
        };
        let key = board.hash() ^ scope as u64 ^ u64::from(reach.is_some()) << 1;
        let slot = (key >> 32) as usize % SLOTS;
        if limit < 2
            || fours.is_empty()
            || self.barren[slot].0 == key && self.barren[slot].1 >= limit
        {
            return None;
        }
        for threats in [
            Threat::FourThree..=Threat::OpenFour,
            Threat::FourPlus..=Threat::FourPlus,
            Threat::Four..=Threat::Four,
        ] {
            for four in fours {
                if !threats.contains(&board.threat(four, us))
                    || board.is_forbidden(four, us)
                    || budget.is_spent
                {
                    continue;
                }
                let reach = matches!(scope, Scope::Connected)
                    .then(|| reach.unwrap_or_default() | board.in_line(four));
                budget.spend();
                board.play(four);
                let length = self.defend(board, budget, (scope, reach), limit - 1);
                board.undo();
                if let Some(length) = length {
                    self.line.push(four);
                    return Some(length + 1);
                }
            }
        }
        if !budget.is_spent {
            self.barren[slot] = (key, limit);
        }
        None
    }

    fn defend(
        &mut self,
        board: &mut Board,
        budget: &mut Budget,
        scope: (Scope, Option<Set>),
        limit: Length,
    ) -> Option<Length> {
        match board.verdict() {
            Verdict::Loses => Some(1),
            Verdict::MustBlock(block) if limit > 1 => {
                budget.spend();
                board.play(block);
                let length = self.attack(board, budget, scope, limit);
                board.undo();
                length.inspect(|_| self.line.push(block))
            }
            _ => None,
        }
    }

    /// Every square where one more stone of the defender's might spoil the win that was found last:
    /// on the line, or where it would make a four with the blocks. Where the win turns on what Renju
    /// forbids, a stone anywhere might.
    pub fn zone(&self, board: &mut Board) -> Set {
        let (us, everywhere) = (board.to_move(), board.empty());
        let (mut zone, mut is_delicate) = (Set::default(), false);
        for (index, &square) in self.line.iter().enumerate() {
            zone.insert(square);
            if board.to_move() == us {
                zone = zone | board.fours(!us);
                is_delicate |= board.is_delicate(square, us);
            }
            if index + 1 == self.line.len() {
                zone = zone | board.blocks(square, us, Pattern::Four);
                is_delicate |= board.threat(square, us) < Threat::OpenFour;
            }
            board.play(square);
        }
        self.line.iter().for_each(|_| board.undo());
        if is_delicate { everywhere } else { zone }
    }
}
