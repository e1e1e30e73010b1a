//! The engine's view of a position, for the trainer.

use gobang_rules::{Point, Position};

use crate::board::{self, Board, Square, Verdict};
pub use crate::score::SCALE;

/// An empty square. Pairs have the side to move first.
#[derive(Clone, Copy)]
pub struct Features {
    pub shapes: [u16; 2],
    /// Whether the search would consider a move here.
    pub is_candidate: bool,
}

pub struct View(Board);

impl View {
    pub fn new(position: &Position) -> Self {
        Self(Board::new(position))
    }

    pub fn play(&mut self, point: Point) {
        self.0.play(Square::of(point));
    }

    /// The empty squares, unless threats settle the position and it is never estimated.
    pub fn squares(&mut self) -> Option<Vec<(Point, Features)>> {
        let board = &mut self.0;
        let sides = [board.to_move(), !board.to_move()].map(|color| color as usize);
        let (candidates, _) = board.moves();
        (board.far_verdict() == Verdict::Open).then_some(())?;
        let features = |square| Features {
            shapes: sides.map(|side| board.cell(square).shapes[side].number),
            is_candidate: candidates.contains(square),
        };
        board.empty().into_iter().map(|square| Some((square.point()?, features(square)))).collect()
    }
}

/// Each shape's four patterns, from worst to best.
pub fn shapes() -> Vec<[usize; 4]> {
    board::shapes().map(|patterns| patterns.map(|pattern| pattern as usize)).collect()
}
