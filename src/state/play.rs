//! Moves, Swap2's choices, undo and redo.

use gobang_record::{Choice, Record, Stage};
use gobang_rules::{Color, IllegalMove, Move, Point, Rule};

use super::{Announcement, Browse, Change, Edit, Effect, Neighbor, Notice, Sound, State};

impl State {
    /// The moves that lead to the position on view.
    pub fn moves(&self) -> Vec<Move> {
        let moves = || self.record.moves_to(self.record.cursor());
        if self.editor.is_some() { Vec::new() } else { moves() }
    }

    /// Whether the game itself is on view, rather than an earlier move or a variation.
    pub fn is_at_head(&self) -> bool {
        self.is_live() && self.record.cursor() == self.record.head()
    }

    /// What Swap2 asks for in the position on view.
    pub fn stage(&self) -> Option<Stage> {
        self.record.stage().filter(|_| self.is_at_head())
    }

    pub fn can_pass(&self) -> bool {
        let opening_stones = self
            .record
            .choices()
            .map_or(0, |made| if made.contains(&Choice::AddTwo) { 5 } else { 3 });
        self.position.rule() == Rule::Renju
            && self.is_live()
            && self.ending.is_none()
            && self.stage().is_none()
            && self.moves().len() >= opening_stones
            && self.awaited().is_none()
    }

    /// The stone that choosing a point would put there.
    pub fn stone_for(&self, point: Point) -> Option<Color> {
        match &self.editor {
            Some(editor) => editor.brush.filter(|_| self.position.stone(point).is_none()),
            None => self.objection(point).is_none().then(|| self.position.to_move()),
        }
    }

    /// Why no stone can go at a point just now.
    fn objection(&self, point: Point) -> Option<Notice> {
        // With the move list open, a club player may go on from a resignation, in a variation.
        let is_over = self.ending.is_some() && !(self.result_dismissed && self.settings.move_list);
        match self.position.check(Move::Place(point)) {
            _ if is_over => Some(Notice::GameOver),
            Err(IllegalMove::GameOver) => Some(Notice::GameOver),
            Err(_) => Some(Notice::Occupied(point)),
            Ok(()) if !self.is_at_head() && self.thought().is_some() => Some(Notice::ComputersTurn),
            Ok(()) if self.awaited().is_some() => {
                Some(if self.has_computer() { Notice::ComputersTurn } else { Notice::Waiting })
            }
            Ok(()) => matches!(self.stage(), Some(Stage::Choose(_))).then_some(Notice::ChooseFirst),
        }
    }

    pub(super) fn choose(&mut self, point: Point, by_touch: bool) -> Vec<Effect> {
        if self.editor.is_some() {
            return self.edit(Edit::Touch(point));
        }
        let confirmed = self.preview.take() == Some(point);
        let fault = self.position.fault(point).filter(|_| self.position.to_move() == Color::Black);
        match (self.objection(point), fault) {
            (Some(Notice::GameOver), _) if self.result_dismissed => self.result_dismissed = false,
            (Some(objection), _) => self.notify(objection),
            (None, Some(fault)) => self.notify(Notice::Forbidden(point, fault.foul)),
            (None, None) if by_touch && self.settings.confirm_taps && !confirmed => {
                self.notice.take_if(|notice| !notice.is_warning());
                self.preview = Some(point);
            }
            (None, None) => return self.play(Move::Place(point)),
        }
        Vec::new()
    }

    pub(super) fn play(&mut self, play: Move) -> Vec<Effect> {
        let mut effects = self.make_move(play);
        let cursor = self.record.cursor();
        self.sparring.iter_mut().for_each(|sparring| sparring.due = Some(cursor));
        effects.extend(self.solved().map(Effect::Solved));
        effects
    }

    fn make_move(&mut self, play: Move) -> Vec<Effect> {
        let (mover, record) = (self.position.to_move(), &self.record);
        let known =
            record.children(record.cursor()).find(|&node| record.move_at(node) == Some(play));
        if let Some(node) = known.filter(|_| !self.is_at_head()) {
            return self.browse(Browse::To(node));
        }
        let turn = self.turn().filter(|_| self.is_at_head());
        self.note_aid();
        if !self.is_live() || self.record.play(play).is_err() {
            return Vec::new();
        }
        self.refresh(Announcement::Played(mover, play));
        if turn.is_some() {
            self.after_turn(turn);
        }
        let mut effects = vec![Effect::Store(Change::Edited)];
        effects.extend(self.ending.map(|_| Effect::Persist));
        if let Move::Place(point) = play {
            effects.insert(0, Effect::Play(Sound::Stone));
            if self.ending.is_none() && !self.position.overlines(point).is_empty() {
                self.notify(Notice::Overline(point));
            }
        }
        if self.ending.is_some_and(|ending| ending.winner().is_some()) {
            effects.push(Effect::Play(Sound::Win));
        }
        effects
    }

    pub(super) fn choose_side(&mut self, choice: Choice) -> Vec<Effect> {
        let turn = self.turn();
        if !self.is_at_head() || !self.record.choose(choice) {
            return Vec::new();
        }
        self.refresh(Announcement::Chose(choice));
        self.after_turn(turn);
        vec![Effect::Store(Change::Stepped)]
    }

    pub(super) fn undo(&mut self) -> Vec<Effect> {
        if !self.is_live() {
            return self.edit(Edit::Undo);
        }
        let (from, mover) = (self.record.cursor(), !self.position.to_move());
        let mut trail = std::mem::take(&mut self.trail);
        trail.extend((!self.is_at_head()).then_some(from));
        if self.is_computers_opening() || !self.record.undo() {
            return vec![Effect::Store(Change::Switch(Neighbor::Cleared))];
        }
        let one_back = self.record.cursor();
        self.step_past_computer(Record::undo);
        let play = self
            .record
            .move_at(from)
            .filter(|_| one_back != from && one_back == self.record.cursor());
        self.refresh(play.map_or(Announcement::Undone, |play| Announcement::TookBack(mover, play)));
        self.trail = trail;
        self.keep_time(false);
        vec![Effect::Store(Change::Stepped)]
    }

    pub(super) fn redo(&mut self) -> Vec<Effect> {
        let from = self.record.cursor();
        let mut trail = std::mem::take(&mut self.trail);
        if !self.is_live() {
            return Vec::new();
        } else if !(trail.pop().is_some_and(|node| self.record.go_to(node)) || self.record.redo()) {
            return vec![Effect::Store(Change::Switch(Neighbor::Undone))];
        }
        self.step_past_computer(Record::redo);
        let mover = !self.record.position().to_move();
        let play =
            self.record.move_at(self.record.cursor()).filter(|_| self.record.cursor() != from);
        self.refresh(play.map_or(Announcement::Redone, |play| Announcement::Played(mover, play)));
        self.trail = trail;
        self.keep_time(false);
        vec![Effect::Play(Sound::Stone), Effect::Store(Change::Stepped)]
    }
}
