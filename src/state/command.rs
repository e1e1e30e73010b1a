//! What menus, the toolbar and the keyboard offer. All three draw on this one list.

use gobang_record::NodeId;
use gobang_rules::Move;

use super::{
    Action, Browse, Call, Change, Coach, Dialog, Edit, Effect, FileFormat, Halt, Look, Neighbor,
    Setting, State,
};
use crate::text::{Language, Text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Open(Dialog),
    Restart,
    NextGame,
    PreviousGame,
    Undo,
    Redo,
    Pass,
    OfferDraw,
    Pause,
    MoveNow,
    Hold,
    Coach(Coach),
    Threats,
    Look(Look),
    TableTop,
    EditPosition,
    Import,
    Export,
    CopyLink,
    DownloadSetAside,
    MoveList,
    MoveNumbers,
    Language(Language),
    Mute,
    First,
    Back,
    Autoplay,
    Forward,
    Last,
    Promote,
    Delete,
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
        (Self::Open(Dialog::NewGame), key("f2")),
        (Self::Import, control("o")),
        (Self::Export, control("s")),
        (Self::Pass, key("p")),
        (Self::Pause, key("k")),
        (Self::Open(Dialog::Opponent), key("c")),
        (Self::MoveNow, key("g")),
        (Self::Coach(Coach::Hint), key("t")),
        (Self::Coach(Coach::Analysis), key("a")),
        (Self::Coach(Coach::Review), key("v")),
        (Self::Open(Dialog::History), key("h")),
        (Self::MoveList, key("l")),
        (Self::Back, key(",")),
        (Self::Forward, key(".")),
        (Self::MoveNumbers, key("n")),
        (Self::Mute, key("m")),
        (Self::Open(Dialog::Help), key("?")),
        (Self::Open(Dialog::Help), key("f1")),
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
            Self::Open(dialog) => dialog.title(),
            Self::Restart => Text::Restart,
            Self::NextGame => Text::NextGame,
            Self::PreviousGame => Text::PreviousGame,
            Self::Undo => Text::Undo,
            Self::Redo => Text::Redo,
            Self::Pass => Text::Pass,
            Self::OfferDraw => Text::OfferDraw,
            Self::Pause => Text::Pause,
            Self::MoveNow => Text::MoveNow,
            Self::Hold => Text::Hold,
            Self::Coach(Coach::Hint) => Text::Hint,
            Self::Coach(Coach::Analysis) => Text::Analysis,
            Self::Coach(Coach::Review) => Text::Review,
            Self::Threats => Text::Threats,
            Self::Look(look) => [Text::Wood, Text::Celadon, Text::Contrast][look as usize],
            Self::TableTop => Text::TableTop,
            Self::EditPosition => Text::EditPosition,
            Self::Import => Text::Import,
            Self::Export => Text::Export,
            Self::CopyLink => Text::CopyLink,
            Self::DownloadSetAside => Text::DownloadSetAside,
            Self::MoveList => Text::MoveList,
            Self::MoveNumbers => Text::MoveNumbers,
            Self::Language(Language::English) => Text::English,
            Self::Language(Language::Chinese) => Text::Chinese,
            Self::Mute => Text::Mute,
            Self::First => Text::ToStart,
            Self::Back => Text::StepBack,
            Self::Autoplay => Text::Autoplay,
            Self::Forward => Text::StepForward,
            Self::Last => Text::ToEnd,
            Self::Promote => Text::Promote,
            Self::Delete => Text::DeleteVariation,
        }
    }

    /// What the command does now, or `None` while it is disabled.
    pub fn action(self, state: &State) -> Option<Action> {
        let (record, stock, live) = (&state.record, state.stock, state.is_live());
        let go_to = |node: Option<NodeId>| Action::Browse(Browse::To(node.unwrap_or_default()));
        let before = record.parent(record.cursor());
        let (enabled, action) = match self {
            Self::Open(dialog) => {
                let enabled = match dialog {
                    Dialog::Reading => state.reading.is_some(),
                    Dialog::Resign => state.is_open() && state.has_person(),
                    Dialog::SendMove if state.has_computer() => false,
                    Dialog::SendMove => live && (record.node_count() > 0 || state.has_news()),
                    _ => true,
                };
                (enabled, Action::Open(dialog))
            }
            Self::Restart => (true, Action::Restart),
            Self::NextGame => (state.ending.is_some(), Action::NextGame),
            Self::PreviousGame => {
                (stock.previous, Action::Do(Effect::Store(Change::Switch(Neighbor::Previous))))
            }
            Self::Undo => match &state.editor {
                Some(editor) => (editor.can_undo(), Action::Undo),
                None => (
                    record.can_undo() && !state.is_computers_opening() || stock.cleared,
                    Action::Undo,
                ),
            },
            Self::Redo => (
                live && (record.can_redo() || stock.undone || !state.trail.is_empty()),
                Action::Redo,
            ),
            Self::Pass => (state.can_pass(), Action::Play(Move::Pass)),
            Self::OfferDraw => {
                (state.is_open() && state.has_person(), Action::Call(Call::OfferDraw))
            }
            Self::MoveNow if state.halt.is_some() => (state.ending.is_none(), Action::Halt(None)),
            Self::MoveNow => (state.thought().is_some(), Action::Hurry),
            Self::Hold => (
                !state.has_person() && state.ending.is_none(),
                Action::Halt(state.halt.is_none().then_some(Halt::Held)),
            ),
            Self::Pause => {
                let paused = state.is_paused().filter(|_| live);
                (paused.is_some(), Action::Call(Call::Pause(paused == Some(false))))
            }
            Self::Coach(Coach::Hint) => (
                live && state.ending.is_none()
                    && state.thought().is_none()
                    && state.stage().is_none(),
                Action::Coach(Some(Coach::Hint)),
            ),
            Self::Coach(coach) => {
                (live, Action::Coach(Some(coach).filter(|_| state.coach != Some(coach))))
            }
            Self::Threats => (true, Action::Set(Setting::Threats(!state.settings.threats))),
            Self::Look(look) => (true, Action::Set(Setting::Look(look))),
            Self::TableTop => (true, Action::Set(Setting::TableTop(!state.settings.table_top))),
            Self::EditPosition => (live, Action::Edit(Edit::Begin)),
            Self::Import => (true, Action::Do(Effect::ChooseFile)),
            Self::Export => (live, Action::Do(Effect::Export(FileFormat::Json))),
            Self::CopyLink => (live, Action::Do(Effect::CopyLink)),
            Self::DownloadSetAside => (stock.set_aside > 0, Action::Do(Effect::DownloadSetAside)),
            Self::MoveList => (true, Action::Set(Setting::MoveList(!state.settings.move_list))),
            Self::MoveNumbers => {
                (true, Action::Set(Setting::MoveNumbers(!state.settings.move_numbers)))
            }
            Self::Language(language) => (true, Action::Set(Setting::Language(language))),
            Self::Mute => (true, Action::Set(Setting::Muted(!state.settings.sound.muted))),
            Self::First => (before.is_some(), go_to(None)),
            Self::Back => (before.is_some(), go_to(before)),
            Self::Autoplay => (
                before.or(state.next_node()).is_some(),
                Action::Browse(Browse::Autoplay(!state.autoplay)),
            ),
            Self::Forward => (state.next_node().is_some(), go_to(state.next_node())),
            Self::Last => (state.next_node().is_some(), go_to(record.line().pop())),
            Self::Promote => (state.variation().is_some(), Action::Browse(Browse::Promote)),
            Self::Delete => (state.variation().is_some(), Action::Browse(Browse::Delete)),
        };
        enabled.then_some(action)
    }

    /// Whether the command is switched on, if it is a switch or a choice.
    pub fn checked(self, state: &State) -> Option<bool> {
        match self {
            Self::MoveList => Some(state.settings.move_list),
            Self::MoveNumbers => Some(state.settings.move_numbers),
            Self::Language(language) => Some(state.language() == language),
            Self::Mute => Some(state.settings.sound.muted),
            Self::Autoplay => Some(state.autoplay),
            Self::Pause => state.is_paused(),
            Self::Coach(Coach::Analysis) => Some(state.coach == Some(Coach::Analysis)),
            Self::Threats => Some(state.settings.threats),
            Self::Look(look) => Some(state.settings.look == look),
            Self::Hold => Some(state.halt.is_some()),
            Self::TableTop => Some(state.settings.table_top),
            _ => None,
        }
    }

    /// Whether the command is left out, rather than greyed, while it is disabled.
    pub fn is_rare(self) -> bool {
        matches!(
            self,
            Self::DownloadSetAside
                | Self::NextGame
                | Self::Pass
                | Self::Pause
                | Self::Hold
                | Self::Promote
                | Self::Delete
                | Self::Open(Dialog::Reading)
        )
    }
}

impl Dialog {
    pub fn title(self) -> Text {
        match self {
            Self::NewGame => Text::NewGame,
            Self::Opponent => Text::PlayComputer,
            Self::Puzzles => Text::Puzzles,
            Self::Settings => Text::Settings,
            Self::Volume => Text::Volume,
            Self::Help => Text::RulesAndKeys,
            Self::ClubRules => Text::ClubRules,
            Self::Paste => Text::Paste,
            Self::Reading => Text::ImportedFile,
            Self::ExportAs => Text::ExportAs,
            Self::Link => Text::CopyLink,
            Self::SaveAsText => Text::CopySave,
            Self::SendMove => Text::SendMove,
            Self::Resign => Text::Resign,
            Self::History => Text::History,
            Self::Standings => Text::Standings,
        }
    }
}
