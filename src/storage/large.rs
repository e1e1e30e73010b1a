//! Records too large for local storage.
//!
//! The nodes go to IndexedDB as a *body*, which is written only when they change. Local storage
//! holds a *stub*: the body's revision, and the record's outline, with its head and cursor.

use std::rc::Rc;

use gobang_library::stored::{self, game_key};
use gobang_record::Record;
use gobang_session::GameId;

use super::{Job, Reply, Storage};
use crate::state::Action;

/// A body that IndexedDB has not taken yet.
pub struct Waiting {
    id: GameId,
    body: Rc<[u8]>,
    pub refused: bool,
}

impl Storage {
    /// The stub for the record on the board. Asks for its body to be written if that has changed.
    pub(super) fn stub(&mut self, record: &Record, edited: bool) -> String {
        let revision = self.revision.filter(|_| !edited).unwrap_or_else(|| {
            let revision = (self.new_id)() as u32;
            let body = stored::body(record, revision).into();
            self.waiting.retain(|waiting| waiting.id != self.id);
            self.waiting.push(Waiting { id: self.id, body, refused: false });
            let puts = self.waiting.iter().map(|waiting| Reply::Ask(Job::PutLarge(waiting.id)));
            self.replies.extend(puts);
            revision
        });
        self.revision = Some(revision);
        stored::stub(record, revision)
    }

    pub(super) fn fetch_body(&mut self) {
        match self.waiting_body(self.id) {
            Some(body) => self.show_body(Some(&body)),
            None => self.replies.extend([
                Reply::Tell(Action::Loading(self.id)),
                Reply::Ask(Job::GetLarge(self.id)),
            ]),
        }
    }

    pub fn waiting_body(&self, id: GameId) -> Option<Rc<[u8]>> {
        self.waiting.iter().find(|waiting| waiting.id == id).map(|waiting| waiting.body.clone())
    }

    pub fn body_written(&mut self, id: GameId, body: &Rc<[u8]>, stored: bool) -> Vec<Reply> {
        self.waiting.retain_mut(|waiting| {
            let is_this = waiting.id == id && Rc::ptr_eq(&waiting.body, body);
            waiting.refused |= is_this;
            !(is_this && stored)
        });
        self.reply()
    }

    pub fn body_read(&mut self, id: GameId, body: Option<&[u8]>) -> Vec<Reply> {
        if id == self.id {
            self.show_body(body);
        }
        self.reply()
    }

    fn show_body(&mut self, body: Option<&[u8]>) {
        let key = game_key(self.id);
        let stub = self.store.get(&key).unwrap_or_default();
        match body.and_then(|body| stored::read_body(body, &stub)) {
            Some((record, revision)) => {
                // A newer body may be on its way from another tab: then the next change must fork.
                self.seen.take_if(|_| revision.is_none());
                self.revision = revision;
                self.show(record);
            }
            None => {
                self.store.set_aside(&key);
                (self.blank, self.seen) = (true, None);
                self.load_order();
                self.tell(Action::GameMissing(self.id));
            }
        }
    }
}
