//! The Gobang page. `docs/architecture.md` explains how its parts fit together.

mod app;
mod components;
mod platform;
mod state;
mod storage;

use leptos::prelude::*;

use app::App;
use components::Page;

fn main() {
    mount_to_body(|| {
        let app = App::start();
        provide_context(app);
        let has_words = Memo::new(move |_| app.has_words());
        view! { <Show when=move || has_words.get()><Page /></Show> }
    });
}
