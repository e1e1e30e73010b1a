//! What menus, the toolbar and the keyboard offer. All three draw on this one list.

use super::{Action, Change, Dialog, Effect, Neighbor, Setting, State};
use crate::text::{Language, Text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    NewGame,
    Restart,
    NextGame,
    PreviousGame,
    Undo,
    Redo,
    Import,
    Export,
    DownloadSetAside,
    Settings,
    MoveNumbers,
    Language(Language),
    Mute,
    Volume,
    Help,
}

/// A key, in lower case, and what is held with it. `control` is ⌘ on Apple's devices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shortcut {
    pub control: bool,
    pub shift: bool,
    pub key: &'static str,
}

const fn key(key: &'static str) -> Shortcut {
    Shortcut { control: false, shift: false, key }
}

const fn control(key: &'static str) -> Shortcut {
    Shortcut { control: true, shift: false, key }
}

impl Command {
    /// A command's first entry is the one that menus show.
    pub const SHORTCUTS: &[(Self, Shortcut)] = &[
        (Self::Undo, control("z")),
        (Self::Redo, Shortcut { shift: true, ..control("z") }),
        (Self::Redo, control("y")),
        (Self::Restart, key("r")),
        (Self::NewGame, key("f2")),
        (Self::Import, control("o")),
        (Self::Export, control("s")),
        (Self::MoveNumbers, key("n")),
        (Self::Mute, key("m")),
        (Self::Help, key("?")),
        (Self::Help, key("f1")),
    ];

    pub fn shortcut(self) -> Option<Shortcut> {
        Self::SHORTCUTS.iter().find(|(command, _)| *command == self).map(|&(_, shortcut)| shortcut)
    }

    /// The command for a key press. Shift counts only with Control: `?` needs it on most keyboards.
    pub fn for_key(key: &str, control: bool, shift: bool) -> Option<Self> {
        let pressed = |shortcut: &Shortcut| {
            shortcut.key.eq_ignore_ascii_case(key)
                && (shortcut.control, shortcut.shift) == (control, control && shift)
        };
        Self::SHORTCUTS.iter().find(|(_, shortcut)| pressed(shortcut)).map(|&(command, _)| command)
    }

    pub fn label(self) -> Text {
        match self {
            Self::NewGame => Text::NewGame,
            Self::Restart => Text::Restart,
            Self::NextGame => Text::NextGame,
            Self::PreviousGame => Text::PreviousGame,
            Self::Undo => Text::Undo,
            Self::Redo => Text::Redo,
            Self::Import => Text::Import,
            Self::Export => Text::Export,
            Self::DownloadSetAside => Text::DownloadSetAside,
            Self::Settings => Text::Settings,
            Self::MoveNumbers => Text::MoveNumbers,
            Self::Language(Language::English) => Text::English,
            Self::Language(Language::Chinese) => Text::Chinese,
            Self::Mute => Text::Mute,
            Self::Volume => Text::Volume,
            Self::Help => Text::RulesAndKeys,
        }
    }

    /// What the command does now, or `None` while it is disabled.
    pub fn action(self, state: &State) -> Option<Action> {
        let when = |enabled: bool, action| enabled.then_some(action);
        let previous = Effect::Store(Change::Switch(Neighbor::Previous));
        match self {
            Self::NewGame => Some(Action::Open(Dialog::NewGame)),
            Self::Restart => Some(Action::Restart),
            Self::NextGame => when(state.position.outcome().is_some(), Action::NextGame),
            Self::PreviousGame => when(state.stock.previous, Action::Do(previous)),
            Self::Undo => when(state.record.can_undo() || state.stock.cleared, Action::Undo),
            Self::Redo => when(state.record.can_redo() || state.stock.undone, Action::Redo),
            Self::Import => Some(Action::Do(Effect::ChooseFile)),
            Self::Export => Some(Action::Do(Effect::Export)),
            Self::DownloadSetAside => {
                when(state.stock.set_aside > 0, Action::Do(Effect::DownloadSetAside))
            }
            Self::Settings => Some(Action::Open(Dialog::Settings)),
            Self::MoveNumbers => {
                Some(Action::Set(Setting::MoveNumbers(!state.settings.move_numbers)))
            }
            Self::Language(language) => Some(Action::Set(Setting::Language(language))),
            Self::Mute => Some(Action::Set(Setting::Muted(!state.settings.sound.muted))),
            Self::Volume => Some(Action::Open(Dialog::Volume)),
            Self::Help => Some(Action::Open(Dialog::Help)),
        }
    }

    /// Whether the command is switched on, if it is a switch or a choice.
    pub fn checked(self, state: &State) -> Option<bool> {
        match self {
            Self::MoveNumbers => Some(state.settings.move_numbers),
            Self::Language(language) => Some(state.language() == language),
            Self::Mute => Some(state.settings.sound.muted),
            _ => None,
        }
    }

    /// Whether menus leave the command out, rather than grey it, while it is disabled.
    pub fn is_rare(self) -> bool {
        self == Self::DownloadSetAside
    }
}
