//! Carries large records between the library and IndexedDB.

use leptos::prelude::*;

use super::App;
use crate::platform::database;
use crate::storage::GameId;

impl App {
    pub(super) async fn put_large(self, id: GameId) -> Option<()> {
        let body = self.library.read_value().waiting_body(id)?;
        let stored = database::put(id, &body).await;
        self.with_library(&|library| library.body_written(id, &body, stored));
        Some(())
    }

    pub(super) async fn get_large(self, id: GameId) -> Option<()> {
        let body = database::get(id).await;
        self.with_library(&|library| library.body_read(id, body.as_deref()));
        Some(())
    }
}
