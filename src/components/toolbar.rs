//! The six buttons that are always at hand.

use gobang_i18n::Key;
use leptos::prelude::*;
use web_sys::KeyboardEvent;

use super::button::{CommandButton, icons};
use super::focus;
use crate::app::use_app;
use crate::state::Command;

/// Each command, with its icon when off and when on.
const TOOLS: [(Command, &[&str]); 6] = [
    (Command::Undo, &[icons::UNDO]),
    (Command::Redo, &[icons::REDO]),
    (Command::Restart, &[icons::RESTART]),
    (Command::Mute, &[icons::SOUND, icons::MUTED]),
    (Command::Export, &[icons::EXPORT]),
    (Command::Import, &[icons::IMPORT]),
];

#[component]
pub fn Toolbar() -> impl IntoView {
    let buttons = TOOLS.map(|_| NodeRef::new());
    let on_key = move |event: KeyboardEvent| {
        focus::rove(&buttons, &event.key(), ["ArrowLeft", "ArrowRight"])
            .inspect(|_| event.prevent_default());
    };
    let tool = |((command, icons), node_ref)| view! { <CommandButton command icons node_ref /> };
    view! {
        <div class="toolbar" role="toolbar" aria-label=use_app().text(Key::Tools) on:keydown=on_key>
            {TOOLS.into_iter().zip(buttons).map(tool).collect_view()}
        </div>
    }
}
