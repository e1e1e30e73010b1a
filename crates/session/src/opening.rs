//! Opening procedures. The referee, the page and the computer know one only through [`Procedure`].

use gobang_record::{Choice, Record, Seat, Stage};

/// The procedures that there are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Opening {
    /// The players take turns from the first stone.
    #[default]
    Free,
    /// One player places three stones, and the other chooses a colour or adds two.
    Swap2,
}

/// What an opening asks for before ordinary play begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Demand {
    /// A seat places stones of alternating colours.
    Place {
        /// Who does.
        seat: Seat,
        /// How many in this turn.
        stones: usize,
        /// How many of those are still to come.
        left: usize,
    },
    /// A seat makes one of these choices.
    Choose(Seat, &'static [Choice]),
}

impl Demand {
    /// Who has to act.
    pub fn seat(self) -> Seat {
        let (Self::Place { seat, .. } | Self::Choose(seat, _)) = self;
        seat
    }
}

/// How a game is opened.
pub trait Procedure {
    /// Makes an empty record open this way.
    fn begin(&self, record: &mut Record);

    /// What it asks for at the record's head, unless it is complete.
    fn demand(&self, record: &Record) -> Option<Demand>;

    /// The choices made so far, each with the number of moves before it.
    fn choices(&self, record: &Record) -> Vec<(usize, Choice)>;

    /// How many of the first moves belong to it. None of those may be a pass.
    fn stones(&self, record: &Record) -> usize;

    /// How many stones the first seat places before the second has a turn.
    fn first_turn(&self) -> usize;
}

impl Opening {
    const ALL: [Self; 2] = [Self::Free, Self::Swap2];

    /// How a record opens.
    pub fn of(record: &Record) -> Self {
        if record.choices().is_some() { Self::Swap2 } else { Self::Free }
    }

    /// Its rules.
    pub fn procedure(self) -> &'static dyn Procedure {
        match self {
            Self::Free => &Free,
            Self::Swap2 => &Swap2,
        }
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Free => "free",
            Self::Swap2 => "swap2",
        }
    }

    pub(crate) fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|opening| opening.name() == name)
    }
}

struct Free;

impl Procedure for Free {
    fn begin(&self, _: &mut Record) {}

    fn demand(&self, _: &Record) -> Option<Demand> {
        None
    }

    fn choices(&self, _: &Record) -> Vec<(usize, Choice)> {
        Vec::new()
    }

    fn stones(&self, _: &Record) -> usize {
        0
    }

    fn first_turn(&self) -> usize {
        1
    }
}

/// The record stores Swap2's choices, and says which colours follow from them.
struct Swap2;

impl Swap2 {
    const FIRST: usize = 3;
    const ADDED: usize = 2;
}

impl Procedure for Swap2 {
    fn begin(&self, record: &mut Record) {
        record.use_swap2();
    }

    fn demand(&self, record: &Record) -> Option<Demand> {
        Some(match record.stage()? {
            Stage::Place(seat @ Seat::First, left) => {
                Demand::Place { seat, stones: Self::FIRST, left }
            }
            Stage::Place(seat, left) => Demand::Place { seat, stones: Self::ADDED, left },
            Stage::Choose(seat @ Seat::Second) => Demand::Choose(seat, &Choice::ALL),
            Stage::Choose(seat) => Demand::Choose(seat, &Choice::ALL[..2]),
        })
    }

    fn choices(&self, record: &Record) -> Vec<(usize, Choice)> {
        let made = record.choices().unwrap_or_default().iter().copied();
        [Self::FIRST, Self::FIRST + Self::ADDED].into_iter().zip(made).collect()
    }

    fn stones(&self, record: &Record) -> usize {
        let has_added = record.choices().is_some_and(|made| made.contains(&Choice::AddTwo));
        Self::FIRST + if has_added { Self::ADDED } else { 0 }
    }

    fn first_turn(&self) -> usize {
        Self::FIRST
    }
}
