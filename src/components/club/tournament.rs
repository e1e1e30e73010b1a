//! A tournament's page, from its entries to its podium.

use gobang_club::tournament::{Format, Tournament};
use gobang_club::{Occasion, Room, podium_picture};
use gobang_i18n::{Key, Text};
use leptos::prelude::*;

use super::bracket::Bracket;
use super::cross_table::CrossTable;
use super::forms::{Careful, Section};
use super::games::{Fixtures, RunningGames};
use super::manage::Manage;
use super::rounds::Rounds;
use super::{does, follow, follow_room, follow_tournament, orders};
use crate::app::use_app;
use crate::components::button::Button;
use crate::platform;
use crate::state::club::view::{FORMATS, entrant, summary_text, terms_text};
use crate::state::club::{ClubAction, Clubs, Order};

/// With more players, the big screen leaves the details out.
const CROWD: usize = 16;

#[component]
pub fn TournamentPage(is_local: bool) -> impl IntoView {
    let app = use_app();
    let can_manage = if is_local { RwSignal::new(true) } else { follow_room(Room::is_organiser) };
    let about = follow_tournament(|it| {
        let pace = (it.plan.days > 0).then(|| Key::PaceDays.with("count", it.plan.days));
        Text::list([
            summary_text(&it.summary()),
            terms_text(it.plan.terms),
            pace.unwrap_or_default(),
        ])
    });
    let (has_started, is_over) =
        (follow_tournament(|it| it.started_at().is_some()), follow_tournament(Tournament::is_over));
    let (only, is_knockout) = follow_tournament(|it| {
        (Some(Occasion::Tournament(it.id)), it.plan.format == Format::Knockout)
    })
    .get_untracked();
    let count = follow_tournament(|it| it.entrants().len());
    view! {
        <div class="about">
            <p class="quiet">{move || app.say(&about.read())}</p>
            <div class="chips">
                {(!is_local).then(|| view! { <OwnEntry /> })}
                <Show when=move || can_manage.get() && !has_started.get()>
                    <Button class="chip strong" label=Key::StartTournament press=orders(Order::Start) />
                </Show>
                <Button class="chip" label=Key::BigScreen press=does(|| ClubAction::SetBig(true)) />
            </div>
        </div>
        <Show when=move || has_started.get() fallback=|| view! { <Entrants /> }>
            <div class="columns play" data-few={move || count.get() <= CROWD / 2} data-crowd={move || count.get() > CROWD}>
                <div>
                    <Show when=move || is_over.get()><Podium /></Show>
                    {(!is_local).then(|| view! { <Fixtures only /> })}
                    <Rounds is_local can_manage />
                    {(!is_local).then(|| view! { <RunningGames only /> })}
                </div>
                {if is_knockout { view! { <Bracket /> }.into_any() } else { view! { <CrossTable /> }.into_any() }}
            </div>
        </Show>
        <Show when=move || can_manage.get()><Manage is_local /></Show>
    }
}

/// What the member who is looking can do about their own place, and whether it has started.
fn own_order(clubs: &Clubs) -> Option<(Order, bool)> {
    let (tournament, you) = (clubs.tournament().filter(|it| !it.is_over())?, clubs.room()?.you);
    let has_started = tournament.started_at().is_some();
    let own = tournament.entrants().iter().find(|it| it.id == you);
    let can_enter = || {
        tournament.plan.format != Format::Knockout
            || tournament.clone().enter(you, Default::default(), 0).is_ok()
    };
    match own.is_some_and(|it| !it.has_left) {
        true => Some((Order::Withdraw(you), has_started)),
        false => can_enter().then_some((Order::Enter(you), has_started)),
    }
}

#[component]
fn OwnEntry() -> impl IntoView {
    let own = follow(|clubs| Some(own_order(clubs)));
    move || {
        own.get().map(|own| match own {
            (order @ Order::Enter(_), _) => view! { <Button class="chip strong" label=Key::EnterTournament press=orders(order) /> }.into_any(),
            (order, false) => view! { <Button class="chip" label=Key::WithdrawSelf press=orders(order) /> }.into_any(),
            (order, true) => view! { <Careful label=Key::WithdrawSelf hint=Key::WithdrawHint press=orders(order) /> }.into_any(),
        })
    }
}

#[component]
fn Entrants() -> impl IntoView {
    let app = use_app();
    let names = follow_tournament(|it| {
        (0..it.entrants().len() as u8).map(|player| entrant(it, player)).collect::<Vec<_>>()
    });
    let hint = move || {
        app.say(&if names.read().is_empty() { Key::NoEntrants } else { Key::AwaitingStart }.into())
    };
    view! {
        <Section title=Key::Players>
            <ol class="queue">{move || names.get().into_iter().map(|name| view! { <li>{name}</li> }).collect_view()}</ol>
            <p class="quiet">{hint}</p>
        </Section>
    }
}

#[component]
fn Podium() -> impl IntoView {
    let app = use_app();
    let podium = follow(|clubs| {
        let tournament = clubs.tournament()?;
        let name = |&player: &u8| tournament.entrant(player).map(|it| it.name.as_str().to_owned());
        let places =
            tournament.podium().map(|players| players.iter().filter_map(name).collect::<Vec<_>>());
        let club =
            clubs.club().filter(|_| clubs.page.is_in_club()).map(|it| it.membership.name.clone());
        let about = Text::list([
            club.unwrap_or_default().into(),
            FORMATS[tournament.plan.format as usize].1.into(),
            Key::EntrantCount.with("count", tournament.entrants().len()),
            platform::plain_day(tournament.started_at()?).into(),
        ]);
        Some((tournament.plan.name.as_str().to_owned(), about, places))
    });
    let picture = move || {
        podium.with(|(title, about, places)| podium_picture(title, &app.say(about), places))
    };
    let words = move || {
        let places = (1..).zip(podium.get().2).filter(|it| !it.1.is_empty());
        let names =
            places.map(|(place, names): (u8, _)| format!("{place}. {}", names.join(", ")).into());
        app.say(&Key::Podium.with("names", Text::list(names)))
    };
    view! {
        <section class="podium">
            <img alt=words src=move || format!("data:image/svg+xml,{}", js_sys::encode_uri_component(&picture())) />
            <div class="chips">
                <Button class="chip strong" label=Key::SavePicture press=does(move || ClubAction::SavePicture(untrack(picture))) />
            </div>
        </section>
    }
}
