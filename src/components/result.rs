//! The result box. It stands beside the board, so it hides no stone and blocks no button.

use gobang_rules::{Color, Outcome};
use leptos::prelude::*;

use super::board;
use super::button::{button, close_button};
use crate::app::App;
use crate::platform::dom;
use crate::state::{Action, State};
use crate::text::{Describe, Text};
use crate::ui::{El, el, slot};

pub fn result(app: App) -> El {
    slot().showing(
        move || app.read(State::result),
        move |outcome| outcome.map(|outcome| result_box(app, outcome)),
    )
}

fn result_box(app: App, outcome: Outcome) -> El {
    // The box itself takes the focus: on its button, a doubled Enter would clear the board.
    dom::after_render(|| dom::focus(".result"));
    on_cleanup(|| {
        if dom::find(".result:focus-within").is_some() {
            board::focus();
        }
    });
    el("div.result.card")
        .role("dialog")
        .attr("tabindex", "-1")
        .attr("aria-labelledby", "result")
        .attr("data-side", outcome.winner().map_or("none", Color::name))
        .child(
            el("h2.headline").attr("id", "result").text(move || outcome.describe(app.language())),
        )
        .child(el("p.detail").text(app.text(outcome.into())))
        .child(button(app, "button.primary", Text::NextGame, Action::NextGame))
        .child(close_button(app, Action::DismissResult))
}
