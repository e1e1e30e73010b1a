//! The net's weights, from the files that the trainer writes.

use std::array::from_fn;
use std::sync::LazyLock;

use gobang_rules::Rule;

use super::{HIDDEN, ROW_SCALE, WIDTH};
use crate::board::Line;

/// A head's weights are stored as 16 bits, at this scale.
pub const HEAD_SCALE: f32 = 1024.0;

/// A square's features, as Black sees them and then as White does.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Row(pub [i8; WIDTH]);

impl Row {
    pub const NOTHING: Self = Self([0; WIDTH]);
}

/// The layers above the squares, for one colour to move.
#[repr(align(64))]
pub struct Head {
    /// By feature, its weight in each unit.
    pub inputs: [[f32; HIDDEN]; WIDTH],
    /// By unit, how it changes the weight of each feature in a move's promise.
    pub tastes: [[f32; WIDTH]; HIDDEN],
    pub plain_taste: [f32; WIDTH],
    pub biases: [f32; HIDDEN],
    pub worths: [f32; HIDDEN],
}

pub struct Weights {
    /// By colour and line, what it adds to its square's features. Lines of one outline share a row.
    pub rows: [Box<[&'static Row; Line::COUNT]>; 2],
    pub heads: [Head; 2],
}

impl Weights {
    pub fn of(rule: Rule) -> &'static Self {
        static FREESTYLE: LazyLock<Weights> =
            LazyLock::new(|| Weights::read(include_bytes!("../../weights/freestyle.bin")));
        static STANDARD: LazyLock<Weights> =
            LazyLock::new(|| Weights::read(include_bytes!("../../weights/standard.bin")));
        static RENJU: LazyLock<Weights> =
            LazyLock::new(|| Weights::read(include_bytes!("../../weights/renju.bin")));
        match rule {
            Rule::Standard => &STANDARD,
            Rule::Renju => &RENJU,
            _ => &FREESTYLE,
        }
    }

    /// A file has a byte for each outline and feature; then Black's head, and White's if that differs.
    /// All of it has the mover's half of the features first.
    fn read(file: &[u8]) -> Self {
        let (rows, heads) = file.split_at(Line::OUTLINES * WIDTH);
        const HEAD_BYTES: usize = 2 * (2 * HIDDEN + 2) * WIDTH;
        assert!(
            [HEAD_BYTES, 2 * HEAD_BYTES].contains(&heads.len()),
            "the weights are for another net"
        );
        let mut numbers = heads
            .as_chunks()
            .0
            .iter()
            .cycle()
            .map(|&pair| f32::from(i16::from_le_bytes(pair)) / HEAD_SCALE);
        let feature = |color: usize, index: usize| (index + color * WIDTH / 2) % WIDTH;

        let row = |color, outline: usize| {
            Row(from_fn(|index| rows[outline * WIDTH + feature(color, index)] as i8))
        };
        let head = |color| {
            let mut row = || {
                let row: [f32; WIDTH] = from_fn(|_| numbers.next().unwrap_or(0.0));
                row
            };
            let turned =
                |row: [f32; WIDTH]| -> [f32; WIDTH] { from_fn(|index| row[feature(color, index)]) };
            let inputs: [_; HIDDEN] = from_fn(|_| turned(row()));
            let (tastes, plain_taste, units) = (from_fn(|_| turned(row())), turned(row()), row());
            Head {
                inputs: from_fn(|index| {
                    from_fn(|unit| inputs[unit][index] * super::POOL / ROW_SCALE)
                }),
                tastes,
                plain_taste,
                biases: from_fn(|unit| units[unit]),
                worths: from_fn(|unit| units[HIDDEN + unit]),
            }
        };
        let by_line = |color| {
            let rows =
                Vec::from_iter((0..Line::OUTLINES).map(|outline| row(color, outline))).leak();
            Box::new(from_fn(|line| &rows[usize::from(Line::outline(line))]))
        };
        Self { rows: [0, 1].map(by_line), heads: [0, 1].map(head) }
    }
}
