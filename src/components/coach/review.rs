//! The review of the game on the board: its key moments, and the one on view.

use gobang_coach::course::STEPS;
use gobang_coach::question::Kind;
use gobang_i18n::{Key, Text};
use leptos::prelude::*;

use super::graph::Graph;
use crate::app::use_app;
use crate::components::button::{Button, aria, sends, sends_and_leaves};
use crate::components::learn::{Glossed, picks};
use crate::state::learn::Pick;
use crate::state::{Action, Advice, State, TrialAction};

/// The summary, and the button that goes with it.
fn summary(state: &State) -> (Text, Option<Key>) {
    match &state.coach {
        Some(it) if it.question.is_some() => {
            // Once every position has its chance, the faults are still to be explained.
            let percent = 90 * it.findings.chances.len() / (state.reviewed().len() + 1);
            (Key::Reviewing.with("percent", percent), Some(Key::Stop))
        }
        Some(it) if !it.findings.summary.is_empty() => (it.findings.summary.clone(), None),
        _ => (Key::Stopped.into(), Some(Key::ReviewAgain)),
    }
}

/// What there is to say of the position on view.
fn verdict(state: &State) -> Option<Text> {
    if let Some(sparring) = state.board.sparring {
        return Some(Key::TryingAgain.with("color", !sparring.color));
    }
    let Some(moment) = state.chosen_moment() else { return standing(state) };
    let wrong = state.board.playout.as_ref().and_then(|it| it.verdict.as_ref());
    Some(Text::sentences(match (wrong, state.better_move_found()) {
        (Some(wrong), _) => [Key::NotQuite.into(), wrong.words.clone()],
        (_, Some(found)) => [Key::ReviewFound.into(), found.clone()],
        _ if state.board.is_asking => [moment.story.clone(), Key::ReviewAsk.into()],
        _ => [moment.story.clone(), moment.answer.clone()],
    }))
}

/// While the player steps through the game.
fn standing(state: &State) -> Option<Text> {
    let number = state.number_in_review().filter(|_| !state.reviewed().is_empty())?;
    if let Some(moment) = state.moment(number) {
        return Some(moment.story.clone());
    }
    let (chance, position) =
        (state.coach.as_ref()?.findings.chances.get(number)?, &state.board.position);
    let (key, color) = match position.outcome().and_then(|outcome| outcome.winner()) {
        Some(winner) => (Key::HasWon, winner),
        None if number == 0 => (Key::ChanceAtStart, position.to_move()),
        None => (if chance.is_proved { Key::Decided } else { Key::Chance }, position.to_move()),
    };
    Some(key.with("number", number).with("percent", chance.blacks).with("color", color))
}

#[component]
pub fn Review() -> impl IntoView {
    let app = use_app();
    let button = app.follow(|state| summary(state).1);
    let is_spare = app.follow(|state| {
        state.chosen_moment().is_some() && !state.board.is_asking && summary(state).1.is_none()
    });
    // One button, so that it keeps the focus when a review is stopped.
    let press = move |_| {
        app.send(Action::Advice(if button.get() == Some(Key::Stop) {
            Advice::Stop
        } else {
            Advice::Restart
        }))
    };
    view! {
        <p class="summary" class:spare=is_spare>
            {app.follow_text(|state| summary(state).0)}
            <button class="link" hidden=move || button.get().is_none() on:click=press>
                {move || button.get().map(|label| app.say(&label.into()))}
            </button>
        </p>
        <Moments />
        <p class="verdict" aria-live="polite" aria-atomic="true"><Glossed text=app.follow(|state| verdict(state).unwrap_or_default()) /></p>
        <Buttons />
        <Graph />
    }
}

