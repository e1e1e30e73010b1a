//! What menus, the toolbar and the keyboard offer. All three draw on this one list.

use gobang_i18n::Key;
use gobang_record::NodeId;
use gobang_rules::Move;
use gobang_session::Act;

use super::{
    Action, Browse, Coach, Dialog, Edit, FileAction, Halt, Label, LiveAction, Notice, Pen, Setting,
    State,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Open(Dialog),
    Restart,
    NextGame,
    PreviousGame,
    BackToGame,
    ContinueMatch,
    Undo,
    Redo,
    Pass,
    OfferDraw,
    Pause,
    MoveNow,
    Hold,
    Coach(Coach),
    Threats,
    Turn,
    Mirror,
    EditPosition,
    Labels,
    Import,
    Export,
    DownloadSetAside,
    MoveList,
    MoveNumbers,
    Mute,
    First,
    Back,
    Autoplay,
    Forward,
    Last,
    Promote,
    Delete,
}

impl Command {
    pub fn label(self) -> Key {
        match self {
            Self::Open(dialog) => dialog.title(),
            Self::Restart => Key::Restart,
            Self::NextGame => Key::NextGame,
            Self::PreviousGame => Key::PreviousGame,
            Self::BackToGame => Key::BackToGame,
            Self::ContinueMatch => Key::ContinueMatch,
            Self::Undo => Key::Undo,
            Self::Redo => Key::Redo,
            Self::Pass => Key::Pass,
            Self::OfferDraw => Key::OfferDraw,
            Self::Pause => Key::Pause,
            Self::MoveNow => Key::MoveNow,
            Self::Hold => Key::Hold,
            Self::Coach(Coach::Hint) => Key::Hint,
            Self::Coach(Coach::Analysis) => Key::Analysis,
            Self::Coach(Coach::Explorer) => Key::Explorer,
            Self::Coach(Coach::Review) => Key::Review,
            Self::Threats => Key::Threats,
            Self::Turn => Key::TurnBoard,
            Self::Mirror => Key::MirrorBoard,
            Self::EditPosition => Key::EditPosition,
            Self::Labels => Key::Labels,
            Self::Import => Key::Import,
            Self::Export => Key::Export,
            Self::DownloadSetAside => Key::DownloadSetAside,
            Self::MoveList => Key::MoveList,
            Self::MoveNumbers => Key::MoveNumbers,
            Self::Mute => Key::Mute,
            Self::First => Key::ToStart,
            Self::Back => Key::StepBack,
            Self::Autoplay => Key::Autoplay,
            Self::Forward => Key::StepForward,
            Self::Last => Key::ToEnd,
            Self::Promote => Key::Promote,
            Self::Delete => Key::DeleteVariation,
        }
    }

    /// What it is called now: what has paused something resumes it.
    pub fn current_label(self, state: &State) -> Key {
        match self {
            Self::Pause if state.game.session.is_paused() == Some(true) => Key::ResumeGame,
            Self::Hold if state.is_halted() => Key::ResumeGame,
            _ => self.label(),
        }
    }

