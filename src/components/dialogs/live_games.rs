//! The tables at which this browser holds a seat.

use gobang_i18n::Key;
use gobang_protocol::Id;
use leptos::prelude::*;

use crate::app::{glance, seats, use_app};
use crate::components::button::{IconButton, icons};
use crate::components::focus::focus;
use crate::platform;
use crate::state::view::glance::Glance;
use crate::state::{Action, LiveAction, Seat};

/// The server is asked about so many tables, those last visited.
const ASKED: usize = 30;

#[component]
pub fn LiveGames() -> impl IntoView {
    let (app, list, seats) = (use_app(), NodeRef::new(), RwSignal::new(seats::all()));
    let remove = Callback::new(move |table: Id| {
        list.get_untracked().inspect(|list: &web_sys::HtmlUListElement| focus(list));
        seats.update(|seats| seats.retain(|seat| seat.table != table));
        app.send(Action::Live(LiveAction::Forget(table)));
    });
    view! {
        <Show when=move || seats.read().is_empty()><p class="remarks">{app.text(Key::NoLiveGames)}</p></Show>
        <ul class="rows tables" tabindex="-1" node_ref=list>
            <For
                each=move || seats.get().into_iter().enumerate()
                key=|(_, seat)| seat.table.0
                children=move |(place, seat)| view! { <Row seat is_asked={place < ASKED} remove /> }
            />
        </ul>
    }
}

#[component]
fn Row(seat: Seat, is_asked: bool, remove: Callback<Id>) -> impl IntoView {
    let (app, table, date) = (use_app(), seat.table, seat.visited_at);
    let row = RwSignal::new(Glance::kept(&seat));
    if is_asked {
        glance::take(seat.clone(), row);
    }
    view! {
        <li data-due=move || row.read().news == Some(Key::YourTurnLive)>
            <button on:click=move |_| app.send(Action::Live(LiveAction::Resume(seat.clone().into())))>
                <b>{move || app.say(&row.read().title)}</b>
                <span>{move || row.read().news.map(|news| app.say(&news.into()))}</span>
                <small>{move || platform::date(date, app.language())}</small>
            </button>
            <Show when=move || row.read().is_spent>
                <IconButton label=Key::RemoveFromList outline=icons::DELETE press=move || remove.run(table) />
            </Show>
        </li>
    }
}
