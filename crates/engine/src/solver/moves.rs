//! The moves that a proof has to look at.

use super::fours::Scope;
use super::{Attack, Length, Prover};
use crate::board::{Set, Square, Threat, Verdict};

/// The longest run of fours that counts as a threat, or that ends a proof at once.
const FOURS_LIMIT: Length = 16;

/// What a first look at a position shows.
pub enum Look {
    /// The attacker wins within this length.
    Won(Length),
    /// The attack has failed.
    Safe,
    /// It depends on these moves, the most promising first. Any other defence loses within this length.
    Open(Vec<Square>, Length),
}

impl Prover<'_> {
    /// A win by fours for the side to move. Short ones have a small zone, so they come first.
    pub(super) fn quick_win(&mut self, limit: Length) -> Option<Length> {
        let mut find =
            |limit| self.fours.find(&mut self.board, &mut self.budget, Scope::Connected, limit);
        find(limit.min(3)).or_else(|| find(limit.min(FOURS_LIMIT)))
    }

    pub(super) fn attacks(&mut self, limit: Length) -> Look {
        if let Some(length) = self.quick_win(limit) {
            return Look::Won(length);
        }
        let us = self.board.to_move();
        let moves = match self.board.verdict() {
            _ if limit < 3 => return Look::Safe,
            Verdict::Wins(..) | Verdict::Loses => return Look::Safe,
            Verdict::MustBlock(block) => Set::from_iter([block]),
            // The defender may threaten an open four, and the answer to it leave our own threat standing.
            Verdict::Open if self.board.find(!us, Threat::OpenFour).is_some() => {
                self.board.moves().0
            }
            Verdict::Open => self.threatening_moves(),
        };
        Look::Open(self.ranked(moves), 0)
    }

    fn threatening_moves(&self) -> Set {
        let (board, us) = (&self.board, self.board.to_move());
        let by_a_four =
            board.fours(us).into_iter().fold(Set::default(), |set, four| set | board.in_line(four));
        let may_threaten = |&square: &Square| match board.threat(square, us) {
            Threat::Idle => false,
            Threat::Two => self.attack == Attack::Threats && by_a_four.contains(square),
            Threat::ClosedThree => self.attack == Attack::Threats,
            _ => true,
        };
        board.near().into_iter().filter(may_threaten).collect()
    }

    pub(super) fn defences(&mut self, limit: Length) -> Look {
        match self.board.verdict() {
            Verdict::Loses if limit >= 1 => return Look::Won(1),
            Verdict::MustBlock(block) if limit >= 2 => return Look::Open(vec![block], 0),
            Verdict::Open => {}
            _ => return Look::Safe,
        }
        self.board.pass();
        let threat = self.quick_win(limit).map(|length| (length, self.fours.zone(&mut self.board)));
        self.board.undo();
        match threat {
            Some((length, zone)) if self.quick_win(FOURS_LIMIT).is_none() => {
                let moves = zone | self.board.fours(self.board.to_move());
                Look::Open(self.ranked(moves & self.board.empty()), length)
            }
            _ => Look::Safe,
        }
    }

    /// The legal ones among these moves, the most promising first.
    pub(super) fn ranked(&mut self, moves: Set) -> Vec<Square> {
        let us = self.board.to_move();
        let mut moves = self.net.sorted(&self.board, moves);
        moves.retain(|&square| !self.board.is_forbidden(square, us));
        moves
    }
}