    /// What the command does now, or `None` while it is disabled.
    pub fn action(self, state: &State) -> Option<Action> {
        let (session, settings, board) = (&state.game.session, &state.settings, &state.board);
        let (record, is_ready) = (state.record(), state.is_ready());
        let is_at_table = state.table_on_board().is_some();
        let has_person = session.people().next().is_some();
        let can = |act| {
            is_ready
                && has_person
                && state.game.attempt().is_none()
                && session.check(state.own_seat(), act).is_ok()
        };
        let ask = |act| (can(act), Action::Act(state.own_seat(), act));
        let can_resume = state.is_at_head();
        let set = |setting| (true, Action::Set(setting));
        let go_to = |node: Option<NodeId>| Action::Browse(Browse::To(node.unwrap_or_default()));
        let before = record.parent(record.cursor());
        let (is_enabled, action) = match self {
            Self::Open(Dialog::Invite) => (true, Action::Live(LiveAction::Invite)),
            Self::Open(dialog) => {
                let is_enabled = match dialog {
                    Dialog::Reading => state.reading.is_some() || state.shows_foreign_record(),
                    Dialog::Share => {
                        !state.awaits_storage() && (state.has_stones() || state.editor.is_some())
                    }
                    Dialog::Resign => can(Act::Resign),
                    Dialog::Handicap => state.can_set_handicap(),
                    Dialog::SendMove
                        if session.has_computer()
                            || state.game.table.is_some()
                            || state.game.handicap().is_some() =>
                    {
                        false
                    }
                    Dialog::Table => state.live.is_some(),
                    Dialog::SendMove => is_ready && (session.moves() > 0 || state.game.has_news()),
                    _ => true,
                };
                (is_enabled, Action::Open(dialog))
            }
            Self::Restart | Self::NextGame if is_at_table => {
                (has_person && state.judged_game().session.ending().is_some(), Action::NextGame)
            }
            Self::Restart => (true, Action::Restart),
            Self::NextGame => (board.ending.is_some(), Action::NextGame),
            Self::PreviousGame => (state.storage.previous, Action::PreviousGame),
            Self::BackToGame => (
                state.editor.is_none()
                    && !((state.is_at_home() || is_at_table) && state.is_at_head()),
                Action::BackToGame,
            ),
            Self::ContinueMatch => {
                let is_other =
                    state.game.membership().is_some_and(|it| it.id != Some(state.home.of_match));
                (
                    is_ready && is_other && !state.game.is_by_link() && state.game.table.is_none(),
                    Action::ContinueMatch,
                )
            }
            Self::Undo if state.pen.is_some() => {
                (!board.overwritten.is_empty(), Action::Label(Label::Undo))
            }
            Self::Undo => (state.can_undo(), Action::Undo { is_held: false }),
            Self::Redo => (state.can_redo(), Action::Redo),
            Self::Pass => {
                (is_ready && state.objection(Move::Pass).is_none(), Action::Play(Move::Pass))
            }
            Self::OfferDraw => ask(Act::OfferDraw),
            Self::Pause if session.is_paused() == Some(true) => {
                (can_resume && can(Act::Resume), Action::Act(state.own_seat(), Act::Resume))
            }
            Self::Pause => ask(Act::Pause),
            Self::MoveNow if state.halt.is_some() => {
                (can_resume && board.ending.is_none(), Action::Halt(None))
            }
            Self::MoveNow => (state.thought().is_some(), Action::Hurry),
            Self::Hold => (
                state.is_between_computers()
                    && board.ending.is_none()
                    && (can_resume || !state.is_halted()),
                Action::Halt((!state.is_halted()).then_some(Halt::Held)),
            ),
            Self::Coach(Coach::Hint) => (state.allows_hint(), Action::Coach(Some(Coach::Hint))),
            Self::Coach(coach) => {
                let wanted = Some(coach).filter(|_| state.coach() != Some(coach));
                (state.allows_coach(), Action::Coach(wanted))
            }
            Self::Threats => (
                !state.is_playing_live() && !state.rations_hints(),
                Action::Set(Setting::Threats(!settings.threats)),
            ),
            Self::EditPosition => (is_ready && !state.is_playing_live(), Action::Edit(Edit::Begin)),
            Self::Turn => (true, Action::Turn(board.symmetry.turned())),
            Self::Mirror => (true, Action::Turn(board.symmetry.mirrored())),
            Self::Labels => (
                is_ready && !state.is_playing_live() && state.game.attempt().is_none(),
                Action::Label(Label::Take(state.pen.is_none().then_some(Pen::Letters))),
            ),
            Self::Import => (true, Action::ChooseFile),
            Self::Export => (!state.awaits_storage(), Action::Export),
            Self::DownloadSetAside => {
                (state.storage.set_aside > 0, Action::File(FileAction::DownloadSetAside))
            }
            Self::MoveList => set(Setting::MoveList(!settings.move_list)),
            Self::MoveNumbers => set(Setting::MoveNumbers(!settings.move_numbers)),
            Self::Mute => set(Setting::Muted(!settings.sound.muted)),
            Self::First => (before.is_some(), go_to(None)),
            Self::Back => (before.is_some(), go_to(before)),
            Self::Autoplay => (
                before.or(state.next_node()).is_some(),
                Action::Browse(Browse::Autoplay(!board.is_autoplaying)),
            ),
            Self::Forward => (state.next_node().is_some(), go_to(state.next_node())),
            Self::Last => (state.next_node().is_some(), go_to(record.line().pop())),
            Self::Promote => (
                state.variation().is_some() && state.game.table.is_none(),
                Action::Browse(Browse::Promote),
            ),
            Self::Delete => (state.variation().is_some(), Action::Browse(Browse::Delete)),
        };
        is_enabled.then_some(action)
    }

