//! Puts the game's values into words.

use gobang_record::{BadMove, MAX_BYTES, MAX_NODES, ReadError};
use gobang_rules::{Color, IllegalMove, Move, Outcome, Point, Position};

use super::{Language, Text};
use crate::state::{Announcement, Notice};

pub trait Describe {
    fn describe(&self, language: Language) -> String;
}

/// A point as the board's edge labels it: `H8`.
pub fn capital(point: Point) -> String {
    point.to_string().to_ascii_uppercase()
}

impl From<Color> for Text {
    fn from(color: Color) -> Self {
        match color {
            Color::Black => Self::Black,
            Color::White => Self::White,
        }
    }
}

impl From<Outcome> for Text {
    /// Why the game ended.
    fn from(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Full => Self::BoardFull,
            Outcome::Passes => Self::BothPassed,
            _ => Self::FiveInARow,
        }
    }
}

impl Describe for Color {
    fn describe(&self, language: Language) -> String {
        Text::from(*self).get(language).into()
    }
}

impl Describe for Move {
    fn describe(&self, language: Language) -> String {
        self.point().map_or_else(|| Text::Pass.get(language).into(), capital)
    }
}

impl Describe for Outcome {
    fn describe(&self, language: Language) -> String {
        match self.winner() {
            Some(winner) => Text::Wins.with(language, &[&winner.describe(language)]),
            None => Text::Draw.get(language).into(),
        }
    }
}

impl Describe for Position {
    /// Whose turn it is, or who won.
    fn describe(&self, language: Language) -> String {
        match self.outcome() {
            Some(outcome) => outcome.describe(language),
            None => Text::ToMove.with(language, &[&self.to_move().describe(language)]),
        }
    }
}

impl Describe for Announcement {
    fn describe(&self, language: Language) -> String {
        let (text, color, play) = match self {
            Self::Played(color, play) => (Text::Played, color, play),
            Self::TookBack(color, play) => (Text::TookBack, color, play),
            Self::Cleared => return Text::Cleared.get(language).into(),
            Self::Opened { stones } => return Text::Opened.with(language, &[stones]),
        };
        text.with(language, &[&color.describe(language), &play.describe(language)])
    }
}

impl Describe for Notice {
    fn describe(&self, language: Language) -> String {
        let (text, detail) = match self {
            Self::Occupied(point) => (Text::Occupied, capital(*point)),
            Self::GameOver => (Text::GameOver, String::new()),
            Self::Refused(error) => (Text::Refused, error.describe(language)),
            Self::FileUnreadable => (Text::Refused, Text::FileUnreadable.get(language).into()),
            Self::NotSaved => (Text::NotSaved, String::new()),
            Self::SetAside => (Text::SetAside, String::new()),
        };
        text.with(language, &[&detail])
    }
}

impl Describe for ReadError {
    fn describe(&self, language: Language) -> String {
        match self {
            Self::Empty => Text::FileEmpty.with(language, &[]),
            Self::TooLarge => Text::FileTooLarge.with(language, &[&(MAX_BYTES >> 20)]),
            Self::TooManyNodes => Text::FileTooManyMoves.with(language, &[&MAX_NODES]),
            Self::CutOff => Text::FileCutOff.with(language, &[]),
            Self::Syntax(line) => Text::FileSyntax.with(language, &[line]),
            Self::Newer(version) => Text::FileNewer.with(language, &[version]),
            Self::Field(name) => Text::FileField.with(language, &[name]),
            Self::NodeField(node, name) => Text::FileNodeField.with(language, &[node, name]),
            Self::Move(bad) => bad.describe(language),
            _ => Text::FileForeign.with(language, &[]),
        }
    }
}

impl Describe for BadMove {
    fn describe(&self, language: Language) -> String {
        let text = match self.cause {
            IllegalMove::Occupied => Text::MoveOccupied,
            IllegalMove::GameOver => Text::MoveAfterEnd,
            _ => Text::MoveOffBoard,
        };
        text.with(language, &[&self.number, &self.text.to_ascii_uppercase()])
    }
}
