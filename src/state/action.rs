//! What goes into the state, and what comes out.

use gobang_record::{ReadError, Record};
use gobang_rules::{Point, Setup};

use super::{Notice, Setting, Settings, Stock};

/// Something that happened.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Choose {
        point: Point,
        by_touch: bool,
    },
    CancelPreview,
    Undo,
    Redo,
    Restart,
    NextGame,
    NewGame(Setup),
    Imported(Result<Box<Record>, ReadError>),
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

/// Something for the world outside the state to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Store(Change),
    Play(Sound),
    ChooseFile,
    Export,
    DownloadSetAside,
    /// The player chose a language, so `?lang=` must not choose another at the next reload.
    ForgetAddressLanguage,
}

/// What storage has to follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Settings,
    /// The record has a new move.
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
}
