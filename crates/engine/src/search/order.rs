//! Which moves are tried, and in what order.

use super::Search;
use super::tuning::*;
use crate::board::{Grid, Set, Square, Threat};

/// What the search has learnt about moves, by colour.
pub struct History {
    /// How often a move has caused a cut-off.
    merit: Grid<[i16; 2]>,
    /// The move that last refuted a move.
    refutation: Grid<[Square; 2]>,
}

impl Default for History {
    fn default() -> Self {
        Self { merit: Grid::filled([0; 2]), refutation: Grid::filled([Square::NONE; 2]) }
    }
}

#[derive(Clone, Copy)]
pub struct Candidate {
    pub square: Square,
    pub rank: i32,
}

/// Hands out a node's moves, best first. They are ranked only if the table's move was not enough.
pub struct Picker {
    first: Square,
    unranked: Option<Set>,
    /// Where this node's candidates start in [`Search::candidates`], and the next to hand out.
    start: usize,
    next: Option<usize>,
}

impl Search<'_> {
    pub(super) fn picker(&self, moves: Set, first: Square) -> Picker {
        let is_known = self.board.is_empty(first) && moves.contains(first);
        let first = if is_known { first } else { Square::NONE };
        Picker { first, unranked: Some(moves), start: self.candidates.len(), next: None }
    }

    #[inline(always)]
    pub(super) fn pick(&mut self, picker: &mut Picker) -> Option<Candidate> {
        if picker.next.is_none() {
            picker.next = Some(picker.start);
            if picker.first != Square::NONE {
                let rank = self.board.promise(picker.first);
                return Some(Candidate { square: picker.first, rank });
            }
        }
        if let Some(moves) = picker.unranked.take() {
            self.rank(moves, picker.first);
        }
        let next = picker.next.as_mut()?;
        let rest = &mut self.candidates[*next..];
        let best = *rest.iter().max()?;
        let place = rest.iter().position(|&packed| packed == best)?;
        rest.swap(0, place);
        *next += 1;
        Some(Candidate { square: Square::from_index(best as i16), rank: best >> 16 })
    }

    pub(super) fn put_away(&mut self, picker: &Picker) {
        self.candidates.truncate(picker.start);
    }

    fn rank(&mut self, moves: Set, except: Square) {
        let us = self.board.to_move() as usize;
        let refutation = self.history.refutation[self.board.last()][us];
        for square in moves.into_iter().filter(|&square| square != except) {
            let rank = self.board.promise(square)
                + i32::from(self.history.merit[square][us]) / HISTORY_DIVISOR
                + REFUTATION_BONUS * i32::from(square == refutation);
            self.candidates.push(rank << 16 | square.index() as i32);
        }
    }

    /// Credits the move that caused a cut-off, and debits those that were tried before it.
    pub(super) fn learn(&mut self, best: Square, tried: &[Square], depth: Depth) {
        let (us, bonus) = (self.board.to_move(), history_bonus(depth));
        if self.board.threat(best, us) >= Threat::Four {
            return;
        }
        self.history.refutation[self.board.last()][us as usize] = best;
        let changes = tried.iter().map(|&square| (square, -bonus)).chain([(best, bonus)]);
        for (square, change) in changes {
            let merit = &mut self.history.merit[square][us as usize];
            *merit += (change - i32::from(*merit) * bonus / HISTORY_LIMIT) as i16;
        }
    }
}
