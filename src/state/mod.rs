//! Everything that the page knows, in plain Rust. It changes only through [`State::apply`].

mod action;
mod browse;
mod command;
mod editor;
mod games;
mod notice;
mod play;
mod reading;
mod settings;
#[cfg(test)]
mod tests;

use gobang_record::{Ending, Record};
use gobang_rules::{Color, Point, Position};

pub use action::{Action, Browse, Change, Dialog, Effect, FileFormat, Neighbor, Sound};
pub use command::Command;
pub use editor::{Edit, Editor};
pub use games::Terms;
pub use notice::{Announcement, Notice};
pub use reading::Reading;
pub use settings::{Opener, Setting, Settings, SoundSettings};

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
    pub record: Record,
    /// The position on the board: the one at the record's cursor, or the editor's.
    pub position: Position,
    /// How the game stands ended at the cursor.
    pub ending: Option<Ending>,
    pub editor: Option<Editor>,
    pub reading: Option<Reading>,
    pub autoplay: bool,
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
    before_delete: Option<Record>,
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
        match action {
            Action::Choose { point, by_touch } => return self.choose(point, by_touch),
            Action::Play(play) => return self.play(play),
            Action::Swap2(choice) => return self.choose_side(choice),
            Action::Undo => return self.undo(),
            Action::Redo => return self.redo(),
            Action::Browse(browse) => return self.browse(browse),
            Action::Edit(edit) => return self.edit(edit),
            Action::Restart => return self.new_game(self.terms()),
            Action::NextGame => return self.next_game(),
            Action::NewGame(terms) => return self.new_game(terms),
            Action::FileChosen => (self.reading, self.dialog) = (None, None),
            Action::Import(record) => return self.import(*record, Change::Replaced),
            Action::Read(read_as, report, record) => return self.read(read_as, report, record),
            Action::Written(report) => self.written(report),
            Action::Busy(busy) => self.busy = busy,
            Action::FollowLink(record) => return self.follow_link(*record),
            Action::Loading => self.loading = true,
            Action::Show(record) => self.show(*record),
            Action::Set(setting) => return self.set(setting),
            Action::SettingsLoaded(settings) => self.settings = settings,
            Action::Stocked(stock) => self.take_stock(stock),
            Action::Open(dialog) => self.dialog = Some(dialog),
            Action::CloseDialog => self.dialog = None,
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
        self.set_position(self.record.position());
        self.ending = self.record.ending_at(self.record.cursor());
        self.announcement = Some(announcement);
        (self.preview, self.editor, self.before_delete) = (None, None, None);
        (self.result_dismissed, self.autoplay, self.loading) = (false, false, false);
        self.notice.take_if(|notice| !notice.is_warning());
    }

    fn notify(&mut self, notice: Notice) {
        self.notice = Some(notice);
        self.notices_given = self.notices_given.wrapping_add(1);
    }
}
