use crate::Color;

/// How a game ended on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Outcome {
    /// This colour made five in a row, or an overline that counts as five.
    Five(Color),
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
            Self::Full | Self::Passes => None,
        }
    }
}
