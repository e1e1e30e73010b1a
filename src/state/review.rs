//! The review of a game, or of the variation on view.

use gobang_coach::question::{self, Moment, Verdict};
use gobang_i18n::Text;
use gobang_record::NodeId;
use gobang_rules::{Color, Move};
use gobang_session::Act;

use super::{Coach, State};

/// The level that a player tries again against, unless the game itself was against the computer.
const SPARRING_LEVEL: u8 = 4;

#[derive(Debug, Default)]
pub(super) struct Review {
    /// The variation that is reviewed, in place of the game.
    line: Option<Vec<Move>>,
    /// The moves that were on view when it was opened, unless the game itself was.
    opened_at: Option<Vec<Move>>,
    has_paused_clocks: bool,
    /// What the better move does, if the player has found one for the moment on view.
    found: Option<Text>,
}

impl State {
    pub(super) fn open_review(&mut self, last: Option<Review>) -> Review {
        let record = self.record();
        let line = self.variation().and(record.line().pop()).map(|end| record.moves_to(end));
        let opened_at = (!self.is_at_head()).then(|| self.board.moves.clone());
        if self.board.ending.is_some() {
            self.end_sparring();
        }
        let had_paused = last.is_some_and(|last| last.has_paused_clocks);
        let has_paused_clocks = self.pause_clocks() || had_paused;
        Review { line, opened_at, has_paused_clocks, found: None }
    }

    /// Puts back what was on view, and lets the clocks go on. A second try goes on instead.
    pub(super) fn close_review(&mut self, review: &Review) {
        if self.board.sparring.is_some() || !self.is_ready() {
            return;
        }
        let node =
            review.opened_at.as_ref().map_or(self.record().head(), |moves| self.node_of(moves));
        if node != self.record().cursor() {
            self.view(node);
        }
        if review.has_paused_clocks && self.is_at_head() {
            _ = self.act(self.own_seat(), Act::Resume);
        }
    }

    fn reviewed_end(&self) -> NodeId {
        let line = self.coach.as_ref().and_then(|coaching| coaching.review.line.as_ref());
        line.map_or(self.record().head(), |moves| self.node_of(moves))
    }

    /// The nodes of the line that is reviewed.
    pub fn reviewed(&self) -> Vec<NodeId> {
        self.record().path(self.reviewed_end())
    }

    pub(super) fn review_subject(&self) -> (Vec<Move>, Option<Color>) {
        let (record, end) = (self.record(), self.reviewed_end());
        (record.moves_to(end), record.ending_at(end).and_then(|ending| ending.winner()))
    }

    /// The number of the move on view, if it is on the line that is reviewed.
    pub fn number_in_review(&self) -> Option<usize> {
        let number = self.board.moves.len();
        (self.reviewed_node(number) == self.record().cursor()).then_some(number)
    }

    fn reviewed_node(&self, number: usize) -> NodeId {
        let node = number.checked_sub(1).and_then(|index| self.reviewed().get(index).copied());
        node.unwrap_or_default()
    }

    pub(super) fn view_reviewed(&mut self, number: usize) {
        if self.is_ready() {
            self.view(self.reviewed_node(number));
        }
    }

    /// The colour of the one person here, if the other side was played from elsewhere.
    pub(super) fn reviewed_person(&self) -> Option<Color> {
        let session = &self.game.session;
        self.game.membership().and(session.lone_person()).map(|seat| session.color(seat))
    }

    pub fn moment(&self, number: usize) -> Option<&Moment> {
        self.coach.as_ref()?.findings.moments.iter().find(|it| usize::from(it.number) == number)
    }

    /// The moment whose position is on view, before its move.
    pub fn chosen_moment(&self) -> Option<&Moment> {
        self.moment(self.coach.as_ref()?.chosen?)
    }

    pub fn better_move_found(&self) -> Option<&Text> {
        self.coach.as_ref()?.review.found.as_ref()
    }

    pub(super) fn show_moment(&mut self, number: usize) {
        self.end_sparring();
        self.view_reviewed(number.saturating_sub(1));
        let Some(coaching) = &mut self.coach else { return };
        (coaching.chosen, coaching.review.found) = (Some(number), None);
        self.board.is_asking = true;
        if self.chosen_moment().is_none_or(|moment| moment.goal.is_none()) {
            self.reveal();
        }
    }

    pub(super) fn reveal(&mut self) {
        self.board.is_asking = false;
        let Some(moment) = self.chosen_moment() else { return };
        let line = question::moves(&moment.line);
        let is_mistake = line.first() != question::moves(&moment.better).first();
        self.play_out(line, is_mistake);
    }

    pub(super) fn take_better_move(&mut self, play: Move, verdict: Verdict) {
        if let Some(coaching) = self.coach.as_mut().filter(|_| verdict.is_right) {
            (coaching.review.found, self.board.is_asking) = (Some(verdict.words), false);
            self.play_out(vec![play], false);
            self.board.playout.iter_mut().for_each(|playout| playout.shown = 1);
        }
    }

    /// Opens on the moment that matters most, and keeps missed wins as puzzles.
    pub(super) fn take_review(&mut self) {
        let Some(findings) = self.coach.as_ref().map(|it| &it.findings) else { return };
        let is_persons = |moment: &&Moment| {
            let before = self.reviewed_node(usize::from(moment.number).saturating_sub(1));
            let mover = self.record().position_at(before).to_move();
            self.game.attempt().is_none() && self.is_here(self.record().seat_of(mover))
        };
        let missed = findings.moments.iter().filter(|it| !it.puzzle.is_empty()).filter(is_persons);
        let missed: Vec<_> = missed.map(|it| it.puzzle.clone()).collect();
        let is_at_end =
            self.record().cursor() == self.reviewed_end() && self.board.sparring.is_none();
        findings.opens_on.filter(|_| is_at_end).inspect(|&number| self.show_moment(number.into()));
        missed.into_iter().for_each(|puzzle| self.note_missed(puzzle));
    }

    /// A moment goes when the player steps away from it.
    pub(super) fn follow_review(&mut self) {
        let next = self
            .number_in_review()
            .map(|number| number + 1)
            .filter(|_| self.board.sparring.is_none());
        if let Some(it) =
            self.coach.as_mut().filter(|it| it.coach == Coach::Review && it.chosen != next)
        {
            (it.chosen, it.review.found) = (None, None);
        }
    }

    /// Gives the move in question again to its player. A lone person keeps their colour.
    pub(super) fn try_again(&mut self) {
        let chosen = self.chosen_moment().map(|moment| self.reviewed_node(moment.number.into()));
        let (session, record) = (&self.game.session, self.record());
        let node = chosen.unwrap_or(record.cursor());
        let before = record.parent(node).unwrap_or_default();
        let mover = record.position_at(before).to_move();
        let own = self.board.sparring.map(|it| !it.color).filter(|_| chosen.is_none());
        let own = own.or(session.lone_person().map(|seat| session.color(seat))).unwrap_or(mover);
        let level = self.computers_side().map_or(SPARRING_LEVEL, |(_, level)| level);
        if self.is_ready() {
            self.view(if own == mover { before } else { node });
            self.begin_sparring(!own, level);
        }
    }
}
