//! Everything that the page knows, in plain Rust. It changes only through [`State::apply`].

mod action;
mod command;
mod notice;
mod play;
mod settings;
#[cfg(test)]
mod tests;

use gobang_record::Record;
use gobang_rules::{Outcome, Point, Position};

pub use action::{Action, Change, Dialog, Effect, Neighbor, Sound};
pub use command::Command;
pub use notice::{Announcement, Notice};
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
    /// The position at the record's cursor.
    pub position: Position,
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
}

impl State {
    pub fn new(language_of_browser: Language) -> Self {
        Self { language_of_browser, ..Self::default() }
    }

    pub fn language(&self) -> Language {
        self.language_of_address.or(self.settings.language).unwrap_or(self.language_of_browser)
    }

    /// The outcome for the result box, while that is open.
    pub fn result(&self) -> Option<Outcome> {
        self.position.outcome().filter(|_| !self.result_dismissed)
    }

    pub fn apply(&mut self, action: Action) -> Vec<Effect> {
        match action {
            Action::Choose { point, by_touch } => return self.choose(point, by_touch),
            Action::Undo => return self.undo(),
            Action::Redo => return self.redo(),
            Action::Restart => return self.start(self.record.setup().clone()),
            Action::NextGame => return self.next_game(),
            Action::NewGame(setup) => return self.start(setup),
            Action::Imported(Ok(record)) => return self.import(*record),
            Action::Imported(Err(error)) => self.notify(Notice::Refused(error)),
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
            Action::Do(effect) => return vec![effect],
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

    fn notify(&mut self, notice: Notice) {
        self.notice = Some(notice);
        self.notices_given = self.notices_given.wrapping_add(1);
    }
}
