//! What shapes are worth, to the position and as moves.

use std::sync::LazyLock;

use gobang_rules::{Color, Rule};

use crate::board::{Pattern, Shape, shapes};

/// What each pattern promises. Crossing lines promise more than their sum.
const POTENTIAL: [i32; Pattern::ALL.len()] = [0, 0, 0, 1, 2, 5, 6, 7, 7, 8, 14, 16, 14, 30, 40];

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
            let mut entries = [Entry::default(); 4096];
            for (entry, patterns) in entries.iter_mut().zip(shapes()) {
                let [a, b, c, d] = patterns.map(|pattern| POTENTIAL[pattern as usize]);
                let (sum, crossings) = (a + b + c + d, a * (b + c + d) + b * (c + d) + c * d);
                let (worth, promise) = (sum * 4 + crossings, sum * 8 + crossings);
                entry.worth = [worth * 5 / 4, -worth].map(|value| value as i16);
                entry.promise = [promise, promise * 2 / 3].map(|value| value as i16);
            }
            Weights { entries, tempo: 0 }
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
