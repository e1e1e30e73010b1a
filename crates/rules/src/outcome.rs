use crate::{Color, Foul};

/// How a game ended on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Outcome {
    /// This colour made five in a row, or an overline that counts as five.
    Five(Color),
    /// Black made a move that Renju forbids, and White wins.
    Forbidden(Foul),
    /// A draw: no point is left.
    Full,
    /// A draw: both players passed, one after the other.
    Passes,
}

impl Outcome {
    /// Who won, or `None` for a draw.
    pub const fn winner(self) -> Option<Color> {
        match self {
            Self::Five(color) => Some(color),
            Self::Forbidden(_) => Some(Color::White),
            Self::Full | Self::Passes => None,
        }
    }
}
