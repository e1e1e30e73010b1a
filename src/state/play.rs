//! Moves, undo, and one game giving way to the next.

use gobang_record::Record;
use gobang_rules::{IllegalMove, Move, Point, Setup};

use super::{Announcement, Change, Effect, Neighbor, Notice, Opener, Sound, State};

impl State {
    /// The moves that lead to the position on view.
    pub fn moves(&self) -> Vec<Move> {
        self.record.moves_to(self.record.cursor())
    }

    pub(super) fn choose(&mut self, point: Point, by_touch: bool) -> Vec<Effect> {
        let play = Move::Place(point);
        let confirmed = self.preview.take() == Some(point);
        match self.position.check(play) {
            Ok(()) if by_touch && self.settings.confirm_taps && !confirmed => {
                self.preview = Some(point)
            }
            Ok(()) => return self.play(play),
            Err(IllegalMove::Occupied) => self.notify(Notice::Occupied(point)),
            Err(IllegalMove::GameOver) if self.result_dismissed => self.result_dismissed = false,
            Err(IllegalMove::GameOver) => self.notify(Notice::GameOver),
            Err(_) => {}
        }
        Vec::new()
    }

    fn play(&mut self, play: Move) -> Vec<Effect> {
        let mover = self.position.to_move();
        if self.record.play(play).is_err() {
            return Vec::new();
        }
        self.refresh(Announcement::Played(mover, play));
        let mut effects = vec![Effect::Play(Sound::Stone), Effect::Store(Change::Edited)];
        if self.position.outcome().is_some_and(|outcome| outcome.winner().is_some()) {
            effects.push(Effect::Play(Sound::Win));
        }
        effects
    }

    pub(super) fn undo(&mut self) -> Vec<Effect> {
        let Some(last) = self.moves().pop() else {
            return vec![Effect::Store(Change::Switch(Neighbor::Cleared))];
        };
        self.record.undo();
        self.refresh(Announcement::TookBack(!self.position.to_move(), last));
        vec![Effect::Store(Change::Stepped)]
    }

    pub(super) fn redo(&mut self) -> Vec<Effect> {
        if !self.record.redo() {
            return vec![Effect::Store(Change::Switch(Neighbor::Undone))];
        }
        let restored = self.moves().pop().unwrap_or(Move::Pass);
        self.refresh(Announcement::Played(self.position.to_move(), restored));
        vec![Effect::Play(Sound::Stone), Effect::Store(Change::Stepped)]
    }

    pub(super) fn next_game(&mut self) -> Vec<Effect> {
        let mut setup = self.record.setup().clone();
        setup.first = match self.settings.opener {
            Opener::Other => self.position.to_move(),
            Opener::Alternate => !setup.first,
            Opener::Same => setup.first,
        };
        self.start(setup)
    }

    pub(super) fn start(&mut self, setup: Setup) -> Vec<Effect> {
        self.dialog = None;
        match Record::new(setup) {
            Ok(record) if record != self.record => self.record = record,
            _ => return Vec::new(),
        }
        self.refresh(Announcement::Cleared);
        vec![Effect::Store(Change::Cleared)]
    }

    pub(super) fn import(&mut self, record: Record) -> Vec<Effect> {
        self.dialog = None;
        self.show(record);
        vec![Effect::Store(Change::Replaced)]
    }

    pub(super) fn show(&mut self, record: Record) {
        self.record = record;
        self.refresh(Announcement::Opened { stones: self.record.position().stones().count() });
    }

    /// Brings everything that depends on the record up to date with it.
    fn refresh(&mut self, announcement: Announcement) {
        self.position = self.record.position();
        self.announcement = Some(announcement);
        self.preview = None;
        self.result_dismissed = false;
        self.notice.take_if(|notice| !notice.is_warning());
    }
}
