//! Everything that the page knows, in plain Rust. It changes only through [`State::apply`]
//! and [`State::hear`].

mod action;
mod browse;
mod clocks;
mod coach;
mod command;
mod computer;
mod editor;
mod games;
mod letters;
mod news;
mod notice;
mod play;
mod reading;
mod seats;
mod settings;
#[cfg(test)]
mod tests;

use gobang_messages::Survey;
use gobang_record::{Ending, NodeId, Record};
use gobang_rules::{Color, Point, Position};
use gobang_table::{Millis, Table};

pub use action::{Action, Browse, Change, Dialog, Effect, FileFormat, Neighbor, Sound};
pub use coach::Coach;
pub use command::Command;
pub use computer::{Decision, Halt, Thought};
pub use editor::{Edit, Editor};
pub use games::Terms;
pub use news::News;
pub use notice::{Announcement, Notice};
pub use reading::Reading;
pub use seats::Call;
pub use settings::{Look, Opener, Setting, Settings, SoundSettings};

use crate::text::Language;

/// What storage holds around the game on the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stock {
    /// Undo on the empty board leads back to the game that was cleared.
    pub cleared: bool,
    /// Redo leads to the game that such an Undo left.
    pub undone: bool,
    pub previous: bool,
    /// Some change is in memory only, since storage is full or blocked.
    pub unsaved: bool,
    /// How many unreadable values are set aside.
    pub set_aside: usize,
}

#[derive(Debug, Default)]
pub struct State {
    /// The time of the action being applied.
    pub now: Millis,
    pub record: Record,
    /// What the record's tags say. It is changed through `set_table` alone.
    pub table: Table,
    /// The position on the board: the one at the record's cursor, or the editor's.
    pub position: Position,
    /// How the game stands ended at the cursor.
    pub ending: Option<Ending>,
    pub editor: Option<Editor>,
    pub reading: Option<Reading>,
    /// The history and standings, while they are on view.
    pub survey: Option<Survey>,
    pub autoplay: bool,
    /// A new version of the site is ready.
    pub has_update: bool,
    pub halt: Option<Halt>,
    pub coach: Option<Coach>,
    pub sparring: Option<coach::Sparring>,
    /// The player has asked the computer to move now.
    pub is_hurried: bool,
    /// The last move was made in another tab, whose computer should be the one to reply.
    pub is_following: bool,
    /// Counts the changes of what is on the board.
    revision: u32,
    /// The worker is reading or writing a file.
    pub busy: bool,
    /// The record is a stand-in until storage has fetched the real one.
    pub loading: bool,
    pub settings: Settings,
    pub stock: Stock,
    /// The point that a first tap chose, waiting for the second.
    pub preview: Option<Point>,
    pub dialog: Option<Dialog>,

    pub notice: Option<Notice>,
    /// Counts notices, so that the same one given twice is seen and heard twice.
    pub notices_given: u32,
    pub announcement: Option<Announcement>,
    pub language_of_address: Option<Language>,
    language_of_browser: Language,
    result_dismissed: bool,
    /// A player who had no name is being given one.
    is_naming: bool,
    before_delete: Option<Record>,
    /// The moves of a variation that Undo has left, the last one first. Redo retraces them.
    trail: Vec<NodeId>,
    forbidden: Vec<Point>,
}

impl State {
    pub fn new(language_of_browser: Language) -> Self {
        Self { language_of_browser, ..Self::default() }
    }

    pub fn language(&self) -> Language {
        self.language_of_address.or(self.settings.language).unwrap_or(self.language_of_browser)
    }

    /// The ending for the result box, while that is open.
    pub fn result(&self) -> Option<Ending> {
        self.ending.filter(|_| !self.result_dismissed)
    }

    /// The forbidden points to mark.
    pub fn forbidden(&self) -> &[Point] {
        if self.settings.mark_forbidden { &self.forbidden } else { &[] }
    }

    fn set_position(&mut self, position: Position) {
        let matters = position.to_move() == Color::Black && position.outcome().is_none();
        self.forbidden = if matters { position.forbidden_points().collect() } else { Vec::new() };
        self.position = position;
    }

    /// Whether the record may be played in or changed.
    fn is_live(&self) -> bool {
        !self.loading && self.editor.is_none()
    }

