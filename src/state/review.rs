//! The review of a game, or of the variation on view.

use gobang_coach::question::{Findings, Mark, Remark};
use gobang_record::NodeId;
use gobang_rules::{Color, Move};
use gobang_session::Act;

use super::{Coach, Errand, State};

/// The level that a player tries again against, unless the game itself was against the computer.
const SPARRING_LEVEL: u8 = 4;

#[derive(Debug, Default)]
pub(super) struct Review {
    /// The variation that is reviewed, in place of the game.
    line: Option<Vec<Move>>,
    /// The moves that were on view when it was opened, unless the game itself was.
    opened_at: Option<Vec<Move>>,
    has_paused_clocks: bool,
}

/// The number of the move after which a remark's line starts.
pub fn start_of(remark: &Remark) -> usize {
    usize::from(remark.number).saturating_sub((!remark.puzzle.is_empty()).into())
}

fn losing_move(findings: &Findings) -> Option<usize> {
    let losing = findings.remarks.iter().find(|remark| remark.mark == Mark::Losing);
    losing.map(|remark| remark.number.into())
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
        let has_paused_clocks = self.act(self.own_seat(), Act::Pause).is_ok() || had_paused;
        Review { line, opened_at, has_paused_clocks }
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

    pub(super) fn show_remark(&mut self, number: usize) {
        self.end_sparring();
        self.coach.iter_mut().for_each(|coaching| coaching.chosen = Some(number));
        if let Some(start) = self.chosen_remark().map(start_of) {
            self.view_reviewed(start);
        }
    }

    /// Shows the losing move as soon as it is known, and keeps missed wins as puzzles.
    pub(super) fn take_review(&mut self, before: &Findings, is_final: bool) {
        let Some(findings) = self.coach.as_ref().map(|coaching| &coaching.findings) else { return };
        let is_persons = |remark: &&Remark| {
            let mover = self.record().position_at(self.reviewed_node(start_of(remark))).to_move();
            self.game.attempt().is_none() && self.is_here(self.record().seat_of(mover))
        };
        let missed = findings.remarks.iter().filter(|remark| is_final && !remark.puzzle.is_empty());
        let missed: Vec<_> = missed.filter(is_persons).map(|it| it.puzzle.clone()).collect();
        let is_at_end =
            self.record().cursor() == self.reviewed_end() && self.board.sparring.is_none();
        let losing = losing_move(findings).filter(|_| is_at_end && losing_move(before).is_none());
        losing.inspect(|&number| self.show_remark(number));
        missed.into_iter().for_each(|puzzle| self.run(Errand::NoteMissed(puzzle)));
    }

    /// Keeps the remark on view to the move on view.
    pub(super) fn follow_review(&mut self) {
        if self.coach() != Some(Coach::Review) {
            return;
        }
        let on_view = self.number_in_review();
        if self.chosen_remark().is_none_or(|remark| Some(start_of(remark)) != on_view) {
            self.coach.iter_mut().for_each(|coaching| coaching.chosen = on_view);
        }
    }

    /// Gives the move in question again to its player. A lone person keeps their colour.
    pub(super) fn try_again(&mut self) {
        let chosen = self.chosen_remark().map(|remark| self.reviewed_node(remark.number.into()));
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
