//! Takes a file from the chooser, or dropped on the page.

use gobang_record::{MAX_BYTES, ReadError, save};
use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::{DragEvent, Event, File, HtmlInputElement};

use crate::app::App;
use crate::platform::{dom, files};
use crate::state::{Action, Notice};
use crate::text::Text;
use crate::ui::{El, el, slot};

pub fn importer(app: App) -> El {
    let dragging = RwSignal::new(false);
    dom::listen(&window(), "dragover", move |event: DragEvent| {
        event.prevent_default();
        dragging.set(true);
    });
    dom::listen(&window(), "dragleave", move |_: DragEvent| dragging.set(false));
    dom::listen(&window(), "drop", move |event: DragEvent| {
        event.prevent_default();
        dragging.set(false);
        import(app, event.data_transfer().and_then(|data| data.files()?.get(0)));
    });
    let on_change = move |event: Event| {
        let input: HtmlInputElement = event_target(&event);
        import(app, input.files().and_then(|files| files.get(0)));
        // Or choosing the same file again would be no change.
        input.set_value("");
    };
    let chooser = el("input").attr("id", files::CHOOSER).attr("type", "file").attr("hidden", "");
    let target =
        el("div.drop").flag("hidden", move || !dragging.get()).text(app.text(Text::DropHere));
    slot().child(chooser.on("change", on_change)).child(target)
}

fn import(app: App, file: Option<File>) {
    let Some(file) = file else { return };
    if file.size() > MAX_BYTES as f64 {
        return app.send(Action::Imported(Err(ReadError::TooLarge)));
    }
    spawn_local(async move {
        app.send(match files::read(&file).await {
            Some(bytes) => Action::Imported(save::read(&bytes).map(Box::new)),
            None => Action::Notify(Notice::FileUnreadable),
        });
    });
}