    pub fn apply(&mut self, action: Action) -> Vec<Effect> {
        // No tick may have come since a flag fell, in a tab that slept.
        if action.is_timed()
            && let Some(effects) = self.flag_fall()
        {
            return effects;
        }
        match action {
            Action::Call(call) => return self.call(call),
            Action::Resume(record) => return self.resume(*record),
            Action::Revisit(record) => return self.revisit(*record),
            Action::Choose { point, by_touch } => return self.choose(point, by_touch),
            Action::Play(play) => return self.play(play),
            Action::Swap2(choice) => return self.choose_side(choice),
            Action::Coach(coach) => return self.set_coach(coach),
            Action::UpdateReady => self.has_update = true,
            Action::Hurry => self.is_hurried = true,
            Action::Halt(halt) => (self.halt, self.notice) = (halt, None),
            Action::Undo => return self.undo(),
            Action::Redo => return self.redo(),
            Action::Browse(browse) => return self.browse(browse),
            Action::Edit(edit) => return self.edit(edit),
            Action::Restart => return self.new_game(self.terms(), None),
            Action::NextGame => return self.next_game(),
            Action::NewGame(terms) => return self.new_game(terms, None),
            Action::Busy(busy) => self.busy = busy,
            Action::Loading => self.loading = true,
            Action::Show(record) => self.show(*record),
            Action::Set(setting) => return self.set(setting),
            Action::SettingsLoaded(settings) => self.settings = settings,
            Action::Stocked(stock) => self.take_stock(stock),
            Action::Open(dialog) => return self.open(dialog),
            Action::CloseDialog => (self.dialog, self.survey) = (None, None),
            Action::Notify(notice) => self.notify(notice),
            Action::DismissNotice => self.notice = None,
            Action::DismissResult => self.result_dismissed = true,
            Action::CancelPreview => self.preview = None,
            Action::Do(effect) => {
                self.dialog.take_if(|_| matches!(effect, Effect::Export(_) | Effect::Read(_)));
                return vec![effect];
            }
        }
        Vec::new()
    }

    fn set(&mut self, setting: Setting) -> Vec<Effect> {
        self.settings.set(setting);
        self.preview = None;
        let mut effects = vec![Effect::Store(Change::Settings)];
        if matches!(setting, Setting::Language(_)) && self.language_of_address.take().is_some() {
            effects.push(Effect::ForgetAddressLanguage);
        }
        effects
    }

    fn open(&mut self, dialog: Dialog) -> Vec<Effect> {
        self.dialog = Some(dialog);
        self.notice.take_if(|notice| !notice.is_warning());
        match dialog {
            Dialog::History | Dialog::Standings if self.survey.is_none() => vec![Effect::Survey],
            Dialog::SendMove => self.send_move(),
            _ => Vec::new(),
        }
    }

    fn take_stock(&mut self, stock: Stock) {
        if stock.unsaved && !self.stock.unsaved {
            self.notify(Notice::NotSaved);
        } else if !stock.unsaved && self.notice == Some(Notice::NotSaved) {
            self.notice = None;
        }
        self.stock = stock;
    }

    /// Brings everything that depends on the record up to date with it.
    fn refresh(&mut self, announcement: Announcement) {
        self.table = Table::of(&self.record);
        self.trail.clear();
        self.coach.take_if(|coach| *coach == Coach::Hint);
        self.revision = self.revision.wrapping_add(1);
        (self.is_hurried, self.is_following, self.is_naming) = (false, false, false);
        self.set_position(self.record.position());
        self.ending = self.record.ending_at(self.record.cursor());
        self.announcement = Some(announcement);
        (self.preview, self.editor, self.before_delete) = (None, None, None);
        (self.result_dismissed, self.autoplay, self.loading) = (false, false, false);
        self.notice.take_if(|notice| !notice.is_warning());
    }

    fn set_table(&mut self, change: &dyn Fn(&mut Table)) {
        change(&mut self.table);
        self.table.store(&mut self.record);
    }

    fn notify(&mut self, notice: Notice) {
        self.notice = Some(notice);
        self.notices_given = self.notices_given.wrapping_add(1);
    }
}
