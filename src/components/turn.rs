//! Whose turn it is.

use gobang_rules::Color;

use crate::app::App;
use crate::state::State;
use crate::text::{Describe, Language, Text, capital};
use crate::ui::{El, el};

pub fn turn(app: App) -> El {
    let stone = move || {
        app.read(|state| {
            state.ending.map_or(Some(state.position.to_move()), |end| end.winner()).map(Color::name)
        })
    };
    el("div.turn.card")
        .bind("data-side", stone)
        .child(
            el("p.headline")
                .role("status")
                .text(move || app.read(|state| headline(state, app.language()))),
        )
        .child(el("p.detail").text(move || app.read(|state| detail(state, app.language()))))
}

/// Whose turn it is, or who won.
pub fn headline(state: &State, language: Language) -> String {
    match state.ending.map(|ending| ending.winner()) {
        _ if state.loading => String::new(),
        Some(Some(winner)) => Text::Wins.of(language, winner),
        Some(None) => Text::Draw.with(language, &[]),
        None => Text::ToMove.of(language, state.position.to_move()),
    }
}

pub fn detail(state: &State, language: Language) -> String {
    let text = match (state.ending, state.preview) {
        _ if state.busy || state.loading => Text::Working,
        _ if state.editor.is_some() => Text::Editing,
        _ if state.position.winning_rows().iter().any(|row| row.len() > 5) => Text::MoreThanFive,
        (Some(ending), _) => return ending.describe(language),
        (None, Some(point)) => return Text::TapAgain.with(language, &[&capital(point)]),
        _ if state.is_at_head() => Text::MoveNumber,
        _ if state.variation().is_some() => Text::InVariation,
        _ => Text::Looking,
    };
    text.with(language, &[&(state.moves().len() + 1)])
}
