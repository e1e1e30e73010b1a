//! The controls that dialogs are made of.

use leptos::prelude::event_target_checked;
use web_sys::Event;

use crate::app::App;
use crate::text::Text;
use crate::ui::{El, el};

pub fn group(app: App, selector: &str, legend: Text) -> El {
    el(selector).child(el("legend").text(app.text(legend)))
}

/// A radio button in the named set, or without a set, a checkbox.
pub fn choice(
    app: App,
    set: Option<&str>,
    label: Text,
    is_chosen: Box<dyn Fn() -> bool>,
    on_change: Box<dyn Fn(bool)>,
) -> El {
    let input = match set {
        Some(name) => el("input").attr("type", "radio").attr("name", name),
        None => el("input").attr("type", "checkbox"),
    };
    let input = input
        .flag("checked", is_chosen)
        .on("change", move |event: Event| on_change(event_target_checked(&event)));
    el("label").child(input).text(app.text(label))
}
