//! All that can be done at a table, besides playing.

use gobang_i18n::Key;
use gobang_protocol::LiveLink;
use leptos::prelude::*;

use super::invite::LinkToPass;
use super::join::Wait;
use super::send::ToCopy;
use crate::app::use_app;
use crate::components::button::{Button, asks, sends};
use crate::components::controls::Switch;
use crate::platform::{attention, dom};
use crate::state::view::live::address;
use crate::state::{Action, Dialog, LiveAction, Setting};

#[component]
pub fn Table() -> impl IntoView {
    let app = use_app();
    // A club's table is for its members, on any of their devices.
    let is_open = app.peek(|state| state.club_of_table().is_none());
    let link = app.follow(move |state| {
        address(state, |live| Some(LiveLink::Watch(live.seat.table))).filter(|_| is_open)
    });
    let is_seated =
        app.follow(|state| state.live.as_ref().is_some_and(|live| live.client.card.is_some()));
    view! {
        {move || link.get().map(|text| view! { <ToCopy hint=Key::WatchHint label=Key::WatchLink rows=2 text /> })}
        <Switch
            label=Key::ShowReactions
            is_on=app.follow(|state| state.settings.reactions)
            on_change=move |is_on| app.send(Action::Set(Setting::Reactions(is_on)))
        />
        <div class="choices">
            <Show when=move || is_seated.get()><NotifyChip label=Key::NotifyMe /></Show>
            <Show when=move || is_seated.get() && is_open>
                <Button class="chip" label=Key::OtherDevice press=sends(|| Action::Open(Dialog::OtherDevice)) />
            </Show>
            <Button class="chip" label=Key::LeaveTable press=asks(|| LiveAction::Leave) />
            <Show when=move || is_seated.get() && is_open><small class="remarks">{app.text(Key::LeaveHint)}</small></Show>
        </div>
    }
}

#[component]
pub fn OtherDevice() -> impl IntoView {
    let link = use_app().follow(|state| {
        address(state, |live| Some(LiveLink::Seat(live.seat.table, live.seat.key)))
    });
    move || match link.get() {
        Some(link) => {
            view! { <LinkToPass link label=Key::SeatLink hint=Key::OtherDeviceHint /> }.into_any()
        }
        None => view! { <Wait /> }.into_any(),
    }
}

/// Offers notifications, until the player has said yes or no to them.
#[component]
pub fn NotifyChip(label: Key) -> impl IntoView {
    let can_offer = RwSignal::new(attention::can_offer_notifications());
    let ask = move || {
        dom::spawn(async move {
            attention::ask_for_notifications().await;
            can_offer.try_set(attention::can_offer_notifications());
        });
    };
    view! { <Show when=move || can_offer.get()><Button class="chip" label press=ask /></Show> }
}
