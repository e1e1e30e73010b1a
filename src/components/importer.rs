//! Takes a game from the file chooser, or dropped or pasted on the page.

use gobang_i18n::Key;
use leptos::html;
use leptos::prelude::*;
use web_sys::{ClipboardEvent, DataTransfer, DragEvent};

use super::focus::is_typing;
use crate::app::{App, effect, use_app};
use crate::platform::dom;
use crate::state::{Action, FileAction};

#[component]
pub fn Importer() -> impl IntoView {
    let (app, chooser, is_dragging) =
        (use_app(), NodeRef::<html::Input>::new(), RwSignal::new(false));
    dom::listen(&window(), "dragover", move |event: DragEvent| {
        event.prevent_default();
        is_dragging.set(true);
    });
    dom::listen(&window(), "dragleave", move |_: DragEvent| is_dragging.set(false));
    dom::listen(&window(), "drop", move |event: DragEvent| {
        event.prevent_default();
        is_dragging.set(false);
        event.data_transfer().inspect(|data| import(app, data));
    });
    dom::listen(&window(), "paste", move |event: ClipboardEvent| {
        event.clipboard_data().filter(|_| !is_typing(&event)).inspect(|data| import(app, data));
    });
    let mut is_first_run = true;
    effect(move || {
        app.file_wanted.track();
        if !std::mem::take(&mut is_first_run) {
            chooser.get_untracked().inspect(|input| input.click());
        }
    });
    let on_change = move |_| {
        let Some(input) = chooser.get_untracked() else { return };
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            app.import(file.into());
        }
        // Or choosing the same file again would be no change.
        input.set_value("");
    };
    view! {
        <input type="file" hidden=true node_ref=chooser on:change=on_change />
        <div class="drop" hidden=move || !is_dragging.get()>{app.text(Key::DropHere)}</div>
    }
}

fn import(app: App, data: &DataTransfer) {
    match (data.files().and_then(|files| files.get(0)), data.get_data("text/plain")) {
        (Some(file), _) => app.import(file.into()),
        (None, Ok(text)) if !text.is_empty() => app.send(Action::File(FileAction::Paste(text))),
        _ => {}
    }
}
