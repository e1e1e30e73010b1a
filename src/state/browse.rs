//! The move list: looking through a record, and tending its variations and comments.

use gobang_record::{NodeId, Record};
use gobang_rules::Move;

use super::{Announcement, Change, Coach, Effect, Notice, Sound, State};

/// Something done in the move list.
#[derive(Debug)]
pub enum Browse {
    To(NodeId),
    Autoplay(bool),
    /// Autoplay's next step is due.
    Step,
    Comment(String),
    Promote,
    /// Promotes a variation, though that changes a settled result.
    ChangeResult,
    Delete,
    Undelete,
}

impl State {
    pub fn lists_moves(&self) -> bool {
        let is_wanted =
            self.settings.move_list && !self.is_in_lesson() || self.coach() == Some(Coach::Review);
        is_wanted && self.editor.is_none() && !self.is_being_saved()
    }

    /// The next move of the line on view.
    pub fn next_node(&self) -> Option<NodeId> {
        let record = self.record();
        record.children(record.cursor()).next().filter(|_| record.cursor() != record.head())
    }

    /// The first move of the variation on view, unless the move on view was played.
    pub fn variation(&self) -> Option<NodeId> {
        let record = self.record();
        let (path, played) = (record.path(record.cursor()), record.path(record.head()));
        let shared = path.iter().zip(&played).take_while(|(a, b)| a == b).count();
        let unplayed = &path[shared..];
        let fork = unplayed.iter().rfind(|&&node| self.siblings(node).nth(1).is_some());
        fork.or(unplayed.first()).copied()
    }

    /// A move and its alternatives.
    pub fn siblings(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        self.record().parent(node).into_iter().flat_map(|parent| self.record().children(parent))
    }

    /// The node that these moves lead to, as far as they are recorded.
    pub(super) fn node_of(&self, moves: &[Move]) -> NodeId {
        let record = self.record();
        let step = |node, &play| {
            record.children(node).find(|&it| record.move_at(it) == Some(play)).ok_or(node)
        };
        moves.iter().try_fold(NodeId::ROOT, step).unwrap_or_else(|last| last)
    }

    pub(super) fn browse(&mut self, browse: Browse) {
        match browse {
            _ if !self.is_ready() => {}
            Browse::To(node) => self.view(node),
            Browse::Autoplay(on) => {
                let rewinds = on && self.next_node().is_none();
                self.view(if rewinds { NodeId::ROOT } else { self.record().cursor() });
                self.board.is_autoplaying = on;
            }
            Browse::Step => {
                if let Some(next) = self.next_node().filter(|_| self.board.is_autoplaying) {
                    self.view(next);
                    self.effects.push(Effect::Play(Sound::Stone));
                    self.board.is_autoplaying = true;
                }
                self.board.is_autoplaying &= self.next_node().is_some();
            }
            Browse::Comment(comment) => {
                self.board.is_autoplaying = false;
                self.game.session.comment(&comment);
                self.store(Change::Commented);
            }
            Browse::Promote if self.game.session.ending().is_some() && self.game.counts() => {
                self.notify(Notice::ChangesResult);
            }
            Browse::Promote | Browse::ChangeResult => self.promote(),
            Browse::Delete => {
                let Some(fork) = self.variation() else { return };
                let before = self.record().clone();
                self.game.session.annotate(|record| record.delete(fork));
                self.show_edit(Announcement::Deleted);
                self.board.before_delete = Some(before);
                self.notify(Notice::Deleted);
            }
            Browse::Undelete => {
                let Some(before) = self.board.before_delete.take() else { return };
                self.game.session.annotate(|record| *record = before);
                self.show_edit(Announcement::Undone);
            }
        }
    }

    fn promote(&mut self) {
        // Nobody can say who made the other side's moves.
        let has_opponent = self.game.session.has_computer() || self.board.sparring.is_some();
        self.game.is_practice |= has_opponent;
        self.game.session.revise(self.now, Record::promote);
        self.end_sparring();
        self.unsettle();
        self.show_edit(Announcement::Promoted);
    }

    /// Plays a move beside the game, whose clocks must not run on meanwhile.
    pub(super) fn vary(&mut self, play: Move) {
        self.pause_clocks();
        let (mover, nodes) = (self.board.position.to_move(), self.record().node_count());
        if !self.board.trail.is_empty() && self.board.sparring.is_none() {
            // After Undo, a player expects the computer to go on answering.
            self.computers_side().inspect(|&(color, level)| self.begin_sparring(color, level));
        }
        if self.game.session.vary(play).is_err() {
            return;
        }
        let cursor = self.record().cursor();
        self.board.sparring.iter_mut().for_each(|sparring| sparring.due = Some(cursor));
        if self.record().node_count() > nodes {
            self.show_move(mover, play);
        } else {
            self.view(cursor);
        }
    }

    pub(super) fn view(&mut self, node: NodeId) {
        self.game.session.view(node);
        self.look(Announcement::Viewing(
            self.record().path(node).len(),
            self.record().move_at(node),
        ));
        self.store(Change::Stepped);
    }

    fn show_edit(&mut self, announcement: Announcement) {
        self.look(announcement);
        self.store(Change::Edited);
    }

    /// Refreshes without the result box, which would take the focus from the move list.
    fn look(&mut self, announcement: Announcement) {
        self.refresh(announcement);
        self.board.is_result_dismissed = true;
    }
}
