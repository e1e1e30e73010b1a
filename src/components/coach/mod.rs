//! The coach's box in the panel, and what it draws on the board.

mod advice;
mod graph;
mod review;
mod sketch;

use gobang_coach::question::{Mark, Remark};
use gobang_i18n::{Key, Text};
use leptos::prelude::*;

use super::button::{IconButton, sends};
use super::focus;
use crate::app::use_app;
use crate::state::{Action, Coach, State};
use advice::{Analysis, Hint};
use review::Review;
pub use sketch::Sketch;

pub fn mark_key(mark: Mark) -> Key {
    match mark {
        Mark::Plain => Key::Forced,
        Mark::Missed => Key::Missed,
        Mark::Losing => Key::Losing,
    }
}

#[component]
pub fn CoachBox() -> impl IntoView {
    let (coach, element) = (use_app().follow(State::coach), NodeRef::new());
    focus::return_to_board(element);
    let class = move || match coach.get() {
        Some(Coach::Analysis) => "box coach analysis",
        Some(Coach::Review) => "box coach review",
        _ => "box coach",
    };
    let content = move || {
        coach.get().map(|coach| match coach {
            Coach::Hint => view! { <Hint /> }.into_any(),
            Coach::Analysis => view! { <Analysis /> }.into_any(),
            Coach::Review => view! { <Review /> }.into_any(),
        })
    };
    view! {
        <div class=class aria-live=move || (coach.get() == Some(Coach::Hint)).then_some("polite") node_ref=element>
            {content}
            <IconButton press=sends(|| Action::Coach(None)) />
        </div>
    }
}

/// A remark's sentences, each under a label that says how sure it is.
#[component]
fn Sentences(remark: RwSignal<Option<Remark>>) -> impl IntoView {
    let app = use_app();
    let sentence = move |class: &'static str, label: Key, part: fn(&Remark) -> &Text| {
        let words = move || remark.read().as_ref().map(|it| app.say(part(it))).unwrap_or_default();
        view! {
            <Show when=move || remark.read().as_ref().is_some_and(|it| !part(it).is_empty())>
                <span class=class><b>{app.text(label)}</b>" "{words}</span>
            </Show>
        }
    };
    view! {
        {sentence("proved", Key::Proved, |remark| &remark.proved)}
        {sentence("estimate", Key::Estimate, |remark| &remark.estimated)}
    }
}
