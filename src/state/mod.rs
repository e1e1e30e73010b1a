//! Everything that the page knows, in plain Rust. It changes only through [`State::apply`].

mod action;
mod analysis;
mod board;
mod browse;
pub mod club;
mod coach;
mod command;
mod computer;
mod editor;
mod effect;
mod features;
mod files;
mod games;
mod handicap;
mod history;
mod labels;
pub mod learn;
mod library;
mod link_play;
mod live;
mod matches;
mod names;
mod notice;
mod opening;
mod play;
mod review;
mod settings;
mod shortcut;
mod sparring;
#[cfg(test)]
pub mod tests;
mod trial;
mod undo;
pub mod view;

use gobang_i18n::Language;
use gobang_library::{History, Roster, stored};
use gobang_session::{Game, GameId, Match, Millis};

pub use action::{Action, Dialog};
pub use analysis::Analyse;
pub use board::{Arrival, OnBoard};
pub use browse::Browse;
pub use coach::{Advice, Coach, Coaching};
pub use command::Command;
pub use computer::{Conclusion, Halt, Thought};
pub use editor::{Edit, Editor};
pub use effect::{Change, Effect, Errand, Neighbor, Sound};
pub use features::{FEATURES, Features};
pub use files::{FileAction, FileFormat, Progress, Reading};
pub use games::NewGame;
pub use handicap::HandicapAction;
pub use history::{HistoryAction, Listing};
pub use labels::{Label, Pen, abridged_label};
pub use library::{LibraryAction, LibraryErrand, LibraryQuestion};
pub use link_play::LinkAction;
pub use live::{Connection, Live, LiveAction, LiveErrand, Seat, Server};
pub use matches::Home;
pub use names::Naming;
pub use notice::{Announcement, Notice};
pub use opening::OpeningAction;
pub use settings::{Look, Setting, Settings, SoundSettings};
pub use sparring::Sparring;
pub use trial::{Playout, TrialAction};

/// What storage holds around the game on the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct StorageStatus {
    /// Undo on the empty board leads back to the game that was cleared.
    pub cleared: bool,
    /// Redo leads to the game that such an Undo left.
    pub undone: bool,
    pub previous: bool,
    /// Some change is in memory only, since storage is full or blocked.
    pub unsaved: bool,
    /// A large record is on its way to storage.
    pub saving: bool,
    /// How many unreadable values are set aside.
    pub set_aside: usize,
}

#[derive(Debug, Default)]
pub struct State {
    /// The time of the action being applied.
    pub now: Millis,
    /// The game on the board, and the id that it is stored under.
    pub game: Game,
    pub game_id: GameId,
    pub board: OnBoard,
    pub home: Home,
    /// The recent matches, the newest last. The [`Home`] match is always one of them.
    pub matches: Vec<Match>,
    pub roster: Roster,
    pub settings: Settings,
    pub storage: StorageStatus,

    pub live: Option<Box<Live>>,
    pub server: Server,
    /// Once the club's code has arrived.
    pub clubs: Option<Box<club::Clubs>>,
    /// A game of a tournament at this screen. The next one is chosen there.
    pub tournament_game: Option<GameId>,
    pub editor: Option<Editor>,
    /// While it is held, a click on the board writes a label.
    pub pen: Option<Pen>,
    pub coach: Option<Coaching>,
    /// How many lines an analysis shows, once the player has said.
    analysis_lines: Option<u8>,
    pub library: library::Library,
    /// Once anything has been learned, or asked about it.
    pub learning: Option<Box<learn::Learning>>,
    /// The place in the glossary of the term that is being explained.
    pub term: Option<usize>,
    pub halt: Option<Halt>,
    /// By card, names that were typed and wait for the question of who is meant.
    pub typed_names: [Option<String>; 2],
    /// The file that was last chosen.
    pub reading: Option<Reading>,
    /// The text of a file that could not be downloaded, or the address of a picture.
    pub shown_file: String,
    /// The history and standings, while a dialog shows them.
    pub history: Option<History>,
    /// Counts the lists that have come, so that nobody has to compare two.
    pub histories_listed: u32,
    /// A deleted game can be brought back.
    pub can_undelete: bool,
    pub dialog: Option<Dialog>,
    pub notice: Option<Notice>,
    /// Counts notices, so that the same one given twice is seen and heard twice.
    pub notices_given: u32,
    pub announcement: Option<Announcement>,
    /// The long work that is under way.
    pub progress: Option<Progress>,
    /// Something that was asked for is waiting for the page's second part.
    pub awaits_features: bool,
    /// A new version of the site is ready.
    pub has_update: bool,
    pub language_of_address: Option<Language>,
    pub language_of_browser: Language,

