//! The tables at which this browser holds a seat.

use gobang_i18n::{Key, Text, shortened};
use leptos::prelude::*;

use crate::app::{seats, use_app};
use crate::platform;
use crate::state::{Action, LiveAction, Seat};

#[component]
pub fn LiveGames() -> impl IntoView {
    let (app, seats) = (use_app(), seats::all());
    view! {
        {seats.is_empty().then(|| view! { <p class="remarks">{app.text(Key::NoLiveGames)}</p> })}
        <div class="rows tables">{seats.into_iter().map(|seat| view! { <Row seat /> }).collect_view()}</div>
    }
}

#[component]
fn Row(seat: Seat) -> impl IntoView {
    let (app, date) = (use_app(), seat.visited_at);
    let title: Text = match shortened(&seat.opponent) {
        _ if seat.invitation.is_some() => Key::InvitationOpen.into(),
        name if name.is_empty() => Key::LiveGame.into(),
        name => Key::Against.with("name", name),
    };
    view! {
        <button on:click=move |_| app.send(Action::Live(LiveAction::Resume(seat.clone().into())))>
            <b>{app.text(title)}</b>
            <small>{move || platform::date(date, app.language())}</small>
        </button>
    }
}
