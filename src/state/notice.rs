//! What the page tells the players. The words are in `text`.

use gobang_record::ReadError;
use gobang_rules::{Color, Move, Point};

/// A message on the screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Occupied(Point),
    GameOver,
    Refused(ReadError),
    /// The browser could not read the chosen file at all.
    FileUnreadable,
    NotSaved,
    SetAside,
}

impl Notice {
    /// A gentle word about one click, which goes away by itself.
    pub fn is_passing(&self) -> bool {
        matches!(self, Self::Occupied(_) | Self::GameOver)
    }

    /// A warning about the players' data, which play does not clear away.
    pub fn is_warning(&self) -> bool {
        matches!(self, Self::NotSaved | Self::SetAside)
    }
}

/// A change on the board, for those who cannot see it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Announcement {
    Played(Color, Move),
    TookBack(Color, Move),
    Cleared,
    Opened { stones: usize },
}
