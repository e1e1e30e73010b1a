//! The Gobang page. `docs/architecture.md` explains how its parts fit together.

mod app;
mod components;
mod platform;
mod state;
mod storage;
mod text;
mod ui;

use leptos::prelude::*;

fn main() {
    mount_to_body(|| {
        let page = components::page(app::App::start());
        // index.html draws a still board, for the time that the page takes to load.
        if let Some(still) = platform::dom::find("#loading") {
            _ = still.replace_with_with_node_1(page.element());
        }
    });
}
