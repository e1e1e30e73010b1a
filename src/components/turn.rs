//! Whose turn it is.

use gobang_rules::Color;

use crate::app::App;
use crate::state::State;
use crate::text::{Describe, Language, Text, capital};
use crate::ui::{El, el};

pub fn turn(app: App) -> El {
    let stone = move || {
        app.read(|state| {
            let outcome = state.position.outcome();
            outcome.map_or(Some(state.position.to_move()), |end| end.winner()).map(Color::name)
        })
    };
    let status = move || app.read(|state| state.position.describe(app.language()));
    el("div.turn.card")
        .bind("data-side", stone)
        .child(el("p.headline").role("status").text(status))
        .child(el("p.detail").text(move || app.read(|state| detail(state, app.language()))))
}

fn detail(state: &State, language: Language) -> String {
    match (state.position.outcome(), state.preview) {
        (Some(outcome), _) => Text::from(outcome).get(language).into(),
        (None, Some(point)) => Text::TapAgain.with(language, &[&capital(point)]),
        (None, None) => Text::MoveNumber.with(language, &[&(state.moves().len() + 1)]),
    }
}
