//! Swap2, and the seats that it shuffles.

use std::ops::Not;

use gobang_rules::Color;

use crate::json::Extra;

/// One of the two players. A seat is not a colour: under Swap2, either may end up with Black.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Seat {
    /// Whoever places the first stone.
    First,
    /// The other player.
    Second,
}

impl Seat {
    /// First, then second.
    pub const ALL: [Self; 2] = [Self::First, Self::Second];
}

impl Not for Seat {
    type Output = Self;

    fn not(self) -> Self {
        Self::ALL[1 - self as usize]
    }
}

/// What a player decides in Swap2.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Choice {
    /// Play on with this colour.
    Take(Color),
    /// Add a stone of each colour, and let the other player choose.
    AddTwo,
}

impl Choice {
    /// Black, White, two more stones.
    pub const ALL: [Self; 3] = [Self::Take(Color::Black), Self::Take(Color::White), Self::AddTwo];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Take(color) => color.name(),
            Self::AddTwo => "add",
        }
    }
}

/// What Swap2 asks for before the colours are settled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// This seat places this many more stones, of alternating colours.
    Place(Seat, usize),
    /// This seat makes a [`Choice`]. Only the second seat may add two.
    Choose(Seat),
}

/// The numbers of moves after which the first and the second choice fall due.
const DUE: [usize; 2] = [3, 5];

/// The choices of a Swap2 opening, undone ones included. `depth` is always the head's.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Swap2 {
    pub choices: Vec<Choice>,
    /// The choice that is due at the head has been taken back.
    pub undone: bool,
    pub extra: Extra,
}

impl Swap2 {
    /// `None` unless the choices can follow one another.
    pub fn new(choices: Vec<Choice>) -> Option<Self> {
        matches!(choices[..], [] | [_] | [Choice::AddTwo, Choice::Take(_)])
            .then_some(Self { choices, ..Self::default() })
    }

    /// Whether a recorded choice belongs to this depth.
    pub fn has_choice_at(&self, depth: usize) -> bool {
        DUE[..self.choices.len()].contains(&depth)
    }

    pub fn in_force(&self, depth: usize) -> &[Choice] {
        let made = DUE.iter().filter(|&&due| due < depth || due == depth && !self.undone).count();
        &self.choices[..made.min(self.choices.len())]
    }

    pub fn stage(&self, depth: usize) -> Option<Stage> {
        let (placer, due) = match self.in_force(depth) {
            [] => (Seat::First, DUE[0]),
            [Choice::AddTwo] => (Seat::Second, DUE[1]),
            _ => return None,
        };
        Some(match due.checked_sub(depth)? {
            0 => Stage::Choose(!placer),
            left => Stage::Place(placer, left),
        })
    }

    pub fn choose(&mut self, depth: usize, choice: Choice) -> bool {
        let index = match self.stage(depth) {
            Some(Stage::Choose(Seat::Second)) => 0,
            Some(Stage::Choose(Seat::First)) if choice != Choice::AddTwo => 1,
            _ => return false,
        };
        if self.choices.get(index) != Some(&choice) {
            self.choices.truncate(index);
            self.choices.push(choice);
        }
        self.undone = false;
        true
    }

    pub fn forget_undone(&mut self, depth: usize) {
        self.choices.truncate(self.in_force(depth).len());
        self.undone = false;
    }

    /// Who holds Black, if the players have chosen.
    pub fn black(&self, depth: usize) -> Option<Seat> {
        let (chooser, color) = match *self.in_force(depth) {
            [Choice::Take(color)] => (Seat::Second, color),
            [_, Choice::Take(color)] => (Seat::First, color),
            _ => return None,
        };
        Some(if color == Color::Black { chooser } else { !chooser })
    }
}