    /// Counts questions to the workers, so that an answer to an earlier one is known.
    last_question: u32,
    /// The list that is on its way.
    listing: Option<Listing>,
    deleted: Vec<history::Deleted>,
    /// How many games were last asked for.
    rows_asked: u32,
    /// The players have moved or changed games since a file was chosen.
    has_gone_on: bool,
    /// What the editor held when it was last left without playing on.
    draft: Option<Editor>,
    ticks: u32,
    last_random: u32,
    features: Option<Features>,
    /// Actions that came before the code for them.
    waiting: Vec<Action>,
    effects: Vec<Effect>,
}

impl State {
    /// An empty board in a new match. `random` makes this tab's ids its own.
    pub fn new(now: Millis, random: u32) -> Self {
        let mut state = Self { now, last_random: random, ..Self::default() };
        state.begin_first_match();
        state
    }

    /// The one reducer: changes the state, and says what the world outside it has to do.
    pub fn apply(&mut self, action: Action, now: Millis) -> Vec<Effect> {
        let is_set_back = self.game.table.is_none() && self.game.session.follow_time(self.now, now);
        self.now = now;
        if is_set_back && self.is_ready() {
            self.store(Change::Stepped);
        }
        match action {
            Action::Choose { point, by_touch } => self.choose(point, by_touch),
            Action::Play(play) => self.play(play),
            Action::Act(seat, act) => self.act_in_person(seat, act),
            Action::Undo { is_held } => self.undo(is_held),
            Action::Redo => self.redo(),
            Action::TakeBackResult => self.take_back_result(),
            Action::Tick => self.tick(),
            Action::CancelPreview => self.board.preview = None,
            Action::DismissResult => self.board.is_result_dismissed = true,

            Action::Restart => self.restart(),
            Action::NextGame => self.next_game(),
            Action::BackToGame => self.back_to_game(),
            Action::ContinueMatch => self.continue_match(),
            Action::PreviousGame => self.store(Change::Switch(Neighbor::Previous)),

            Action::Turn(symmetry) => self.board.symmetry = symmetry,
            Action::Hurry => self.board.is_hurried = true,
            Action::Halt(halt) => self.set_halt(halt),
            Action::Explain(term) => self.term = term,

            Action::ChooseFile => self.effects.push(Effect::ChooseFile),
            Action::FileChosen => self.await_file(),
            Action::Export => self.effects.push(Effect::Export),
            Action::Set(setting) => self.set(setting),
            Action::TrySound => self.effects.push(Effect::Play(Sound::Stone)),
            Action::Open(dialog) => self.open(dialog),
            Action::CloseDialog => self.close_dialog(),
            Action::Notify(notice) => self.notify(notice),
            Action::DismissNotice => self.notice = None,
            Action::Progress(progress) => self.progress = progress,
            Action::UpdateReady => self.has_update = true,
            Action::Update => self.effects.push(Effect::Update),

            Action::SettingsLoaded(settings) => self.settings = settings,
            Action::SharedLoaded(roster, matches) => self.take_shared(roster, matches),
            Action::HomeLoaded(home) => self.take_home(home),
            Action::Loading(id) => self.await_game(id),
            Action::GameLoaded(id, record, arrival) => self.show(id, (*record).into(), arrival),
            Action::GameMissing(id) => self.do_without(id),
            Action::Forked(id) => self.go_on_as(id, Change::Edited),
            Action::Stored(status) => self.take_status(status),

            Action::AwaitingFeatures => self.awaits_features = self.features.is_none(),
            Action::FeaturesLoaded(features) => self.take_features(features),
            action => self.use_feature(action),
        }
        self.spare_computers_clock();
        if self.coach.is_some() || self.game.attempt().is_some() {
            self.use_feature(Action::Advice(Advice::Follow));
        }
        if self.effects.iter().any(Effect::stores_game) {
            self.score_game();
            self.game.write_tags();
        }
        std::mem::take(&mut self.effects)
    }

