//! Where the search ends: an estimate, unless a run of fours wins.

use super::Search;
use crate::board::{Set, Square, Threat, Verdict};
use crate::net::Estimate;
use crate::score::{MOST, Value, WIN};

impl Search<'_> {
    /// The position's value by the net, blurred as much as the level asks.
    #[inline(always)]
    pub(super) fn estimate(&mut self) -> Estimate {
        let estimate = self.net.estimate(&self.board);
        let blur = match self.blur {
            0 => 0,
            most => {
                fastrand::Rng::with_seed(self.board.hash() ^ self.engine.seed).i32(-most..=most)
            }
        };
        Estimate { value: (estimate.value + blur).clamp(-MOST, MOST), ..estimate }
    }

    /// The value of a position that has no four to block.
    pub(super) fn leaf(&mut self, estimate: Value, beta: Value, ply: usize) -> Value {
        let fours = self.board.fours(self.board.to_move());
        if estimate >= beta || fours.is_empty() {
            return estimate;
        }
        self.run_of_fours(fours, self.tuning.leaf_fours)
            .map_or(estimate, |plies| WIN - ply as Value - plies)
    }

    /// The plies to five, if one of these fours starts a win. To stay quick, each four has to make
    /// something else as well, and to build on the one before.
    fn run_of_fours(&mut self, fours: Set, left: i32) -> Option<Value> {
        let us = self.board.to_move();
        for four in fours {
            let is_trap = self.board.has_fouls(!us) && {
                let block = self.board.completion(four, us);
                self.board.is_empty(block) && self.board.is_forbidden(block, !us)
            };
            let is_promising = is_trap || self.board.threat(four, us) >= Threat::FourPlus;
            if is_promising
                && !self.board.is_forbidden(four, us)
                && let Some(plies) = self.after_four(four, left)
            {
                return Some(plies);
            }
        }
        None
    }

    #[cfg_attr(
        all(target_arch = "wasm32", feature = "simd128"),
        target_feature(enable = "simd128")
    )]
    fn after_four(&mut self, four: Square, left: i32) -> Option<Value> {
        let hash = self.board.hash() ^ four.index() as u64;
        let slot = hash as usize % self.barren.len();
        if left <= 0 || self.budget.is_spent || self.barren[slot] == (hash >> 32) as u32 {
            return None;
        }
        self.play(four);
        let plies = match self.board.verdict() {
            Verdict::Loses => Some(3),
            Verdict::MustBlock(block) => {
                self.play(block);
                let plies = self.after_block(four, left - 1);
                self.board.undo();
                plies.map(|plies| plies + 2)
            }
            Verdict::Wins(..) | Verdict::Open => None,
        };
        self.board.undo();
        if plies.is_none() {
            self.barren[slot] = (hash >> 32) as u32;
        }
        plies
    }

    fn after_block(&mut self, four: Square, left: i32) -> Option<Value> {
        let us = self.board.to_move();
        match self.board.far_verdict() {
            Verdict::Wins(_, plies) => Some(plies),
            Verdict::MustBlock(block) if self.board.threat(block, us) >= Threat::Four => {
                self.after_four(block, left)
            }
            Verdict::MustBlock(_) | Verdict::Loses => None,
            Verdict::Open => {
                self.run_of_fours(self.board.fours(us) & self.board.in_line(four), left)
            }
        }
    }
}
