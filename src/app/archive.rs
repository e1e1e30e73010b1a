//! The history: carries games between local storage, IndexedDB and the worker.

use gobang_messages::stored::{self, body_key, game_key};
use gobang_messages::{Report, Request};
use gobang_table::GameId;
use js_sys::Array;
use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::Blob;

use super::App;
use crate::platform::{database, dom, files};
use crate::state::{Action, Dialog, News, Notice, Setting};
use crate::storage::Entry;

fn to_array(entries: &[Entry]) -> Array {
    entries.iter().map(|(key, value)| database::entry(key, &value.into())).collect()
}

fn from_array(entry: &Array) -> Option<Entry> {
    Some((entry.get(0).as_string()?, entry.get(1).as_string()?))
}

impl App {
    pub(super) async fn archive(self) -> Option<()> {
        let entries = self.library.read_value().overflow();
        let stored = database::put(&to_array(&entries)).await;
        let is_short = !stored || database::is_nearly_full().await == Some(true);
        self.with_library(&|library| {
            library.archived(if stored { &entries } else { &[] }, is_short)
        });
        Some(())
    }

    /// An entry from local storage, or else from the archive.
    async fn entry(self, key: String) -> Option<Array> {
        let local = self.library.read_value().entry(key.clone());
        match local {
            Some((key, value)) => Some(database::entry(&key, &value.into())),
            None => database::get(&key).await,
        }
    }

    /// All that is stored. Local storage comes last, since it has the last word.
    async fn entries(self) -> Option<Array> {
        // A game that is archived meanwhile must be in one of the two.
        let local = to_array(&self.library.read_value().entries());
        let archived = database::all().await;
        if archived.is_none() {
            self.send(Action::Notify(Notice::GameUnreadable));
        }
        Some(archived?.concat(&local))
    }

    /// Puts a stored game on the board, if there is one with this id.
    pub(super) async fn reopen(self, id: GameId) -> Option<()> {
        let entry = [from_array(&self.entry(game_key(id)).await?)?];
        self.with_library(&|library| library.adopt(&entry));
        self.with_library(&|library| library.reopen(id));
        (self.game_id() == id).then_some(())
    }

    pub(super) async fn reopen_or_say(self, id: GameId) -> Option<()> {
        let opened = self.reopen(id).await;
        self.send(opened.map_or(Action::Notify(Notice::GameUnreadable), |()| Action::CloseDialog));
        opened
    }

    /// Brings the history and the standings up to date, if they are on view.
    pub(super) async fn survey(self) -> Option<()> {
        let on_view =
            || self.peek(|state| matches!(state.dialog, Some(Dialog::History | Dialog::Standings)));
        let request = on_view().then(|| Request::Survey(self.peek(|state| state.language())))?;
        let (survey, _) = self.ask(&request, &self.entries().await?.into()).await?;
        on_view().then(|| self.tell(News::Surveyed(survey)))
    }

    pub(super) async fn delete(self, id: GameId) -> Option<()> {
        if id == self.game_id() {
            let dialog = self.peek(|state| state.dialog)?;
            self.send(Action::Restart);
            self.send(Action::Open(dialog));
        }
        let (kept, removals) = (Array::new(), Array::new());
        for key in [game_key(id), body_key(id)] {
            removals.push(&Array::of1(&key.as_str().into()));
            self.entry(key).await.map(|entry| kept.push(&entry));
        }
        database::put(&removals).await;
        self.with_library(&|library| library.delete(id));
        self.deleted.write_value().push(kept);
        self.send(Action::Notify(Notice::GameDeleted));
        self.survey().await
    }

    pub(super) async fn undelete(self) -> Option<()> {
        let entries = self.deleted.write_value().pop()?;
        if !database::put(&entries).await {
            let game = [from_array(entries.get(0).unchecked_ref())?];
            self.with_library(&|library| library.adopt(&game));
        }
        dom::focus(".games");
        let is_more = !self.deleted.read_value().is_empty();
        self.send(if is_more {
            Action::Notify(Notice::GameDeleted)
        } else {
            Action::DismissNotice
        });
        self.survey().await
    }

    pub(super) async fn back_up(self, game: Option<GameId>) -> Option<()> {
        let (_, bytes): (Report, _) =
            self.ask(&Request::BackUp(game), &self.entries().await?.into()).await?;
        if game.is_none() {
            self.send(Action::Set(Setting::BackedUp));
            self.send(Action::DismissNotice);
        }
        let name = files::dated_name(if game.is_some() { "json" } else { "backup.json" });
        files::download(&name, &files::blob(&files::bytes(&bytes), files::DOWNLOAD)?)
    }

    pub(super) async fn restore(self, file: &Blob) -> Option<()> {
        let entries = self.entries().await?;
        entries.push(&database::entry(stored::FILE, file));
        let (report, new): (Report, JsValue) = self.ask(&Request::Restore, &entries).await?;
        if let Some(cause) = report.refusal {
            self.send(Action::Notify(Notice::NotRead(cause)));
            return None;
        }
        let (games, mut values) = (Array::new(), Vec::new());
        for entry in Array::from(&new).iter().map(JsCast::unchecked_into::<Array>) {
            let key = entry.get(0).as_string()?;
            match stored::game_of_key(&key).is_some()
                || stored::is_body_key(&key)
                || stored::is_puzzle_key(&key)
            {
                true => _ = games.push(&entry),
                false => values.extend(from_array(&entry)),
            }
        }
        if !database::put(&games).await {
            self.send(Action::Notify(Notice::NotRestored));
            return None;
        }
        self.with_library(&|library| library.adopt(&values));
        self.send(Action::CloseDialog);
        self.send(Action::Open(Dialog::History));
        self.tell(News::Written(report));
        Some(())
    }
}
