//! Puts the game's values into words.

use gobang_messages::Words;
use gobang_record::link::LinkError;
use gobang_record::{Choice, Ending, Seat};
use gobang_rules::{Color, Foul, Move, Outcome, Point, Rule};
use gobang_table::{TimeControl, shortened};
use gobang_words::computer_name;

use super::{Language, Text};
use crate::state::{Announcement, Notice, State, Terms};

pub trait Describe {
    fn describe(&self, language: Language) -> String;
}

/// A point as the board's edge labels it: `H8`.
pub fn capital(point: Point) -> String {
    point.to_string().to_ascii_uppercase()
}

/// A player's name, fit to stand in a sentence.
pub fn player(state: &State, seat: Seat, language: Language) -> String {
    let level = state.table.levels[seat as usize];
    match shortened(state.record.name(seat)) {
        _ if level > 0 => computer_name(level, language),
        name if name.is_empty() => Text::Player.with(language, &[&state.table.card_number(seat)]),
        name => name,
    }
}

impl From<Color> for Text {
    fn from(color: Color) -> Self {
        [Self::Black, Self::White][color as usize]
    }
}

impl From<Rule> for Text {
    fn from(rule: Rule) -> Self {
        match rule {
            Rule::Standard => Self::Standard,
            Rule::Renju => Self::Renju,
            _ => Self::Freestyle,
        }
    }
}

impl From<Foul> for Text {
    fn from(foul: Foul) -> Self {
        match foul {
            Foul::Overline => Self::Overline,
            Foul::DoubleFour => Self::DoubleFour,
            Foul::DoubleThree => Self::DoubleThree,
        }
    }
}

impl From<Choice> for Text {
    fn from(choice: Choice) -> Self {
        match choice {
            Choice::Take(color) => [Self::TakeBlack, Self::TakeWhite][color as usize],
            Choice::AddTwo => Self::AddTwo,
        }
    }
}

impl Text {
    /// The phrase with its one blank filled by another phrase.
    pub fn of(self, language: Language, other: impl Into<Self>) -> String {
        self.with(language, &[&other.into().get(language)])
    }
}

impl Describe for Move {
    fn describe(&self, language: Language) -> String {
        self.point().map_or_else(|| Text::Pass.get(language).into(), capital)
    }
}

impl Describe for Terms {
    fn describe(&self, language: Language) -> String {
        let mut words = String::from(Text::from(self.rule).get(language));
        if self.swap2 {
            words += " · Swap2";
        }
        if self.first_to > 0 {
            words = words + " · " + &Text::FirstTo.with(language, &[&self.first_to]);
        }
        words
    }
}

impl Describe for Option<TimeControl> {
    fn describe(&self, language: Language) -> String {
        match *self {
            None => Text::NoClock.with(language, &[]),
            Some(TimeControl::Total(total, 0)) => {
                Text::SuddenDeath.with(language, &[&(total / 60)])
            }
            Some(TimeControl::Total(total, more)) => {
                Text::Increment.with(language, &[&(total / 60), &more])
            }
            Some(TimeControl::PerMove(each)) => Text::PerMove.with(language, &[&each]),
        }
    }
}

impl Describe for Ending {
    /// Why the game ended.
    fn describe(&self, language: Language) -> String {
        match *self {
            Self::Board(Outcome::Forbidden(foul)) => Text::MadeFoul.of(language, foul),
            Self::Board(Outcome::Full) => Text::BoardFull.with(language, &[]),
            Self::Board(Outcome::Passes) => Text::BothPassed.with(language, &[]),
            Self::Resigned(color) => Text::Resigned.of(language, color),
            Self::Time(color) => Text::OutOfTime.of(language, color),
            Self::Agreed => Text::Agreed.with(language, &[]),
            _ => Text::FiveInARow.with(language, &[]),
        }
    }
}

