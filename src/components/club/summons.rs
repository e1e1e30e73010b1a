//! What a club asks of the player: one thing at a time, over whatever else is shown.

use gobang_i18n::Key;
use leptos::prelude::*;

use super::does;
use crate::app::use_app;
use crate::components::button::Button;
use crate::components::focus;
use crate::state::club::summons::{Reply, Summons};

#[component]
pub fn Summonses() -> impl IntoView {
    let first = use_app().follow(|state| state.clubs.as_ref()?.summonses(state).into_iter().next());
    // Each is a new element, so a button never changes its meaning under the keyboard's focus.
    view! {
        <div class="summonses" aria-live="polite">
            <For
                each=move || first.get()
                key=|it| (it.subject, it.answers.iter().map(|answer| answer.0).collect::<Vec<_>>())
                children=|summons| view! { <SummonsBox summons /> }
            />
        </div>
    }
}

#[component]
fn SummonsBox(summons: Summons) -> impl IntoView {
    let (app, element) = (use_app(), NodeRef::new());
    focus::return_to_board(element);
    let button = |(place, (label, reply)): (usize, (Key, Reply))| {
        let (class, summons) = (
            if place == 0 && !summons.is_waiting { "chip strong" } else { "chip" },
            summons.clone(),
        );
        view! { <Button class label press=does(move || summons.action(&reply)) /> }
    };
    view! {
        <div class="summons" data-calls=summons.calls node_ref=element>
            <p><b>{app.text(summons.words.clone())}</b><small>{app.text(summons.about.clone())}</small></p>
            <div class="chips">{summons.answers.clone().into_iter().enumerate().map(button).collect_view()}</div>
        </div>
    }
}
