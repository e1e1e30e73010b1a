//! The net's weights, from the file that the trainer writes.

use std::array::from_fn;
use std::sync::LazyLock;

use gobang_rules::{Color, Rule};

use super::features::Row;
use super::{HIDDEN, WIDTH};
use crate::board::{Direction, Line};

/// A head's weights are stored as 16 bits, at this scale.
pub const HEAD_SCALE: f32 = 256.0;
/// There is a row for each outline along the grid, and one for each along a diagonal.
pub const ROWS: usize = 2 * Line::OUTLINES;
/// Freestyle's, standard's, and Renju's for Black and for White to move.
const KINDS: usize = 4;
/// Each kind has a head for a mover who is free, and one for a mover who has a threat to answer.
pub const HEADS: usize = 2 * KINDS;
/// A head is a sum of parts: what all have in common, what its kind adds, and what a threat does.
pub const PARTS: usize = 1 + KINDS + 1;

/// A head is stored in rows too. Each unit's inputs come first, and from here each unit's taste.
pub const TASTES: usize = HIDDEN;
/// Then the taste that needs no unit.
pub const PLAIN_TASTE: usize = 2 * HIDDEN;
/// Then a row with the units' biases, their worths, their risks, and the risk that needs no unit.
pub const UNITS: usize = PLAIN_TASTE + 1;
/// Then one with the upper units' biases and worths.
pub const UPPER_UNITS: usize = UNITS + 1;
/// Then each unit's links to those, four units to a row.
pub const LINKS: usize = UPPER_UNITS + 1;
/// That makes so many.
pub const HEAD_ROWS: usize = LINKS + HIDDEN * HIDDEN / WIDTH;

/// Which head judges a position.
pub fn head_for(rule: Rule, mover: Color, is_threatened: bool) -> usize {
    let kind = match rule {
        Rule::Standard => 1,
        Rule::Renju => 2 + mover as usize,
        _ => 0,
    };
    kind + KINDS * usize::from(is_threatened)
}

/// The parts that a head is the sum of.
pub fn parts_of(head: usize) -> impl Iterator<Item = usize> {
    [0, 1 + head % KINDS].into_iter().chain((head >= KINDS).then_some(PARTS - 1))
}

/// Which row a line has, given its outline.
#[inline(always)]
pub fn row_for(outline: u16, direction: Direction) -> u16 {
    outline + (direction / 2 * Line::OUTLINES) as u16
}

/// The layers above the squares, for one kind of position.
#[repr(align(64))]
pub(super) struct Head {
    /// By unit, the weight of each feature, at [`HEAD_SCALE`] and in the pool's order.
    pub inputs: [[i16; WIDTH]; HIDDEN],
    /// By unit, how it changes the weight of each feature in a move's promise.
    pub tastes: [[f32; WIDTH]; HIDDEN],
    pub plain_taste: [f32; WIDTH],
    pub biases: [f32; HIDDEN],
    pub worths: [f32; HIDDEN],
    pub risks: [f32; HIDDEN],
    pub plain_risk: f32,
    /// By unit, its weight in each upper unit.
    pub links: [[f32; HIDDEN]; HIDDEN],
    pub upper_biases: [f32; HIDDEN],
    pub upper_worths: [f32; HIDDEN],
}

/// The whole net.
pub struct Weights {
    outlines: Box<[u16; Line::COUNT]>,
    /// With enough to spare that a mask does the work of a bounds check.
    rows: Box<[Row; ROWS.next_power_of_two()]>,
    /// Each head twice: for Black to move, and for White.
    heads: Vec<Head>,
}

impl Weights {
    /// Those that are compiled in.
    pub fn shipped() -> &'static Self {
        static SHIPPED: LazyLock<Weights> = LazyLock::new(|| {
            Weights::read(include_bytes!("../../net.bin")).expect("the weights are for this net")
        });
        &SHIPPED
    }

    /// A file has a byte for each row and feature; then the heads' [`PARTS`].
    /// All of it has the mover's half of the features first.
    pub fn read(file: &[u8]) -> Option<Self> {
        let (rows, heads) = file.split_at_checked(ROWS * WIDTH)?;
        (heads.len() == 2 * PARTS * HEAD_ROWS * WIDTH).then_some(())?;
        let rows = rows.as_chunks().0.iter().cycle().take(ROWS.next_power_of_two());
        let rows: Box<[Row]> = rows.map(|row| Row::new(row.map(u8::cast_signed))).collect();
        let stored = |at: usize| i16::from_le_bytes(heads.as_chunks().0[at]);
        let head = |number: usize| {
            let (parts, color) = (Vec::from_iter(parts_of(number / 2)), number % 2);
            let weight = |at: usize| {
                let terms = parts.iter().map(|part| stored(part * HEAD_ROWS * WIDTH + at));
                terms.fold(0, i16::saturating_add)
            };
            let turned = |row: usize, at: usize| weight(row * WIDTH + (at ^ (color * WIDTH / 2)));
            let exact = |weight: i16| f32::from(weight) / HEAD_SCALE;
            let numbers = |row: usize, group: usize| {
                from_fn(|unit| exact(weight(row * WIDTH + group * HIDDEN + unit)))
            };
            Head {
                inputs: from_fn(|unit| from_fn(|at| turned(unit, 2 * at % WIDTH + 2 * at / WIDTH))),
                tastes: from_fn(|unit| from_fn(|at| exact(turned(TASTES + unit, at)))),
                plain_taste: from_fn(|at| exact(turned(PLAIN_TASTE, at))),
                biases: numbers(UNITS, 0),
                worths: numbers(UNITS, 1),
                risks: numbers(UNITS, 2),
                links: from_fn(|unit| numbers(LINKS, unit)),
                upper_biases: numbers(UPPER_UNITS, 0),
                upper_worths: numbers(UPPER_UNITS, 1),
                plain_risk: exact(weight(UNITS * WIDTH + 3 * HIDDEN)),
            }
        };
        Some(Self {
            outlines: Box::new(from_fn(Line::outline)),
            rows: rows.try_into().ok()?,
            heads: (0..2 * HEADS).map(head).collect(),
        })
    }

    #[inline(always)]
    pub(super) fn row(&self, line: Line, direction: Direction) -> &Row {
        &self.rows[usize::from(row_for(self.outlines[line.index()], direction)) % self.rows.len()]
    }

    pub(super) fn head(&self, rule: Rule, mover: Color, is_threatened: bool) -> &Head {
        &self.heads[2 * head_for(rule, mover, is_threatened) + mover as usize]
    }
}
