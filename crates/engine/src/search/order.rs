//! Which moves are tried, and in what order.

use super::Search;
use super::tuning::*;
use crate::board::{Grid, Set, Square, Threat};
use crate::net::Ranked;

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
    /// How far its rank is below the best.
    pub behind: i32,
}

/// Hands out a node's moves, best first. They are ranked only if the table's move was not enough.
pub struct Picker {
    first: Square,
    unranked: Option<Set>,
    /// Where this node's candidates start in [`Search::candidates`], and the next to hand out.
    start: usize,
    next: Option<usize>,
    top_rank: i32,
}

impl Search<'_> {
    pub(super) fn picker(&self, moves: Set, first: Square) -> Picker {
        let is_known = self.board.is_empty(first) && moves.contains(first);
        let first = if is_known { first } else { Square::NONE };
        Picker {
            first,
            unranked: Some(moves),
            start: self.candidates.len(),
            next: None,
            top_rank: 0,
        }
    }

    #[inline(always)]
    pub(super) fn pick(&mut self, picker: &mut Picker) -> Option<Candidate> {
        if picker.next.is_none() {
            picker.next = Some(picker.start);
            if picker.first != Square::NONE {
                return Some(Candidate { square: picker.first, behind: 0 });
            }
        }
        if let Some(moves) = picker.unranked.take() {
            picker.top_rank = self.rank(moves, picker);
        }
        let next = picker.next.as_mut()?;
        let rest = &mut self.candidates[*next..];
        let best = *rest.iter().max()?;
        let place = rest.iter().position(|&packed| packed == best)?;
        rest.swap(0, place);
        *next += 1;
        Some(Candidate { square: best.square(), behind: picker.top_rank - best.rank() })
    }

    pub(super) fn put_away(&mut self, picker: &Picker) {
        self.candidates.truncate(picker.start);
    }

    /// Adds the moves to the candidates, but for the table's, and returns the top rank.
    fn rank(&mut self, moves: Set, picker: &Picker) -> i32 {
        let us = self.board.to_move() as usize;
        let refutation = self.history.refutation[self.board.last()][us];
        self.net.rank(&mut self.board, moves, &mut self.candidates);
        let (mut top, mut first) = (i32::MIN, None);
        for (place, candidate) in self.candidates.iter_mut().enumerate().skip(picker.start) {
            let square = candidate.square();
            let rank = candidate.rank()
                + i32::from(self.history.merit[square][us]) / HISTORY_DIVISOR
                + REFUTATION_BONUS * i32::from(square == refutation);
            *candidate = Ranked::new(square, rank);
            top = top.max(rank);
            first = if square == picker.first { Some(place) } else { first };
        }
        first.map(|place| self.candidates.swap_remove(place));
        top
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