    /// What is said in its place while it is disabled, where the board does not show why.
    pub fn excuse(self, state: &State) -> Option<Action> {
        let why = match self {
            Self::Coach(_) | Self::Threats if state.rations_hints() => Key::CoachRationed,
            Self::Coach(_) | Self::Threats if state.is_playing_live() => Key::NoCoachLive,
            Self::Undo if state.lacks_undos() => Key::NoUndosLeft,
            _ => return None,
        };
        Some(Action::Notify(Notice::Live(why.into())))
    }

    /// Whether the command is switched on, if it is a switch or a choice.
    pub fn checked(self, state: &State) -> Option<bool> {
        match self {
            Self::MoveList => Some(state.settings.move_list),
            Self::MoveNumbers => Some(state.settings.move_numbers),
            Self::Mute => Some(state.settings.sound.muted),
            Self::Autoplay => Some(state.board.is_autoplaying),
            Self::Coach(coach @ (Coach::Analysis | Coach::Explorer)) => {
                Some(state.coach() == Some(coach))
            }
            Self::Labels => Some(state.pen.is_some()),
            Self::Threats => Some(state.shows_threats()),
            _ => None,
        }
    }

    /// Whether the second click of a double click means it again, as in stepping through a game.
    pub fn repeats(self) -> bool {
        matches!(self, Self::Undo | Self::Redo | Self::Back | Self::Forward)
    }

    /// Whether a menu offers it now.
    pub fn applies(self, state: &State) -> bool {
        let needs_moves = matches!(
            self,
            Self::Coach(Coach::Review) | Self::OfferDraw | Self::Open(Dialog::Resign)
        );
        let has_begun = state.record().node_count() > 0 || state.is_playing_live();
        self.action(state).is_some() && (has_begun || !needs_moves)
    }
}

impl Dialog {
    pub fn title(self) -> Key {
        match self {
            Self::NewGame => Key::NewGame,
            Self::Opponent => Key::PlayComputer,
            Self::Players => Key::Players,
            Self::Handicap => Key::Handicap,
            Self::Learn => Key::Learn,
            Self::DailyResult => Key::Daily,
            Self::Settings => Key::Settings,
            Self::Help => Key::RulesAndKeys,
            Self::ClubRules => Key::ClubRules,
            Self::Paste => Key::Paste,
            Self::Reading => Key::ImportedFile,
            Self::Share => Key::Share,
            Self::Picture => Key::SharePicture,
            Self::Link => Key::CopyLink,
            Self::SaveAsText | Self::FileAsText => Key::CopySave,
            Self::SendMove => Key::SendMove,
            Self::Resign => Key::Resign,
            Self::History => Key::History,
            Self::Standings => Key::Standings,
            Self::Library => Key::Library,
            Self::Openings => Key::StartFromOpening,
            Self::Invite => Key::InviteFriend,
            Self::Join => Key::LiveGame,
            Self::Table => Key::ThisTable,
            Self::OtherDevice => Key::OtherDevice,
            Self::LiveGames => Key::YourLiveGames,
            Self::Club => Key::Club,
        }
    }
}
