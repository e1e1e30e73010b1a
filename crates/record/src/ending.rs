use gobang_rules::{Color, Outcome};

/// How a game ended: on the board, or in a way that the board cannot show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ending {
    /// The rules ended it.
    Board(Outcome),
    /// This colour resigned.
    Resigned(Color),
    /// This colour ran out of time.
    Time(Color),
    /// The players agreed to a draw.
    Agreed,
}

impl Ending {
    /// The endings that are stored, with their names in a save. Links number them in this order.
    pub(crate) const STORED: [(Self, &str); 5] = [
        (Self::Resigned(Color::Black), "black-resigned"),
        (Self::Resigned(Color::White), "white-resigned"),
        (Self::Time(Color::Black), "black-out-of-time"),
        (Self::Time(Color::White), "white-out-of-time"),
        (Self::Agreed, "agreed-draw"),
    ];

    /// Who won, or `None` for a draw.
    pub fn winner(self) -> Option<Color> {
        match self {
            Self::Board(outcome) => outcome.winner(),
            Self::Resigned(loser) | Self::Time(loser) => Some(!loser),
            Self::Agreed => None,
        }
    }
}
