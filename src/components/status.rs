//! Whose turn it is.

use leptos::prelude::*;

use crate::app::use_app;
use crate::state::{Announcement, view};

#[component]
pub fn Status() -> impl IntoView {
    let app = use_app();
    let is_previewing = app.follow(|state| state.board.preview.is_some());
    view! {
        <div class=move || if is_previewing.get() { "state previewing" } else { "state" }>
            <p class="spoken" aria-live="polite">
                {app.follow_text(|state| state.announcement.map(Announcement::text).unwrap_or_default())}
            </p>
            <div class="turn">
                <p class="headline" role="status">{app.follow_text(view::headline)}</p>
                <p class="detail">{app.follow_text(view::detail)}</p>
            </div>
        </div>
    }
}
