//! Long work: how far it has got, and the button that cancels it.

use gobang_i18n::Key;
use leptos::prelude::*;

use super::button::{Button, sends};
use super::focus;
use crate::app::use_app;
use crate::platform::dom;
use crate::state::{Action, FileAction};

/// Work that is done sooner is never shown.
const QUIET_MILLISECONDS: u32 = 600;

#[component]
pub fn ProgressBox() -> impl IntoView {
    let (app, element, is_long) = (use_app(), NodeRef::new(), RwSignal::new(false));
    focus::return_to_board(element);
    dom::after_milliseconds_if_wanted(QUIET_MILLISECONDS, move || is_long.set(true));
    let label = app.follow_text(|state| state.progress.map_or(Key::Working, |it| it.label).into());
    let percent = app.follow(|state| state.progress?.percent);
    view! {
        <Show when=move || is_long.get()>
            <div class="notice progress" node_ref=element>
                <p>{label.clone()}</p>
                <progress max="100" value=move || percent.get().map(|it| it.to_string()) aria-label=label.clone()></progress>
                <Button class="link" label=Key::Cancel press=sends(|| Action::File(FileAction::CancelWork)) />
            </div>
        </Show>
    }
}