    pub fn language(&self) -> Language {
        self.language_of_address.or(self.settings.language).unwrap_or(self.language_of_browser)
    }

    /// Whether anything modal is open.
    pub fn has_dialog(&self) -> bool {
        self.dialog.is_some() || self.term.is_some()
    }

    /// Whether the record may be played in or changed.
    fn is_ready(&self) -> bool {
        !self.awaits_storage() && self.editor.is_none()
    }

    /// Whether leaving the page would lose anything.
    pub fn has_unsaved_work(&self) -> bool {
        self.storage.saving
            || self.storage.unsaved && (self.storage.previous || !stored::is_blank(self.record()))
            || self.editor.as_ref().is_some_and(Editor::can_undo)
    }

    /// An id for a game, a match or a player.
    fn new_id(&mut self) -> u64 {
        self.last_random = self.last_random.wrapping_add(1);
        stored::new_id(self.now, self.last_random)
    }

    fn new_question(&mut self) -> u32 {
        self.last_question = self.last_question.wrapping_add(1);
        self.last_question
    }

    fn store(&mut self, change: Change) {
        // Effects are carried out after the whole action, so one write of the game says it all.
        let effect = Effect::Store(change);
        if effect.stores_game() {
            self.effects.retain(|other| !matches!(other, Effect::Store(Change::Stepped)));
        }
        if change != Change::Stepped || !self.effects.iter().any(Effect::stores_game) {
            self.effects.push(effect);
        }
        if matches!(change, Change::Edited | Change::Commented) {
            self.note_edit();
        }
    }

    fn run(&mut self, errand: Errand) {
        self.effects.push(Effect::Run(errand));
    }

    fn notify(&mut self, notice: Notice) {
        self.notice = Some(notice);
        self.notices_given = self.notices_given.wrapping_add(1);
    }

    fn set(&mut self, setting: Setting) {
        self.settings.set(setting);
        self.board.preview = None;
        self.store(Change::Settings);
        if setting == Setting::Threats(true) {
            self.note_aid_in_play();
        }
        if setting == Setting::BlackOpens(true) && self.is_white_about_to_open() {
            self.start_afresh();
        }
        if matches!(setting, Setting::Language(_)) && self.language_of_address.take().is_some() {
            self.effects.push(Effect::ForgetAddressLanguage);
        }
    }

    fn open(&mut self, dialog: Dialog) {
        self.dialog = Some(dialog);
        self.notice.take_if(|notice| !notice.is_warning());
        if matches!(dialog, Dialog::History | Dialog::Standings | Dialog::Players | Dialog::Learn) {
            self.use_feature(Action::History(HistoryAction::Shown));
        }
        if dialog == Dialog::SendMove && self.game.is_by_link() {
            self.use_feature(Action::Link(LinkAction::Sent));
        }
    }

    fn close_dialog(&mut self) {
        (self.dialog, self.history) = (None, None);
    }

    fn take_status(&mut self, status: StorageStatus) {
        if status.unsaved && !self.storage.unsaved {
            self.notify(Notice::NotSaved);
        } else if !status.unsaved {
            self.notice.take_if(|notice| matches!(notice, Notice::NotSaved));
        }
        self.board.is_arriving &= status.saving || !self.storage.saving;
        self.storage = status;
    }
}
