//! Making one player of two.

use gobang_i18n::{Key, Text, isolated};
use gobang_session::PlayerId;
use leptos::prelude::*;

use crate::app::use_app;
use crate::components::controls::{Form, Select};
use crate::state::{Action, Naming};

#[component]
pub fn MergePlayers() -> impl IntoView {
    let app = use_app();
    // The history may know players whom the roster does not, so the form waits for it.
    let players = app.follow(|state| {
        let players = state.roster.players().rev().map(|(id, name)| (id, isolated(name).into()));
        state.history.as_ref().map(|_| players.collect::<Vec<(PlayerId, Text)>>())
    });
    move || match players.get() {
        Some(players) if players.len() > 1 => view! { <MergeForm players /> }.into_any(),
        Some(_) => view! { <p class="remarks">{app.text(Key::TooFewPlayers)}</p> }.into_any(),
        None => view! { <p class="remarks">{app.text(Key::Working)}</p> }.into_any(),
    }
}

#[component]
fn MergeForm(players: Vec<(PlayerId, Text)>) -> impl IntoView {
    let (app, others) = (use_app(), players.clone());
    let newest = players[0].0;
    let stranger =
        players[1..].iter().find(|(id, _)| !app.peek(|state| state.have_met(newest, *id)));
    let [from, into] = [newest, stranger.unwrap_or(&players[1]).0].map(StoredValue::new);
    view! {
        <Form submit=Key::MergePlayers on_submit=move || app.send(Action::Name(Naming::Merge(from.get_value(), into.get_value())))>
            <p class="remarks">{app.text(Key::MergeHint)}</p>
            <Select label=Key::Merge options=players chosen=from.get_value() on_choose=move |id| from.set_value(id) />
            <Select label=Key::MergeInto options=others chosen=into.get_value() on_choose=move |id| into.set_value(id) />
        </Form>
    }
}
