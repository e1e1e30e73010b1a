//! Records too large for local storage, which holds only their stubs; see [`gobang_library::large`].
//!
//! A stub is held back until IndexedDB has its body, so what is stored is always a whole record.

use std::rc::Rc;

use gobang_library::large::{self, Revision};
use gobang_library::stored::game_key;
use gobang_record::Record;
use gobang_session::GameId;

use super::{Job, Reply, Storage};
use crate::state::{Action, Change};

/// The bodies that IndexedDB has not taken yet.
#[derive(Default)]
pub struct Bodies {
    waiting: Vec<(GameId, Rc<[u8]>)>,
    /// They go one at a time, so that an older body never lands on a newer.
    pub is_writing: bool,
    pub was_refused: bool,
    /// A pointer, so that the code can arrive with the page's second part. Large records do too.
    pub write: Option<fn(&mut Storage, &Record, Change)>,
}

impl Storage {
    pub fn allow_large_records(&mut self) {
        self.bodies.write = Some(Self::write_large);
    }

    fn write_large(&mut self, record: &Record, change: Change) {
        let kept = match change {
            Change::Stepped => self.revision.take(),
            Change::Commented => self.revision.take().and_then(|it| it.with_comment(record)),
            _ => None,
        };
        let revision = kept.unwrap_or_else(|| {
            let revision = Revision::new((self.new_id)() as u32);
            self.forget_body(self.id);
            self.bodies.waiting.push((self.id, large::body(record, &revision).into()));
            revision
        });
        let (key, stub) = (game_key(self.id), large::stub(record, &revision));
        match self.waiting_body(self.id) {
            Some(_) => self.store.hold(&key, stub),
            None => self.store.set(&key, stub),
        }
        self.revision = Some(revision);
    }

    pub(super) fn forget_body(&mut self, id: GameId) {
        self.bodies.waiting.retain(|(other, _)| *other != id);
        self.bodies.was_refused &= !self.bodies.waiting.is_empty();
    }

    pub(super) fn ask_to_write_body(&mut self) {
        if let Some(&(id, _)) = self.bodies.waiting.last().filter(|_| !self.bodies.is_writing) {
            self.bodies.is_writing = true;
            self.replies.push(Reply::Ask(Job::PutLarge(id)));
        }
    }

    pub fn waiting_bodies(&self) -> &[(GameId, Rc<[u8]>)] {
        &self.bodies.waiting
    }

    pub fn waiting_body(&self, id: GameId) -> Option<Rc<[u8]>> {
        self.bodies.waiting.iter().find(|(other, _)| *other == id).map(|(_, body)| body.clone())
    }

    /// Ends a [`Job::PutLarge`], with the body that IndexedDB has taken. After a refusal, the next
    /// change tries again.
    pub fn body_written(&mut self, id: GameId, body: Option<&Rc<[u8]>>) -> Vec<Reply> {
        if self.waiting_body(id).zip(body).is_some_and(|(newest, body)| Rc::ptr_eq(&newest, body)) {
            self.forget_body(id);
            self.store.release(&game_key(id));
            if id == self.id {
                self.seen = self.store.stored(&game_key(id));
            }
        }
        self.bodies.is_writing = false;
        self.bodies.was_refused = body.is_none() && self.waiting_body(id).is_some();
        if !self.bodies.was_refused {
            self.ask_to_write_body();
        }
        self.reply()
    }

    pub(super) fn fetch_body(&mut self) {
        self.replies
            .extend([Reply::Tell(Action::Loading(self.id)), Reply::Ask(Job::GetLarge(self.id))]);
    }

    /// Ends a [`Job::GetLarge`]. `None` means that there is no body, and not that reading failed.
    pub fn body_read(&mut self, id: GameId, body: Option<&[u8]>) -> Vec<Reply> {
        let key = game_key(id);
        let stub = self.store.get(&key).filter(|text| id == self.id && large::is_stub(text));
        match stub.map(|stub| large::read(body?, &stub)) {
            Some(Some((record, revision))) => {
                self.revision = revision;
                self.show(record);
            }
            Some(None) => {
                self.store.set_aside(&key);
                (self.blank, self.seen) = (true, None);
                self.load_order();
                self.tell(Action::GameMissing(id));
            }
            None => {}
        }
        self.reply()
    }

    /// The stub for a body that has none: its own if that was set aside, or else a new one.
    pub fn stub_for(&self, body: &[u8]) -> Option<String> {
        let (record, _) = large::read(body, "")?;
        let revision = Revision::new(u32::from_le_bytes(*body.first_chunk()?));
        let own = self.store.set_aside_values().into_iter().find(|it| revision.is_of(it));
        Some(own.unwrap_or_else(|| large::stub(&record, &revision)))
    }

    /// Lets go of a stub that was set aside, now that the archive has it.
    pub fn recovered(&mut self, stub: &str) -> Vec<Reply> {
        self.store.discard_set_aside(stub);
        self.reply()
    }
}
