//! The driver for IndexedDB: it does storage's jobs, and finds stored games.

use gobang_library::stored::{self, body_key, game_key};
use gobang_library::{dates, large};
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

pub fn body_entry(id: GameId, body: &[u8]) -> Array {
    database::entry(&body_key(id), &Uint8Array::from(body))
}

/// Stores entries in IndexedDB, and their games in its index.
pub async fn archive(entries: &Array) -> Result<(), Failure> {
    let keys = database::texts(entries).filter_map(|(key, text)| dates::key_for(&key, &text));
    database::put(&entries.concat(&keys.map(|key| database::entry(&key, &"".into())).collect()))
        .await
}

pub fn unreadable(failure: Failure) -> Notice {
    Notice::GameUnreadable(failure.cause)
}

impl App {
    pub(super) async fn do_job(self, job: Job) {
        match job {
            Job::PutLarge(id) => {
                let mut body = self.storage.read_value().waiting_body(id);
                let entries = body.iter().map(|body| body_entry(id, body)).collect();
                if database::put(&entries).await.is_err() {
                    body = None;
                }
                self.with_storage(&|storage| storage.body_written(id, body.as_ref()));
            }
            Job::GetLarge(id) => match self.body(id).await {
                Ok(body) => self.with_storage(&|storage| storage.body_read(id, body.as_deref())),
                // A failed read is not damage: the record stays as it is, for the next try.
                Err(Notice::GameUnreadable(cause)) => self.notify(Notice::NotOpened(id, cause)),
                Err(notice) => self.notify(notice),
            },
            Job::Archive => {
                let entries = self.storage.read_value().overflow();
                let is_stored = archive(&to_array(&entries)).await.is_ok();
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

    /// Gives a stub to each body that has none. A reload can come between the two, and the first
    /// release set a stub aside if reading its body failed once.
    pub(super) async fn recover_bodies(self) -> Done {
        for key in database::keys(stored::BODY, u32::MAX).await.map_err(unreadable)? {
            let Ok(id) = key[stored::BODY.len()..].parse() else { continue };
            if self.stored_text(id).await?.is_none()
                && let Some(body) = self.body(id).await?
                && let Some(stub) = self.storage.with_value(|storage| storage.stub_for(&body))
            {
                archive(&to_array(&[(game_key(id), stub.clone())])).await.map_err(unreadable)?;
                self.with_storage(&|storage| storage.recovered(&stub));
                self.notify(Notice::Recovered(id));
            }
        }
        Ok(())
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
        let body = if large::is_stub(&text) { self.body(id).await? } else { None };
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
