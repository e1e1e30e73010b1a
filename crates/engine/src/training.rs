//! The engine's view of a position, for the trainer.

use gobang_rules::{Point, Position};

use crate::board::{Board, Line, Square, Verdict};
pub use crate::net::{HEAD_SCALE, HIDDEN, POOL, ROW_SCALE, WIDTH, sum_rows};

pub const OUTLINES: usize = Line::OUTLINES;

/// A square that the net looks at.
#[derive(Clone, Copy)]
pub struct Features {
    /// The outlines of the mover's lines, and of the other side's.
    pub lines: [[u16; 4]; 2],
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

    /// The squares, and which is at `point`, unless threats settle the position and it is never estimated.
    pub fn squares(&mut self, point: Point) -> Option<(Vec<Features>, Option<usize>)> {
        let board = &mut self.0;
        (board.far_verdict() == Verdict::Open).then_some(())?;
        let sides = [board.to_move(), !board.to_move()].map(|color| color as usize);
        let (candidates, _) = board.moves();
        let (mut squares, mut place) = (Vec::with_capacity(160), None);
        for square in board.empty().into_iter().filter(|&square| board.cell(square).is_live) {
            place = place.or((square == Square::of(point)).then_some(squares.len()));
            let lines = sides
                .map(|side| board.cell(square).lines[side].map(|line| Line::outline(line.index())));
            squares.push(Features { lines, is_candidate: candidates.contains(square) });
        }
        Some((squares, place))
    }
}
