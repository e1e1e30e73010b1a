//! What goes into the state, and what comes out.

use gobang_messages::ReadAs;
use gobang_record::{Choice, NodeId, Record};
use gobang_rules::{Move, Point};
use gobang_table::GameId;

use super::{Call, Coach, Edit, Halt, Notice, Setting, Settings, Stock, Terms};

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
    Coach(Option<Coach>),
    Hurry,
    Halt(Option<Halt>),
    Undo,
    Redo,
    Browse(Browse),
    Edit(Edit),
    Call(Call),
    Restart,
    NextGame,
    NewGame(Terms),
    Busy(bool),
    /// Storage is fetching the game for the board, and [`Show`](Self::Show) will follow.
    Loading,
    /// Storage has a game for the board: restored, or changed in another tab.
    Show(Box<Record>),
    /// Undo or Redo has brought back a game that had left the board.
    Resume(Box<Record>),
    /// An earlier game has been opened again.
    Revisit(Box<Record>),
    Set(Setting),
    SettingsLoaded(Settings),
    Stocked(Stock),
    Open(Dialog),
    CloseDialog,
    UpdateReady,
    Notify(Notice),
    DismissNotice,
    DismissResult,
    /// A request that changes nothing in the state.
    Do(Effect),
}

impl Action {
    /// Whether the action comes too late once a player's time has run out.
    pub fn is_timed(&self) -> bool {
        matches!(
            self,
            Self::Choose { .. }
                | Self::Play(_)
                | Self::Swap2(_)
                | Self::Undo
                | Self::Redo
                | Self::Call(_)
        )
    }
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
    /// Moves the older games from local storage to IndexedDB.
    Archive,
    Survey,
    /// Brings back the archived game that this tab showed before a reload.
    Recover(GameId),
    AcceptLetter,
    Reopen(GameId),
    Review(GameId),
    Solved(u32),
    /// Opens the first unsolved puzzle after the one on the board.
    NextPuzzle,
    Delete(GameId),
    Undelete,
    /// Downloads everything, or one stored game.
    BackUp(Option<GameId>),
    /// Asks the browser not to clear our storage.
    Persist,
    /// Reloads into the new version.
    Update,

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
    /// As `Replaced`, for a game that came by link with an id of its own.
    Received(GameId),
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
    /// A second of the last few has passed.
    Tick,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    NewGame,
    Opponent,
    Puzzles,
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
    /// The save as text, for where downloads are blocked.
    SaveAsText,
    SendMove,
    Resign,
    History,
    Standings,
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
