//! The players known here, offered under a name that is being typed.

use gobang_i18n::Key;
use gobang_session::{Card, PlayerId};
use leptos::prelude::*;
use web_sys::MouseEvent;

use super::button::Button;
use super::focus::use_focus;
use crate::app::use_app;
use crate::state::{Action, Naming, State};

/// So many are offered at once. Typing narrows them down.
const OFFERED: usize = 6;

/// Those who could take a card and whose names contain `draft`, the newest first.
fn candidates(state: &State, draft: &str) -> Vec<(PlayerId, String)> {
    let (seated, draft) = (Card::ALL.map(|card| state.player(card)), draft.trim().to_lowercase());
    let fits = |(id, name): &(PlayerId, &str)| {
        state.can_seat() && !seated.contains(id) && name.to_lowercase().contains(&draft)
    };
    state
        .roster
        .players()
        .rev()
        .filter(fits)
        .take(OFFERED)
        .map(|(id, name)| (id, name.into()))
        .collect()
}

#[component]
pub fn KnownPlayers(card: Card, draft: RwSignal<Option<String>>) -> impl IntoView {
    let (app, board) = (use_app(), use_focus().board);
    let offered = move || app.peek(|state| candidates(state, &draft.get().unwrap_or_default()));
    let seat = move |(id, name): (PlayerId, String)| {
        let press = move || {
            draft.set(None);
            app.send(Action::Name(Naming::Seat(card, id)));
            board.notify();
        };
        view! { <Button label=name press /> }
    };
    // Safari gives a pressed button no focus, so the field has to keep it.
    let keep_focus = |event: MouseEvent| event.prevent_default();
    view! {
        <div class="known" role="group" aria-label=app.text(Key::KnownPlayers) on:mousedown=keep_focus>
            <For each=offered key=|(id, _)| *id children=seat />
        </div>
    }
}
