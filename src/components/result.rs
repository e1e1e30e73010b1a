//! The result box. It stands beside the board, so it hides no stone and blocks no button.

use leptos::prelude::*;

use super::button::{button, close_button};
use super::{board, turn};
use crate::app::App;
use crate::platform::dom;
use crate::state::{Action, Dialog, State};
use crate::text::Text;
use crate::ui::{El, el, slot};

pub fn result(app: App) -> El {
    slot().showing(move || app.read(State::result), move |ending| ending.map(|_| result_box(app)))
}

fn result_box(app: App) -> El {
    // The box itself takes the focus: on its button, a doubled Enter would clear the board.
    dom::after_render(|| dom::focus(".result"));
    on_cleanup(|| board::take_focus_from(".result"));
    el("div.result")
        .role("dialog")
        .attr("tabindex", "-1")
        .attr("aria-labelledby", "result")
        .child(
            el("h2.headline")
                .attr("id", "result")
                .text(move || app.read(|state| turn::verdict(state, app.language()))),
        )
        .child(el("p.detail").text(move || app.read(|state| turn::detail(state, app.language()))))
        .child(slot().showing(
            move || app.read(|state| turn::champion(state, app.language())),
            |words| words.as_ref().map(|words| el("p.champion").words(words)),
        ))
        .child(slot().showing(
            move || app.read(|state| state.table.is_unsent),
            move |&is_unsent| {
                Some(match is_unsent {
                    true => button(
                        app,
                        "button.primary",
                        Text::SendMove,
                        Action::Open(Dialog::SendMove),
                    ),
                    false => button(app, "button.primary", Text::NextGame, Action::NextGame),
                })
            },
        ))
        .child(close_button(app, Action::DismissResult))
}
