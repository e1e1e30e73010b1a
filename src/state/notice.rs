//! What the page tells the players. The words are in `text`.

use gobang_messages::{ReadAs, Words};
use gobang_record::link::LinkError;
use gobang_record::{Choice, Ending};
use gobang_rules::{Color, Foul, Move, Point};
use gobang_table::Letter;

use super::{Action, Browse, Call, Change, Dialog, Effect, FileFormat, Neighbor};
use crate::text::Text;

/// A message on the screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Occupied(Point),
    GameOver,
    ChooseFirst,
    Forbidden(Point, Foul),
    /// The stone at this point made six or more, which does not win.
    Overline(Point),
    BothWin,
    Deleted,
    /// A save was refused for a bad move, and could be opened up to there.
    BadMove(Words),
    /// A file was refused.
    NotRead(Words),
    NotWritten(Words),
    /// What the worker assumed or left out in reading a file.
    Read(Vec<Words>),
    /// What a file could not hold, or what a backup added.
    Written(Vec<Words>),
    /// The browser could not read the chosen file at all.
    FileUnreadable,
    WorkerFailed,
    LinkCopied {
        whole: bool,
    },
    LinkOpened,
    BadLink(LinkError),
    YourMove(Color),
    /// It is the turn of a player at another desk.
    Waiting,
    ComputersTurn,
    ComputerFailed,
    DrawDeclined,
    ComputerChose(Choice),
    /// A move in a puzzle has let the win go.
    Slipped,
    LinkOlder,
    /// The link differs from our game at the move with this number.
    LinkChanges(usize, Box<Letter>),
    /// The link has the move with this number made for the player here.
    LinkMovesForYou(usize, Box<Letter>),
    Copied,
    GameDeleted,
    GameUnreadable,
    NotRestored,
    BackUp,
    UpdateBlocked,
    StorageShort,
    NotSaved,
    SetAside,
}

impl Notice {
    /// A gentle word about one click, which goes away by itself.
    pub fn is_passing(&self) -> bool {
        matches!(
            self,
            Self::Occupied(_)
                | Self::GameOver
                | Self::ChooseFirst
                | Self::BothWin
                | Self::Copied
                | Self::ComputersTurn
                | Self::DrawDeclined
                | Self::ComputerChose(_)
                | Self::YourMove(_)
                | Self::LinkCopied { whole: true }
        )
    }

    /// A warning about the players' data, which play does not clear away.
    pub fn is_warning(&self) -> bool {
        matches!(self, Self::NotSaved | Self::SetAside | Self::StorageShort)
    }

    pub fn forbidden_point(&self) -> Option<Point> {
        if let Self::Forbidden(point, _) = *self { Some(point) } else { None }
    }

    /// The button that goes with the message.
    pub fn offer(&self) -> Option<(Text, Action)> {
        Some(match *self {
            Self::Forbidden(point, _) => (Text::PlayAnyway, Action::Play(Move::Place(point))),
            Self::Deleted => (Text::Undelete, Action::Browse(Browse::Undelete)),
            Self::BadMove(_) => (Text::OpenSoundPart, Action::Do(Effect::Read(ReadAs::default()))),
            Self::Read(_) => (Text::Change, Action::Open(Dialog::Reading)),
            Self::LinkOpened => {
                (Text::PreviousGame, Action::Do(Effect::Store(Change::Switch(Neighbor::Previous))))
            }
            Self::ComputerFailed => (Text::TryAgain, Action::Halt(None)),
            Self::Slipped => (Text::TryAgain, Action::Undo),
            Self::Waiting => (Text::PlayBothSides, Action::Call(Call::PlayBothSides)),
            Self::LinkChanges(..) | Self::LinkMovesForYou(..) => {
                (Text::AcceptChange, Action::Do(Effect::AcceptLetter))
            }
            Self::GameDeleted => (Text::Undelete, Action::Do(Effect::Undelete)),
            Self::BackUp | Self::StorageShort => (Text::BackUp, Action::Do(Effect::BackUp(None))),
            Self::NotSaved => (Text::Export, Action::Do(Effect::Export(FileFormat::Json))),
            Self::SetAside => (Text::Download, Action::Do(Effect::DownloadSetAside)),
            _ => return None,
        })
    }
}

/// A change on the board, for those who cannot see it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Announcement {
    Played(Color, Move),
    TookBack(Color, Move),
    Chose(Choice),
    Seated,
    Ended(Ending),
    Paused,
    Undone,
    Redone,
    Cleared,
    Opened {
        stones: usize,
    },
    /// The move with this number is on view.
    Viewing(usize, Option<Move>),
    Promoted,
    Deleted,
    Editing,
}
