//! Dialogs that hand the player a text to pass on.

use gobang_messages::Request;
use gobang_record::save;
use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlDocument, HtmlTextAreaElement};

use super::files::text_box;
use crate::app::App;
use crate::platform::{self, dom};
use crate::state::{Action, Notice};
use crate::text::Phrase;
use crate::ui::{El, el, slot};

pub fn link(app: App) -> El {
    to_copy(app, Phrase::CopyByHand, &app.link())
}

pub fn save_as_text(app: App) -> El {
    to_copy(app, Phrase::CopySaveHint, &app.peek(|state| save::write(&state.record)))
}

pub fn send_move(app: App) -> El {
    let address = app.letter();
    let code = el("div.code").role("img").bind("aria-label", app.text(Phrase::QrCode));
    let (frame, text) = (code.clone(), address.as_str().into());
    dom::spawn(async move {
        let (markup, _): (String, _) = app.ask(&Request::Code, &text).await?;
        frame.drawing(&markup);
        Some(())
    });
    let content = to_copy(app, Phrase::SendHint, &address);
    let share = move || {
        let address = address.clone();
        dom::spawn(async move { platform::share(&address).await });
    };
    let share = platform::can_share()
        .then(|| el("button.primary").on_click(share).text(app.text(Phrase::Share)));
    content.find(".actions").map(|actions| actions.children(share));
    let has_clocks = app.peek(|state| state.table.stowed_clock.is_some());
    slot()
        .child(code)
        .child(content)
        .children(has_clocks.then(|| el("small").text(app.text(Phrase::ClocksStowed))))
}

fn to_copy(app: App, hint: Phrase, text: &str) -> El {
    let field = text_box(app, hint).attr("rows", "3").attr("readonly", "").words(text);
    let area: HtmlTextAreaElement = field.element::<HtmlTextAreaElement>().clone();
    let selected = area.clone();
    let copy = move || {
        let text = area.value();
        area.select();
        // The old command is the one that works on plain HTTP, and in chat programs' browsers.
        let copied = document().unchecked_into::<HtmlDocument>().exec_command("copy") == Ok(true);
        dom::spawn(async move {
            (copied || platform::copy(&text).await)
                .then(|| app.send(Action::Notify(Notice::Copied)))
        });
    };
    slot()
        .child(el("p.remarks").text(app.text(hint)))
        .child(field.on("focus", move |_: Event| selected.select()))
        .child(
            el("div.actions")
                .child(el("button.primary").on_click(copy).text(app.text(Phrase::Copy))),
        )
}
