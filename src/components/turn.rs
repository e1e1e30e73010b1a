//! Whose turn it is.

use crate::app::App;
use crate::state::State;
use crate::text::{Describe, Language, Text, capital, player};
use crate::ui::{El, el};

pub fn turn(app: App) -> El {
    el("div.turn")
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
    let puzzle = state.table.puzzle.map_or(0, |(_, length)| length);
    let text = match (state.ending, state.preview) {
        _ if state.busy || state.loading => Text::Working,
        _ if state.editor.is_some() => Text::Editing,
        _ if state.position.winning_rows().iter().any(|row| row.len() > 5) => Text::MoreThanFive,
        (Some(_), _) if state.solved().is_some() => Text::Solved,
        (Some(ending), _) if state.table.is_aided && state.is_at_head() => {
            return Text::Aided.with(language, &[&ending.describe(language)]);
        }
        (Some(ending), _) => return ending.describe(language),
        (None, Some(point)) => return Text::TapAgain.with(language, &[&capital(point)]),
        _ if state.thought().is_some() => Text::Thinking,
        _ if state.sparring.is_some() && !state.is_at_head() => Text::Sparring,
        _ if state.has_slipped() => Text::HasSlipped,
        _ if puzzle > 0 => return Text::WinIn.with(language, &[&puzzle]),
        _ if state.is_at_head() && state.is_paused() == Some(true) => Text::Paused,
        _ if state.is_at_head() => Text::MoveNumber,
        _ if state.variation().is_some() => Text::InVariation,
        _ => Text::Looking,
    };
    text.with(language, &[&(state.moves().len() + 1)])
}

/// Who won, by name as well as colour.
pub fn verdict(state: &State, language: Language) -> String {
    let winner = state.ending.and_then(|ending| ending.winner());
    match winner.map(|color| (color, state.record.seat_of(color))) {
        Some((color, seat)) if !state.record.name(seat).trim().is_empty() => Text::WinsByName
            .with(language, &[&Text::from(color).get(language), &player(state, seat, language)]),
        _ => headline(state, language),
    }
}

/// Who has won the match, if this game decided it.
pub fn champion(state: &State, language: Language) -> Option<String> {
    let seat = state.table.champion(&state.record).filter(|_| state.is_at_head())?;
    let [wins, losses] = [seat, !seat].map(|seat| state.table.score(&state.record)[seat as usize]);
    Some(Text::WinsMatch.with(language, &[&player(state, seat, language), &wins, &losses]))
}