impl Describe for Announcement {
    fn describe(&self, language: Language) -> String {
        let of_move = |text: Text, color: Color, play: Move| {
            text.with(language, &[&Text::from(color).get(language), &play.describe(language)])
        };
        let text = match *self {
            Self::Played(color, play) => return of_move(Text::Played, color, play),
            Self::TookBack(color, play) => return of_move(Text::TookBack, color, play),
            Self::Opened { stones } => return Text::Opened.with(language, &[&stones]),
            Self::Viewing(number, Some(play)) => {
                return Text::Viewing.with(language, &[&number, &play.describe(language)]);
            }
            Self::Viewing(_, None) => Text::AtStart,
            Self::Ended(ending) => return ending.describe(language),
            Self::Paused => Text::Paused,
            Self::Chose(choice) => choice.into(),
            Self::Seated => Text::Seated,
            Self::Undone => Text::Undone,
            Self::Redone => Text::Redone,
            Self::Cleared => Text::Cleared,
            Self::Promoted => Text::Promoted,
            Self::Deleted => Text::Deleted,
            Self::Editing => Text::Editing,
        };
        text.get(language).into()
    }
}

impl Describe for [Words] {
    fn describe(&self, language: Language) -> String {
        self.iter().fold(String::new(), |lines, words| lines + words.get(language) + "\n")
    }
}

impl Describe for Notice {
    fn describe(&self, language: Language) -> String {
        let refused = |cause: &str| Text::Refused.with(language, &[&cause]);
        let text = match self {
            Self::Occupied(point) => return Text::Occupied.with(language, &[&capital(*point)]),
            Self::Forbidden(point, foul) => {
                return Text::Forbidden
                    .with(language, &[&capital(*point), &Text::from(*foul).get(language)]);
            }
            Self::NotWritten(cause) => {
                return Text::NotExported.with(language, &[&cause.get(language)]);
            }
            Self::NotRead(cause) | Self::BadMove(cause) => return refused(cause.get(language)),
            Self::FileUnreadable => return refused(Text::FileUnreadable.get(language)),
            Self::Read(remarks) | Self::Written(remarks) => return remarks.describe(language),
            Self::GameOver => Text::GameOver,
            Self::ChooseFirst => Text::ChooseFirst,
            Self::Overline(_) => Text::SixDoesNotWin,
            Self::BothWin => Text::BothWin,
            Self::Deleted => Text::Deleted,
            Self::WorkerFailed => Text::WorkerFailed,
            Self::LinkCopied { whole: true } => Text::LinkCopied,
            Self::LinkCopied { whole: false } => Text::LinkCopiedLine,
            Self::LinkOpened => Text::LinkOpened,
            Self::BadLink(LinkError::Newer) => Text::LinkNewer,
            Self::BadLink(_) => Text::LinkDamaged,
            Self::YourMove(color) => return Text::YourMove.of(language, *color),
            Self::LinkChanges(number, _) => return Text::LinkChanges.with(language, &[number]),
            Self::LinkMovesForYou(number, _) => {
                return Text::LinkMovesForYou.with(language, &[number]);
            }
            Self::UpdateBlocked => Text::UpdateBlocked,
            Self::ComputerChose(Choice::Take(color)) => {
                return Text::ComputerTakes.of(language, *color);
            }
            Self::ComputerChose(Choice::AddTwo) => Text::ComputerAdds,
            Self::Slipped => Text::Slipped,
            Self::ComputersTurn => Text::ComputersTurn,
            Self::ComputerFailed => Text::ComputerFailed,
            Self::DrawDeclined => Text::DrawDeclined,
            Self::Waiting => Text::Waiting,
            Self::LinkOlder => Text::LinkOlder,
            Self::Copied => Text::Copied,
            Self::GameDeleted => Text::GameDeleted,
            Self::GameUnreadable => Text::GameUnreadable,
            Self::NotRestored => Text::NotRestored,
            Self::BackUp => Text::SuggestBackup,
            Self::StorageShort => Text::StorageShort,
            Self::NotSaved => Text::NotSaved,
            Self::SetAside => Text::SetAside,
        };
        text.get(language).into()
    }
}
