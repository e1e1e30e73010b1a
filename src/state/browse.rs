//! The move list: looking through a record, and tending its variations and comments.

use gobang_record::NodeId;

use super::{Announcement, Browse, Change, Coach, Effect, Notice, Sound, State};

impl State {
    pub fn lists_moves(&self) -> bool {
        self.editor.is_none() && (self.settings.move_list || self.coach == Some(Coach::Review))
    }

    /// The next move of the line on view.
    pub fn next_node(&self) -> Option<NodeId> {
        let cursor = self.record.cursor();
        self.record.children(cursor).next().filter(|_| cursor != self.record.head())
    }

    /// The first move of the variation on view, unless the move on view was played.
    pub fn variation(&self) -> Option<NodeId> {
        let (path, played) =
            (self.record.path(self.record.cursor()), self.record.path(self.record.head()));
        let shared = path.iter().zip(&played).take_while(|(a, b)| a == b).count();
        let unplayed = &path[shared..];
        unplayed
            .iter()
            .rfind(|&&node| self.siblings(node).nth(1).is_some())
            .or(unplayed.first())
            .copied()
    }

    /// A move and its alternatives.
    pub fn siblings(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        self.record.parent(node).into_iter().flat_map(|parent| self.record.children(parent))
    }

    pub(super) fn browse(&mut self, browse: Browse) -> Vec<Effect> {
        let cursor = self.record.cursor();
        match browse {
            _ if !self.is_live() => return Vec::new(),
            Browse::To(node) => return self.view(node),
            Browse::Autoplay(on) => {
                let effects =
                    self.view(if on && self.next_node().is_none() { NodeId::ROOT } else { cursor });
                self.autoplay = on;
                return effects;
            }
            Browse::Tick => {
                let Some(next) = self.next_node().filter(|_| self.autoplay) else {
                    self.autoplay = false;
                    return Vec::new();
                };
                let mut effects = self.view(next);
                self.autoplay = self.next_node().is_some();
                effects.push(Effect::Play(Sound::Stone));
                return effects;
            }
            Browse::Comment(comment) => {
                self.autoplay = false;
                self.record.set_comment(cursor, &comment);
            }
            Browse::Promote => {
                self.record.promote();
                self.look(Announcement::Promoted);
            }
            Browse::Delete => {
                let Some(fork) = self.variation() else { return Vec::new() };
                let before = self.record.clone();
                self.record.delete(fork);
                self.look(Announcement::Deleted);
                self.before_delete = Some(before);
                self.notify(Notice::Deleted);
            }
            Browse::Undelete => {
                let Some(before) = self.before_delete.take() else { return Vec::new() };
                self.record = before;
                self.look(Announcement::Undone);
            }
        }
        self.keep_time(false);
        vec![Effect::Store(Change::Edited)]
    }

    fn view(&mut self, node: NodeId) -> Vec<Effect> {
        self.record.go_to(node);
        self.look(Announcement::Viewing(self.record.path(node).len(), self.record.move_at(node)));
        vec![Effect::Store(Change::Stepped)]
    }

    /// Refreshes without the result box, which would take the focus from the move list.
    fn look(&mut self, announcement: Announcement) {
        self.refresh(announcement);
        self.result_dismissed = true;
    }
}
