//! The driver for IndexedDB: it does storage's jobs, and finds stored games.

use gobang_library::stored::{self, body_key, game_key};
use gobang_session::{Game, GameId, Identity};
use js_sys::{Array, Uint8Array};
use leptos::prelude::*;

use super::{App, Done};
use crate::platform::{Failure, database, files};
use crate::state::Notice;
use crate::storage::{Entry, Job};

pub fn to_array(entries: &[Entry]) -> Array {
    entries.iter().map(|(key, value)| database::entry(key, &value.into())).collect()
}

pub fn unreadable(failure: Failure) -> Notice {
    Notice::GameUnreadable(failure.cause)
}

impl App {
    pub(super) async fn do_job(self, job: Job) {
        match job {
            Job::PutLarge(id) => {
                let Some(body) = self.storage.read_value().waiting_body(id) else { return };
                let entry = database::entry(&body_key(id), &Uint8Array::from(&*body));
                let is_stored = database::put(&Array::of1(&entry)).await.is_ok();
                self.with_storage(&|storage| storage.body_written(id, &body, is_stored));
            }
            Job::GetLarge(id) => match self.body(id).await {
                Ok(body) => self.with_storage(&|storage| storage.body_read(id, body.as_deref())),
                // A failed read is not damage: the record stays as it is, for the next try.
                Err(notice) => self.notify(notice),
            },
            Job::Archive => {
                let entries = self.storage.read_value().overflow();
                let is_stored = database::put(&to_array(&entries)).await.is_ok();
                let is_short = !is_stored || database::is_nearly_full().await.is_ok_and(|it| it);
                let taken = if is_stored { &entries[..] } else { &[] };
                self.with_storage(&|storage| storage.archived(taken, is_short));
            }
            Job::Fetch(id, arrival) => match self.stored_text(id).await {
                Ok(text) => {
                    self.with_storage(&|storage| storage.fetched(id, text.clone(), arrival))
                }
                Err(notice) => self.notify(notice),
            },
        }
    }

    /// An entry from local storage, or else from the archive.
    pub(super) async fn entry(self, key: String) -> Done<Option<Array>> {
        let local = self.storage.read_value().entry(key.clone());
        match local {
            Some((key, value)) => Ok(Some(database::entry(&key, &value.into()))),
            None => database::get(&key).await.map_err(unreadable),
        }
    }

    async fn stored_text(self, id: GameId) -> Done<Option<String>> {
        Ok(self.entry(game_key(id)).await?.and_then(|entry| entry.get(1).as_string()))
    }

    async fn body(self, id: GameId) -> Done<Option<Vec<u8>>> {
        let waiting = self.storage.read_value().waiting_body(id);
        match waiting {
            Some(body) => Ok(Some(body.to_vec())),
            None => Ok(self.entry(body_key(id)).await?.map(|entry| files::bytes(&entry.get(1)))),
        }
    }

    /// A stored game, read without putting it on the board.
    pub(super) async fn stored_game(self, id: GameId) -> Done<Option<Game>> {
        let Some(text) = self.stored_text(id).await? else { return Ok(None) };
        let body = if stored::read_stub(&text).is_some() { self.body(id).await? } else { None };
        Ok(stored::read(text.as_bytes(), body.as_deref()).map(Game::from))
    }

    /// The stored games that are versions of this one. If the archive fails, those in local storage.
    pub(super) async fn versions_of(self, identity: Identity) -> Vec<(GameId, Game)> {
        let marks: Vec<_> = [identity.id, identity.started]
            .into_iter()
            .flatten()
            .map(|it| format!("\"{it}\""))
            .collect();
        if marks.is_empty() {
            return Vec::new();
        }
        let local = self.storage.read_value().entries();
        let archived = database::all(stored::GAME).await.unwrap_or_default();
        let entries = local.into_iter().chain(database::texts(&archived));
        let marked = entries.filter(|(_, text)| marks.iter().any(|mark| text.contains(mark)));
        let ids: Vec<_> = marked.filter_map(|(key, _)| stored::game_of_key(&key)).collect();
        let mut versions = Vec::new();
        for id in ids {
            let game = self.stored_game(id).await.ok().flatten();
            versions
                .extend(game.filter(|game| game.identity.is_same(identity)).map(|game| (id, game)));
        }
        versions
    }
}
