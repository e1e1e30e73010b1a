//! Takes a game from the file chooser, or dropped or pasted on the page.

use leptos::prelude::*;
use web_sys::{ClipboardEvent, DataTransfer, DragEvent, Event, HtmlInputElement};

use crate::app::App;
use crate::platform::{dom, files};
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
        event.data_transfer().map(|data| import(app, &data));
    });
    dom::listen(&window(), "paste", move |event: ClipboardEvent| {
        event.clipboard_data().filter(|_| !dom::is_typing(&event)).map(|data| import(app, &data));
    });
    let on_change = move |event: Event| {
        let input: HtmlInputElement = event_target(&event);
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            app.with_depth(move |depth| (depth.import_file)(app, file.into()));
        }
        // Or choosing the same file again would be no change.
        input.set_value("");
    };
    let chooser = el("input").attr("id", files::CHOOSER).attr("type", "file").attr("hidden", "");
    let target =
        el("div.drop").flag("hidden", move || !dragging.get()).text(app.text(Text::DropHere));
    slot().child(chooser.on("change", on_change)).child(target)
}

fn import(app: App, data: &DataTransfer) -> Option<()> {
    match data.files().and_then(|files| files.get(0)) {
        Some(file) => app.with_depth(move |depth| (depth.import_file)(app, file.into())),
        None => {
            let text = data.get_data("text/plain").ok().filter(|text| !text.is_empty())?;
            app.with_depth(move |depth| (depth.import_text)(app, &text));
        }
    }
    Some(())
}
