//! Undo and Redo. In a game being played they are acts. Anywhere else they only look back and on.

use gobang_record::{Ending, NodeId, Seat};
use gobang_session::{Act, Aid, Refusal};

use super::{Action, Change, Edit, Effect, Neighbor, Notice, Sound, State};

impl State {
    /// The seat that speaks for the people at this screen.
    pub fn own_seat(&self) -> Seat {
        let session = &self.game.session;
        session.lone_person().or(session.turn()).unwrap_or(Seat::First)
    }

    /// At one screen, a handicap's undos are its player's whoever presses the button.
    fn seat_to_undo(&self) -> Seat {
        self.game
            .session
            .aided_by(Aid::Undos)
            .filter(|&seat| self.is_here(seat))
            .unwrap_or(self.own_seat())
    }

    /// Whether Undo is disabled because a handicap's undos are used up.
    pub(super) fn lacks_undos(&self) -> bool {
        self.game.session.check(self.seat_to_undo(), Act::Undo) == Err(Refusal::NotAllowed)
    }

    /// Whether Undo would take back a move that came with the game.
    fn undo_reaches_kept_moves(&self) -> bool {
        let (session, kept) = (&self.game.session, self.board.kept_moves);
        match session.ending() {
            None | Some(Ending::Board(_)) if session.moves() == kept + 1 => {
                kept > 0 && session.undoes_answer_too(self.seat_to_undo())
            }
            None => (1..=kept).contains(&session.moves()),
            Some(_) => false,
        }
    }

    fn undo_only_looks(&self) -> bool {
        let (session, is_kept) = (&self.game.session, self.undo_reaches_kept_moves());
        let is_watched = self.game.table.is_some() && session.lone_person().is_none();
        !session.is_at_head() || self.board.is_settled || is_kept || is_watched
    }

    fn node_before(&self) -> Option<NodeId> {
        self.record().parent(self.record().cursor())
    }

    pub(super) fn can_undo(&self) -> bool {
        let can_step = match &self.editor {
            Some(editor) => return editor.can_undo(),
            None if self.awaits_storage() => return false,
            None if self.undo_only_looks() => self.node_before().is_some(),
            None => self.game.session.check(self.seat_to_undo(), Act::Undo).is_ok(),
        };
        // An Undo that a handicap refuses must not bring the last game in the place of this one.
        let is_rationed = self.game.session.aided_by(Aid::Undos).is_some();
        let may_leave = !self.board.is_settled && (!is_rationed || self.board.moves.is_empty());
        can_step || self.storage.cleared && may_leave
    }

    pub(super) fn can_redo(&self) -> bool {
        let session = &self.game.session;
        self.is_ready()
            && match session.is_at_head() {
                true => self.storage.undone || session.check(self.own_seat(), Act::Redo).is_ok(),
                false => self.node_after().is_some(),
            }
    }

    fn node_after(&self) -> Option<NodeId> {
        self.board.trail.last().copied().or(self.next_node())
    }

    pub(super) fn undo(&mut self, is_held: bool) {
        if self.editor.is_some() {
            return self.use_feature(Action::Edit(Edit::Undo));
        }
        let has_stepped = match self.undo_only_looks() {
            _ if !self.can_undo() => return,
            true => self.undo_by_looking(),
            false => self.step(Act::Undo).is_ok(),
        };
        if !has_stepped && !is_held {
            self.store(Change::Switch(Neighbor::Cleared));
        }
    }

    fn undo_by_looking(&mut self) -> bool {
        self.pause_clocks();
        let leaves_result = self.is_at_head()
            && self.board.is_settled
            && self.game.counts()
            && self.game.table.is_none();
        let (is_told, from) =
            (matches!(self.notice, Some(Notice::ResultStands)), self.node_before());
        self.look_back();
        if self.is_computers_move() {
            self.look_back();
        }
        if leaves_result || is_told {
            self.notify(Notice::ResultStands);
        }
        from.is_some()
    }

    pub(super) fn redo(&mut self) {
        if !self.is_ready() {
        } else if !self.is_at_head() {
            self.look_on();
            if self.is_computers_move() {
                self.look_on();
            }
            self.board.is_result_dismissed = false;
            self.effects.push(Effect::Play(Sound::Stone));
        } else if self.step(Act::Redo) == Err(Refusal::NoStep) {
            self.store(Change::Switch(Neighbor::Undone));
        }
    }

    pub(super) fn take_back_result(&mut self) {
        self.unsettle();
        _ = self.step(Act::Undo);
    }

    fn step(&mut self, act: Act) -> Result<(), Refusal> {
        self.act(self.seat_to_undo(), act)?;
        self.hold_computers();
        Ok(())
    }

    /// Whether the side to move on view is the computer's, in a line that a person plays against it.
    fn is_computers_move(&self) -> bool {
        let side = self
            .board
            .sparring
            .map(|sparring| sparring.color)
            .or(self.computers_side().map(|it| it.0));
        side == Some(self.board.position.to_move())
            && !self.is_at_head()
            && self.board.ending.is_none()
    }

    fn look_back(&mut self) {
        let Some(before) = self.node_before() else { return };
        let mut trail = std::mem::take(&mut self.board.trail);
        trail.push(self.record().cursor());
        self.view(before);
        self.board.trail = trail;
    }

    fn look_on(&mut self) {
        let Some(after) = self.node_after() else { return };
        let mut trail = std::mem::take(&mut self.board.trail);
        trail.pop();
        self.view(after);
        self.board.trail = trail;
    }
}
