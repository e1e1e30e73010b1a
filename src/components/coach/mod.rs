//! The coach's box in the panel, and what it draws on the board.

mod analysis;
mod explorer;
mod graph;
mod hint;
mod review;
mod sketch;

use gobang_coach::question::Remark;
use gobang_i18n::{Key, Text};
use leptos::prelude::*;

use super::button::{IconButton, sends};
use super::focus;
use super::learn::Glossed;
use crate::app::use_app;
use crate::state::{Action, Coach, State};
use analysis::Analysis;
use explorer::Explorer;
use hint::Hint;
use review::Review;
pub use sketch::Sketch;

#[component]
pub fn CoachBox() -> impl IntoView {
    let (coach, element) = (use_app().follow(State::coach), NodeRef::new());
    focus::return_to_board(element);
    let class = move || match coach.get() {
        Some(Coach::Analysis) => "box coach analysis",
        Some(Coach::Explorer) => "box coach explorer",
        Some(Coach::Review) => "box coach review",
        _ => "box coach hint",
    };
    let content = move || {
        coach.get().map(|coach| match coach {
            Coach::Hint => view! { <Hint /> }.into_any(),
            Coach::Analysis => view! { <Analysis /> }.into_any(),
            Coach::Explorer => view! { <Explorer /> }.into_any(),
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
fn Sentences(
    remark: RwSignal<Option<Remark>>,
    /// Its terms can be pressed. They cannot inside a button.
    #[prop(optional)]
    is_glossed: bool,
) -> impl IntoView {
    let app = use_app();
    let sentence = move |class: &'static str, label: Key, part: fn(&Remark) -> &Text| {
        let text =
            Signal::derive(move || remark.read().as_ref().map(part).cloned().unwrap_or_default());
        let words = move || match is_glossed {
            true => view! { <Glossed text /> }.into_any(),
            false => (move || app.say(&text.read())).into_any(),
        };
        view! {
            <Show when=move || remark.read().as_ref().is_some_and(|it| !part(it).is_empty())>
                <span class=class><b>{app.text(label)}</b>" "{words()}</span>
            </Show>
        }
    };
    view! {
        {sentence("proved", Key::Proved, |remark| &remark.proved)}
        {sentence("estimate", Key::Estimate, |remark| &remark.estimated)}
    }
}
