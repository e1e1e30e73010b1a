//! What shows outside the club's pages: its summonses, one at a time, and a game's tournament.

use gobang_i18n::Key;
use leptos::prelude::*;

use super::does;
use crate::app::use_app;
use crate::components::button::{Button, IconButton, icons, sends};
use crate::components::focus;
use crate::state::club::summons::{Reply, Summons};
use crate::state::{Action, Dialog};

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

#[component]
pub fn Occasion() -> impl IntoView {
    let app = use_app();
    let words = app.follow(|state| state.clubs.as_ref()?.occasion_of_board(state));
    move || {
        words.get().map(|words| view! {
            <div class="live">
                <p>{app.text(words)}</p>
                <IconButton label=Key::BackToTournament outline=icons::FORWARD press=sends(|| Action::Open(Dialog::Club)) />
            </div>
        })
    }
}
