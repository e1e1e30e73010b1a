//! The driver for the history: it carries entries between storage and the worker.

use gobang_files_worker::Request;
use gobang_library::stored::{self, body_key, game_key};
use gobang_library::{dates, large};
use gobang_record::save;
use gobang_session::{GameId, Millis};
use js_sys::Array;
use leptos::prelude::*;
use wasm_bindgen::JsValue;

use super::database::{archive, body_entry, to_array, unreadable};
use super::work::ask_once;
use super::{App, Done};
use crate::platform::{self, database};
use crate::state::{Action, HistoryAction, Listing, Notice};

/// The archive's newest games, and the date after which it has no others. `None` for the date
/// means that these are all. Until the index is whole, everything is read.
async fn newest(count: u32) -> platform::Result<(Array, Option<Millis>)> {
    let index = database::keys(dates::PREFIX, count).await?;
    if index.len() < count as usize || database::get(dates::IS_WHOLE).await?.is_none() {
        return Ok((database::all("").await?, None));
    }
    let dated: Vec<_> = index.iter().filter_map(|key| dates::read_key(key)).collect();
    let keys: Vec<_> = dated.iter().map(|&(_, id)| game_key(id)).collect();
    Ok((database::get_each(&keys).await?, dated.last().map(|&(date, _)| date)))
}

/// Adds the bodies of the stubs among some entries.
async fn with_bodies(entries: Array) -> platform::Result<Array> {
    let stubs = database::texts(&entries).filter(|(_, text)| large::is_stub(text));
    let keys: Vec<_> =
        stubs.filter_map(|(key, _)| stored::game_of_key(&key)).map(body_key).collect();
    Ok(database::get_each(&keys).await?.concat(&entries))
}

impl App {
    /// What local storage has, and what is waiting for IndexedDB. Among entries these come last,
    /// since they have the last word. They are read first, since a game may be archived meanwhile.
    pub(super) fn recent_entries(self) -> Array {
        let storage = self.storage.read_value();
        let bodies = storage.waiting_bodies().iter().map(|(id, body)| body_entry(*id, body));
        to_array(&storage.entries()).concat(&bodies.collect())
    }

    /// If the archive cannot be read, the player is told, and the recent games are listed.
    pub(super) async fn list_history(self, Listing { question, rows, is_whole }: Listing) -> Done {
        let recent = self.recent_entries();
        let stored = async {
            let (archived, after) = newest(if is_whole { u32::MAX } else { rows }).await?;
            let entries = archived.concat(&recent);
            Ok((if after.is_some() { with_bodies(entries).await? } else { entries }, after))
        };
        let stored = stored.await.map_err(|failure| self.notify(unreadable(failure)));
        let has_read_all = matches!(stored, Ok((_, None)));
        let lacks_archive = stored.is_err();
        let (entries, after) = stored.unwrap_or((recent, None));
        let request = Request::History { rows: rows as usize, after };
        let (history, index): (_, JsValue) = ask_once(&request, &entries).await?;
        let history = gobang_library::History { lacks_archive, ..history };
        self.send(Action::History(HistoryAction::Listed(question, history)));
        if has_read_all {
            _ = database::put(&index.into()).await;
        }
        Ok(())
    }

    pub(super) async fn export_stored(self, id: GameId) -> Done {
        let mut game = self.stored_game(id).await?.ok_or(Notice::GameUnreadable(String::new()))?;
        self.peek(|state| state.roster.label(&mut game));
        self.hand_over("json", save::write(&self.exported(game)).as_bytes())
    }

    pub(super) async fn delete(self, ids: Vec<GameId>) {
        // The game's point has gone already, so a recent game goes before anything is waited for.
        let recent = Array::new();
        for &id in &ids {
            self.storage.with_value(|storage| {
                storage
                    .entry(game_key(id))
                    .map(|(key, text)| recent.push(&database::entry(&key, &text.into())));
                storage.waiting_body(id).map(|body| recent.push(&body_entry(id, &body)));
            });
            self.with_storage(&|storage| storage.delete(id));
        }
        let keys: Vec<_> = ids.iter().flat_map(|&id| [game_key(id), body_key(id)]).collect();
        let archived = async {
            // What cannot be read could not be brought back, so it stays.
            let archived = database::get_each(&keys).await?;
            let removals = keys.iter().map(|key| Array::of1(&key.into())).collect();
            database::put(&removals).await.map(|()| archived)
        };
        self.send(Action::History(match archived.await {
            Err(failure) if recent.length() == 0 => HistoryAction::NotDeleted(failure.cause),
            archived => {
                let entries = archived.unwrap_or_default().concat(&recent);
                self.devices.write_value().deleted.push((ids.clone(), entries));
                HistoryAction::Deleted(ids)
            }
        }));
    }

    pub(super) async fn undelete(self) -> Done {
        let Some((ids, entries)) = self.devices.write_value().deleted.pop() else { return Ok(()) };
        if let Err(failure) = archive(&entries).await {
            let games: Vec<_> = database::texts(&entries).collect();
            if games.len() < entries.length() as usize {
                // Local storage has no room for a body, so that waits for another try.
                self.devices.write_value().deleted.push((ids, entries));
                return Err(Notice::NotRestored(failure.cause));
            }
            self.with_storage(&|storage| storage.adopt(&games, &[]));
        }
        let id = ids.last().copied().unwrap_or_default();
        let game = self.stored_game(id).await.ok().flatten().map(Box::new);
        let has_more = !self.devices.read_value().deleted.is_empty();
        self.send(Action::History(HistoryAction::Undeleted { id, game, has_more }));
        Ok(())
    }
}
