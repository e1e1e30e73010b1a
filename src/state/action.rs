//! What goes into the state, and what comes out.

use gobang_messages::{ReadAs, Report};
use gobang_record::{Choice, NodeId, Record};
use gobang_rules::{Move, Point};

use super::{Edit, Notice, Setting, Settings, Stock, Terms};
use crate::storage::GameId;

/// Something that happened.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Choose {
        point: Point,
        by_touch: bool,
    },
    CancelPreview,
    /// A move that needs no more confirming: a pass, or a forbidden move that the player insists on.
    Play(Move),
    Swap2(Choice),
    Undo,
    Redo,
    Browse(Browse),
    Edit(Edit),
    Restart,
    NextGame,
    NewGame(Terms),
    FileChosen,
    Import(Box<Record>),
    /// The worker has read the chosen file.
    Read(ReadAs, Report, Option<Box<Record>>),
    /// The worker has written a file.
    Written(Report),
    Busy(bool),
    FollowLink(Box<Record>),
    /// Storage is fetching the game for the board, and [`Show`](Self::Show) will follow.
    Loading,
    /// Storage has a game for the board: restored, asked for, or changed in another tab.
    Show(Box<Record>),
    Set(Setting),
    SettingsLoaded(Settings),
    Stocked(Stock),
    Open(Dialog),
    CloseDialog,
    Notify(Notice),
    DismissNotice,
    DismissResult,
    /// A request that changes nothing in the state.
    Do(Effect),
}

/// Something done in the move list.
#[derive(Clone, Debug, PartialEq)]
pub enum Browse {
    To(NodeId),
    Autoplay(bool),
    /// Autoplay's next step is due.
    Tick,
    Comment(String),
    Promote,
    Delete,
    Undelete,
}

/// Something for the world outside the state to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Store(Change),
    Play(Sound),
    ChooseFile,
    Read(ReadAs),
    Export(FileFormat),
    CopyLink,
    DownloadSetAside,
    PutLarge(GameId),
    GetLarge(GameId),
    /// The player chose a language, so `?lang=` must not choose another at the next reload.
    ForgetAddressLanguage,
}

/// What storage has to follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Settings,
    /// The record has new moves or comments.
    Edited,
    /// The record's head or cursor moved.
    Stepped,
    /// An empty board took the game's place. Undo leads back.
    Cleared,
    /// Another record took the game's place.
    Replaced,
    /// The board is to show another stored game.
    Switch(Neighbor),
}

/// A stored game, as seen from the one on the board. See [`Stock`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Neighbor {
    Cleared,
    Undone,
    Previous,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Stone,
    Win,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    NewGame,
    Settings,
    Volume,
    Help,
    ClubRules,
    Paste,
    /// The games in the chosen file, and how to read them.
    Reading,
    ExportAs,
    /// The link as text, where it could not be copied.
    Link,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileFormat {
    Json,
    Sgf,
    Psq,
    Text,
    Png,
    Svg,
}

impl FileFormat {
    pub fn extension(self) -> &'static str {
        ["json", "sgf", "psq", "txt", "png", "svg"][self as usize]
    }
}
