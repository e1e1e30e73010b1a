//! The controls that dialogs are made of.

use gobang_rules::Size;
use leptos::prelude::event_target_checked;
use web_sys::Event;

use crate::app::App;
use crate::text::Wording;
use crate::ui::{El, el};

pub fn group(app: App, selector: &str, legend: impl Wording) -> El {
    el(selector).child(el("legend").text(app.text(legend)))
}

pub fn radio(
    app: App,
    set: &str,
    label: impl Wording,
    is_chosen: impl Fn() -> bool + 'static,
    on_choose: impl Fn() + 'static,
) -> El {
    let input = el("input").attr("type", "radio").attr("name", set);
    labelled(app, label, input.flag("checked", is_chosen).on("change", move |_: Event| on_choose()))
}

pub fn checkbox(
    app: App,
    label: impl Wording,
    is_on: impl Fn() -> bool + 'static,
    on_change: impl Fn(bool) + 'static,
) -> El {
    let input = el("input").attr("type", "checkbox").flag("checked", is_on);
    labelled(
        app,
        label,
        input.on("change", move |event: Event| on_change(event_target_checked(&event))),
    )
}

fn labelled(app: App, label: impl Wording, input: El) -> El {
    el("label").child(input).child(el("span").text(app.text(label)))
}

/// Adds a line of explanation to a radio button or a checkbox.
pub fn hinted(app: App, control: El, hint: impl Wording) -> El {
    control.find("span").map(|label| label.child(el("small").text(app.text(hint))));
    control
}

/// A drop-down list of `(number, words)`.
pub fn select(
    app: App,
    label: impl Wording,
    options: Vec<(u8, String)>,
    chosen: Option<u8>,
    on_choose: impl Fn(u8) + 'static,
) -> El {
    let list = options_of(options, chosen)
        .on_input(move |value| on_choose(value.parse().unwrap_or_default()));
    el("label.field").text(app.text(label)).child(list)
}

fn options_of(options: Vec<(u8, String)>, chosen: Option<u8>) -> El {
    el("select").children(options.iter().map(|(number, words)| {
        let option = el("option").attr("value", &number.to_string()).words(words);
        option.set("selected", (chosen == Some(*number)).then_some(""));
        option
    }))
}

pub fn sizes() -> Vec<(u8, String)> {
    (Size::MIN.get()..=Size::MAX.get()).map(|lines| (lines, format!("{lines} × {lines}"))).collect()
}

/// A form with one button to send it.
pub fn form(app: App, fields: El, submit: impl Wording, on_submit: impl Fn() + 'static) -> El {
    el("form").child(fields).child(el("button.primary").text(app.text(submit))).on(
        "submit",
        move |event: Event| {
            event.prevent_default();
            on_submit();
        },
    )
}
