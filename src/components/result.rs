//! The result box. It stands beside the board, so it hides no stone and blocks no button.

use gobang_table::Table;
use leptos::prelude::*;

use super::button::{button, close_button, icon, icons};
use super::{board, turn};
use crate::app::App;
use crate::platform::dom;
use crate::state::{Action, Coach, Dialog, State};
use crate::text::Text;
use crate::ui::{El, el, slot};

pub fn result(app: App) -> El {
    slot().showing(move || app.read(State::result), move |ending| ending.map(|_| result_box(app)))
}

fn result_box(app: App) -> El {
    // The box itself takes the focus: on its button, a doubled Enter would clear the board.
    dom::after_render(|| dom::focus(".result"));
    on_cleanup(|| board::take_focus_from(".result"));
    let review = el("button.chip")
        .flag("hidden", move || app.read(|state| state.table.puzzle.is_some()))
        .bind("aria-label", app.text(Text::Review))
        .on_click(move || app.send(Action::Coach(Some(Coach::Review))))
        .child(icon(icons::REVIEW))
        .child(el("span").text(app.text(Text::Review)));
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
        .child(el("div.actions").child(review).child(slot().showing(
            move || app.read(next_step),
            move |(label, action)| Some(button(app, "button.primary", *label, action.clone())),
        )))
        .child(close_button(app, Action::DismissResult))
}

fn next_step(state: &State) -> (Text, Action) {
    match state.table {
        Table { is_unsent: true, .. } => (Text::SendMove, Action::Open(Dialog::SendMove)),
        Table { puzzle: Some(_), .. } => (Text::NextPuzzle, Action::NextGame),
        _ => (Text::NextGame, Action::NextGame),
    }
}
