//! One game giving way to the next.

use gobang_record::Record;
use gobang_rules::{Color, Rule, Setup, Size};

use super::{Announcement, Change, Effect, Notice, Opener, State};

/// What the players agree on before a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Terms {
    pub size: Size,
    pub rule: Rule,
    pub swap2: bool,
    pub first: Color,
}

impl Terms {
    pub fn black_must_open(self) -> bool {
        self.rule == Rule::Renju || self.swap2
    }

    pub fn opening_color(self) -> Color {
        if self.black_must_open() { Color::Black } else { self.first }
    }

    fn record(self) -> Record {
        let mut setup = Setup::default();
        (setup.size, setup.rule) = (self.size, self.rule);
        setup.first = self.opening_color();
        let mut record = Record::new(setup).unwrap_or_default();
        if self.swap2 {
            record.use_swap2();
        }
        record
    }
}

impl State {
    pub fn terms(&self) -> Terms {
        let Setup { size, rule, first, .. } = *self.record.setup();
        Terms { size, rule, first, swap2: self.record.choices().is_some() }
    }

    pub(super) fn next_game(&mut self) -> Vec<Effect> {
        let terms = self.terms();
        let first = match self.settings.opener {
            Opener::Other => self.position.to_move(),
            Opener::Alternate => !terms.first,
            Opener::Same => terms.first,
        };
        self.new_game(Terms { first, ..terms })
    }

    pub(super) fn new_game(&mut self, terms: Terms) -> Vec<Effect> {
        self.start(terms.record())
    }

    /// Starts a game from which Undo leads back to the present one.
    pub(super) fn start(&mut self, record: Record) -> Vec<Effect> {
        let is_change = record != self.record || self.loading;
        (self.dialog, self.record) = (None, record);
        self.refresh(Announcement::Cleared);
        is_change.then_some(Effect::Store(Change::Cleared)).into_iter().collect()
    }

    pub(super) fn import(&mut self, record: Record, change: Change) -> Vec<Effect> {
        self.dialog = None;
        self.show(record);
        vec![Effect::Store(change)]
    }

    pub(super) fn follow_link(&mut self, record: Record) -> Vec<Effect> {
        let replaces_a_game = self.record.node_count() > 0 || self.loading;
        if record == self.record && !self.loading {
            return Vec::new();
        }
        let effects = self.import(record, Change::Replaced);
        if replaces_a_game {
            self.notify(Notice::LinkOpened);
        }
        effects
    }

    pub(super) fn show(&mut self, record: Record) {
        let before = self.moves();
        self.record = record;
        self.refresh(Announcement::Opened { stones: self.record.position().stones().count() });
        // A game that has grown by one move is being played in another tab.
        if let Some((&play, _)) = self.moves().split_last().filter(|(_, rest)| **rest == before) {
            self.announcement = Some(Announcement::Played(!self.position.to_move(), play));
        }
    }
}
