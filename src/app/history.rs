//! The driver for the history and backups: it carries entries between storage and the worker.

use gobang_files_worker::{Report, Request};
use gobang_library::stored::{self, body_key, game_key};
use gobang_record::save;
use gobang_session::GameId;
use js_sys::Array;
use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::Blob;

use super::database::{to_array, unreadable};
use super::files::download;
use super::{App, Done};
use crate::platform::{database, files};
use crate::state::{Action, HistoryAction, Notice};
use crate::storage::Entry;

impl App {
    /// What is in local storage, and all that is stored. There local storage comes last, since it
    /// has the last word. If the archive cannot be read, the player is told, and it is left out.
    async fn entries(self) -> (Vec<Entry>, Array, bool) {
        // A game that is archived meanwhile must be in one of the two.
        let local = self.storage.read_value().entries();
        let archived = database::all("").await.map_err(|failure| self.notify(unreadable(failure)));
        let is_whole = archived.is_ok();
        let all = archived.unwrap_or_default().concat(&to_array(&local));
        (local, all, is_whole)
    }

    pub(super) async fn list_history(self, question: u32) -> Done {
        let (history, _) = self.ask(&Request::History, &self.entries().await.1).await?;
        self.send(Action::History(HistoryAction::Listed(question, history)));
        Ok(())
    }

    pub(super) async fn export_stored(self, id: GameId) -> Done {
        let mut game = self.stored_game(id).await?.ok_or(Notice::GameUnreadable(String::new()))?;
        self.peek(|state| state.roster.label(&mut game));
        download("json", save::write(&self.exported(game)).as_bytes())
    }

    pub(super) async fn delete(self, ids: Vec<GameId>) {
        // The game's point has gone already, so a recent game goes before anything is waited for.
        let recent = |&id: &GameId| self.storage.read_value().entry(game_key(id));
        let local: Vec<_> = ids.iter().filter_map(recent).collect();
        ids.iter().for_each(|&id| self.with_storage(&|storage| storage.delete(id)));

        let (kept, removals) = (Array::new(), Array::new());
        for key in ids.iter().flat_map(|&id| [game_key(id), body_key(id)]) {
            // What could not be read could not be brought back, so it stays.
            if let Ok(Some(entry)) = database::get(&key).await {
                kept.push(&entry);
                removals.push(&Array::of1(&key.into()));
            }
        }
        _ = database::put(&removals).await;
        self.devices.write_value().deleted.push(kept.concat(&to_array(&local)));
        self.send(Action::History(HistoryAction::Deleted(ids)));
    }

    pub(super) async fn undelete(self) {
        let Some(entries) = self.devices.write_value().deleted.pop() else { return };
        if database::put(&entries).await.is_err() {
            let games: Vec<_> = database::texts(&entries).collect();
            self.with_storage(&|storage| storage.adopt(&games, &[]));
        }
        let has_more = !self.devices.read_value().deleted.is_empty();
        self.send(Action::History(HistoryAction::Undeleted(has_more)));
    }

    pub(super) async fn back_up(self) -> Done {
        let (_, entries, is_whole) = self.entries().await;
        let (_, bytes): (Report, _) = self.ask(&Request::BackUp, &entries).await?;
        download("backup.json", &files::bytes(&bytes))?;
        is_whole.then(|| self.send(Action::History(HistoryAction::BackedUp)));
        Ok(())
    }

    pub(super) async fn restore(self, file: &Blob) -> Done {
        let (before, entries, true) = self.entries().await else { return Ok(()) };
        entries.push(&database::entry(stored::FILE, file));
        let (report, new): (Report, JsValue) = self.ask(&Request::Restore, &entries).await?;
        if let Some(cause) = report.refusal {
            return Err(Notice::NotRead(cause));
        }
        let (archived, local) = (Array::new(), Array::new());
        for entry in Array::from(&new).iter().map(JsCast::unchecked_into::<Array>) {
            let key = entry.get(0).as_string().unwrap_or_default();
            let is_bulk = stored::game_of_key(&key).is_some()
                || stored::is_body_key(&key)
                || stored::is_puzzle_key(&key);
            let is_local = !is_bulk || before.iter().any(|(other, _)| *other == key);
            if is_local { &local } else { &archived }.push(&entry);
        }
        database::put(&archived).await.map_err(|failure| Notice::NotRestored(failure.cause))?;
        let local: Vec<_> = database::texts(&local).collect();
        self.with_storage(&|storage| storage.adopt(&local, &before));
        self.send(Action::History(HistoryAction::Restored(report.warnings)));
        Ok(())
    }
}
