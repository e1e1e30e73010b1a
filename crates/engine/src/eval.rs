//! What shapes are worth, to the position and as moves.

use std::sync::LazyLock;

use gobang_rules::{Color, Rule};

use crate::board::Shape;

/// A shape's weights: for the side to move, and for the other.
#[derive(Clone, Copy, Default)]
struct Entry {
    worth: [i16; 2],
    promise: [i16; 2],
}

pub struct Weights {
    entries: [Entry; 4096],
    pub tempo: i32,
}

impl Weights {
    pub fn of(_rule: Rule) -> &'static Self {
        static WEIGHTS: LazyLock<Weights> = LazyLock::new(|| {
            let bytes = include_bytes!("../weights/tables.bin");
            let mut numbers = bytes.chunks(2).map(|pair| i16::from_le_bytes([pair[0], pair[1]]));
            let mut next = || numbers.next().unwrap_or(0);
            let tempo = next().into();
            let entries = std::array::from_fn(|_| Entry {
                worth: [next(), next()],
                promise: [next(), next()],
            });
            Weights { entries, tempo }
        });
        &WEIGHTS
    }

    #[inline(always)]
    fn entry(&self, shape: Shape) -> Entry {
        self.entries[usize::from(shape.number) % 4096]
    }

    /// An empty square's worth to Black if Black is to move, and to White if White is.
    #[inline(always)]
    pub fn worth(&self, shapes: [Shape; 2]) -> [i32; 2] {
        let (black, white) = (self.entry(shapes[0]).worth, self.entry(shapes[1]).worth);
        [i32::from(black[0] + white[1]), i32::from(white[0] + black[1])]
    }

    #[inline(always)]
    pub fn promise(&self, shapes: [Shape; 2], mover: Color) -> i32 {
        let (own, other) = (shapes[mover as usize], shapes[!mover as usize]);
        i32::from(self.entry(own).promise[0] + self.entry(other).promise[1])
    }
}
