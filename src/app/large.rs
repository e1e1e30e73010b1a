//! Carries large records between the library and IndexedDB.

use gobang_messages::stored::body_key;
use gobang_table::GameId;
use js_sys::{Array, Uint8Array};
use leptos::prelude::*;

use super::App;
use crate::platform::{database, files};

impl App {
    pub(super) async fn put_large(self, id: GameId) -> Option<()> {
        let body = self.library.read_value().waiting_body(id)?;
        let stored =
            database::put(&Array::of1(&database::entry(&body_key(id), &Uint8Array::from(&*body))))
                .await;
        self.with_library(&|library| library.body_written(id, &body, stored));
        Some(())
    }

    pub(super) async fn get_large(self, id: GameId) -> Option<()> {
        let body = database::get(&body_key(id)).await.map(|entry| files::bytes(&entry.get(1)));
        self.with_library(&|library| library.body_read(id, body.as_deref()));
        Some(())
    }
}