/// The key moments and the good move. The other mistakes come on request.
#[component]
fn Moments() -> impl IntoView {
    let (app, shows_all) = (use_app(), RwSignal::new(false));
    let moments = app.follow(|state| {
        let all = state.coach.iter().flat_map(|it| &it.findings.moments);
        let mut all: Vec<_> = all
            .map(|it| (usize::from(it.number), it.kind, it.is_key || it.kind == Kind::Good))
            .collect();
        let opens_on = state.coach.as_ref().and_then(|it| it.findings.opens_on).map(usize::from);
        all.sort_by_key(|&(number, kind, _)| (Some(number) != opens_on, kind == Kind::Good));
        all
    });
    let chosen = app.follow(|state| state.coach.as_ref()?.chosen);
    let chip = move |(number, kind, _): (usize, Kind, bool)| {
        view! {
            <button
                class="chip"
                data-kind=kind.names().0
                aria-pressed=move || aria(chosen.get() == Some(number))
                on:click=move |_| app.send(Action::Advice(Advice::Choose(number)))
            >
                {app.text(Text::list([number.into(), kind.names().1.into()]))}
            </button>
        }
    };
    let shown = move |is_first| moments.get().into_iter().filter(move |it| it.2 == is_first);
    view! {
        <div class="chips moments">
            <For each=move || shown(true) key=|it| *it children=chip />
            <button
                class="link"
                hidden=move || shown(false).next().is_none()
                aria-expanded=move || aria(shows_all.get())
                on:click=move |_| shows_all.update(|it| *it = !*it)
            >
                {move || app.say(&Key::MoreMoments.with("count", shown(false).count()))}
            </button>
            <For each=move || shown(false).take(if shows_all.get() { usize::MAX } else { 0 }) key=|it| *it children=chip />
        </div>
    }
}

/// What can be done in the position on view.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Offer {
    Retry,
    Reveal,
    Replay,
    LookCloser(usize),
    /// The step at this place in the course.
    Lesson(usize),
    TryAgain,
}

fn offers(state: &State) -> Vec<Offer> {
    let (moment, playout) = (state.chosen_moment(), state.board.playout.as_ref());
    let is_asking = state.board.is_asking;
    let stepped_to = state
        .number_in_review()
        .filter(|&number| moment.is_none() && state.moment(number).is_some());
    let offers = [
        (is_asking && playout.is_some_and(|it| it.verdict.is_some())).then_some(Offer::Retry),
        is_asking.then_some(Offer::Reveal),
        (moment.is_some() && !is_asking).then_some(Offer::Replay),
        stepped_to.filter(|_| state.board.sparring.is_none()).map(Offer::LookCloser),
        moment
            .and_then(|it| STEPS.iter().position(|step| step.name == it.lesson))
            .filter(|_| !is_asking)
            .map(Offer::Lesson),
        (!state.is_at_head() && !is_asking).then_some(Offer::TryAgain),
    ];
    offers.into_iter().flatten().collect()
}

#[component]
fn Buttons() -> impl IntoView {
    let offers = use_app().follow(offers);
    let button = move |offer| {
        let (class, label, press): (_, Text, _) = match offer {
            Offer::Retry => (
                "chip",
                Key::Retry.into(),
                sends_and_leaves(|| Action::Trial(TrialAction::Clear.into())),
            ),
            Offer::Reveal => (
                "chip strong",
                Key::ShowAnswer.into(),
                sends_and_leaves(|| Action::Advice(Advice::Reveal)),
            ),
            Offer::Replay => {
                ("chip", Key::PlayItAgain.into(), sends(|| Action::Advice(Advice::Reveal)))
            }
            Offer::LookCloser(number) => (
                "chip strong",
                Key::LookCloser.into(),
                sends_and_leaves(move || Action::Advice(Advice::Choose(number))),
            ),
            Offer::Lesson(place) => (
                "chip lesson",
                Key::LessonThatFits.with("chapter", STEPS[place].chapter.title()),
                picks(Pick::Step(place)),
            ),
            Offer::TryAgain => (
                "chip",
                Key::TryAgainFromHere.into(),
                sends_and_leaves(|| Action::Advice(Advice::TryAgain)),
            ),
        };
        view! { <Button class label press /> }
    };
    view! { <div class="chips offers"><For each=move || offers.get() key=|offer| *offer children=button /></div> }
}
