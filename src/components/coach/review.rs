//! The review of the game on the board.

use gobang_coach::question::{Mark, PROVED};
use gobang_i18n::{Key, Text};
use gobang_rules::Color;
use leptos::prelude::*;

use super::graph::Graph;
use super::{Sentences, mark_key};
use crate::app::use_app;
use crate::components::button::{Button, aria, sends};
use crate::components::focus::use_focus;
use crate::state::{Action, Advice, State, start_of};

fn summary(state: &State) -> Text {
    match &state.coach {
        Some(it) if it.question.is_some() => Key::Reviewing
            .with("percent", 100 * it.findings.chances.len() / (state.reviewed().len() + 1)),
        Some(it) if !it.findings.summary.is_empty() => it.findings.summary.clone(),
        _ => Key::Stopped.into(),
    }
}

/// What there is to say of the move on view, where the review has no remark on it.
fn standing(state: &State) -> Option<Text> {
    if let Some(sparring) = state.board.sparring {
        return Some(Key::TryingAgain.with("color", !sparring.color));
    }
    let (number, length) = (state.number_in_review()?, state.reviewed().len());
    let chances = &state.coach.as_ref()?.findings.chances;
    let chance = *chances.iter().rev().nth(length.checked_sub(number)?)?;
    let key = match PROVED.contains(&chance) {
        _ if length == 0 || state.chosen_remark().is_some() => return None,
        false if number == 0 => Key::ChanceAtStart,
        true if number == 0 => Key::WonAtStart,
        true if state.board.position.outcome().is_some() => Key::HasWon,
        true => Key::Decided,
        false => Key::Chance,
    };
    let winner = if chance > 50 { Color::Black } else { Color::White };
    Some(key.with("number", number).with("percent", chance).with("color", winner))
}

#[component]
pub fn Review() -> impl IntoView {
    let app = use_app();
    let is_working =
        app.follow(|state| state.coach.as_ref().is_some_and(|it| it.question.is_some()));
    let remark = app
        .follow(|state| state.chosen_remark().filter(|_| state.board.sparring.is_none()).cloned());
    view! {
        <p class="summary">
            {app.follow_text(summary)}
            <Show when=move || is_working.get()>
                <Button class="link" label=Key::Stop press=sends(|| Action::Advice(Advice::Stop)) />
            </Show>
        </p>
        <Graph />
        <div class="verdict" aria-live="polite">
            <Sentences remark />
            {app.follow_text(|state| standing(state).unwrap_or_default())}
        </div>
        <Buttons />
    }
}

/// The marked moves, the losing one first.
fn marked_moves(state: &State) -> Vec<(usize, Key)> {
    let remarks = || state.coach.iter().flat_map(|it| &it.findings.remarks);
    let losing = remarks().filter(|it| it.mark == Mark::Losing);
    let all = losing.chain(remarks().filter(|it| it.mark != Mark::Losing));
    all.map(|it| (it.number.into(), mark_key(it.mark))).collect()
}

#[component]
fn Buttons() -> impl IntoView {
    let (app, board) = (use_app(), use_focus().board);
    let can_try = app.follow(|state| state.chosen_remark().is_some() || !state.is_at_head());
    let try_again = move || {
        app.send(Action::Advice(Advice::TryAgain));
        board.notify();
    };
    let line_start = |state: &State| {
        state.chosen_remark().map(start_of).filter(|&it| state.number_in_review() != Some(it))
    };
    let can_show = app.follow(move |state| line_start(state).is_some());
    let show_win = move || {
        _ = app.peek(line_start).inspect(|&start| app.send(Action::Advice(Advice::GoTo(start))))
    };
    let (marked, chosen) =
        (app.follow(marked_moves), app.follow(|state| state.coach.as_ref()?.chosen));
    let jump = move |(number, mark): (usize, Key)| {
        view! {
            <button
                class="chip"
                aria-pressed=move || aria(chosen.get() == Some(number))
                on:click=move |_| app.send(Action::Advice(Advice::Choose(number)))
            >
                {app.text(Text::list([number.into(), mark.into()]))}
            </button>
        }
    };
    view! {
        <div class="chips">
            <Show when=move || can_try.get()><Button class="chip strong" label=Key::TryAgainFromHere press=try_again /></Show>
            <Show when=move || can_show.get()><Button class="chip" label=Key::ShowWin press=show_win /></Show>
            <For each=move || marked.get() key=|marked| *marked children=jump />
        </div>
    }
}
