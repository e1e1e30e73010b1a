//! The way in: the browser's clubs, starting one, what a link offers, and tournaments at this screen.

use gobang_club::{Answer, ClubLink, Entry};
use gobang_i18n::{Key, Text, isolated};
use gobang_protocol::{Id, Name};
use leptos::prelude::*;

use super::forms::{NameField, RowButton, Section, tournament_row, typed};
use super::{does, follow, goes_to};
use crate::app::use_app;
use crate::components::button::{Button, IconButton, icons};
use crate::components::controls::Form;
use crate::state::Server;
use crate::state::club::{ClubAction, Page};

#[component]
pub fn Lobby() -> impl IntoView {
    let app = use_app();
    let clubs = follow(|clubs| {
        let known = clubs.attended.iter().filter(|it| !it.membership.name.is_empty());
        Some(
            known
                .map(|it| (it.membership.club, it.membership.name.clone(), it.is_lost))
                .collect::<Vec<_>>(),
        )
    });
    let club = |(id, name, is_lost): (Id, String, bool)| {
        let note = if is_lost { Key::NotMember.into() } else { Text::default() };
        view! {
            <li>
                <RowButton title=isolated(&name).into() note press=does(move || ClubAction::Switch(id)) />
                {is_lost.then(|| view! { <IconButton label=Key::RemoveFromList outline=icons::DELETE press=does(move || ClubAction::Forget(id)) /> })}
            </li>
        }
    };
    let local = follow(|clubs| Some(clubs.local.iter().map(|it| it.summary()).collect::<Vec<_>>()));
    let tournaments =
        move || local.read().iter().map(|it| tournament_row(it, Page::Local)).collect_view();
    let has_server = app.follow(|state| state.server != Server::Absent);
    view! {
        <div class="columns">
            <div>
                <Show when=move || !clubs.read().is_empty()>
                    <Section title=Key::YourClubs><ul>{move || clubs.get().into_iter().map(club).collect_view()}</ul></Section>
                </Show>
                <Section title=Key::NewClub>
                    <Show when=move || has_server.get() fallback=move || view! { <p>{app.text(Key::ClubNeedsServer)}</p> }>
                        <Founding />
                    </Show>
                </Section>
            </div>
            <Section title=Key::LocalTournaments>
                <p>{app.text(Key::LocalTournamentsHint)}</p>
                <div class="chips"><Button class="chip" label=Key::NewTournament press=goes_to(Page::NewLocal) /></div>
                <ul>{tournaments}</ul>
            </Section>
        </div>
    }
}

#[component]
fn Founding() -> impl IntoView {
    let (app, [club, name]) = (use_app(), [(); 2].map(|()| StoredValue::new(String::new())));
    let found = move || {
        app.send(ClubAction::Enter(Entry::Found { club: typed(club), name: typed(name) }).into())
    };
    view! {
        <Form submit=Key::StartClub on_submit=found>
            <p>{app.text(Key::StartClubHint)}</p>
            <NameField label=Key::ClubName text=club />
            <NameField label=Key::YourName text=name />
        </Form>
    }
}

/// Nothing is taken until its button is pressed.
#[component]
pub fn Welcome(link: ClubLink) -> impl IntoView {
    let (app, name) = (use_app(), StoredValue::new(String::new()));
    let offer = follow(|clubs| Some(clubs.content.clone()));
    let has_server = app.follow(|state| state.server != Server::Absent);
    let join = move || {
        app.send(ClubAction::Enter(Entry::Join { link: link.secret, name: typed(name) }).into())
    };
    let say = move |words: Text| view! { <p>{app.text(words)}</p> };
    let text = |name: &Name| isolated(name.as_str());
    let content = move || {
        match offer.get() {
        _ if !has_server.get() => say(Key::ClubNeedsServer.into()).into_any(),
        Some(Answer::Welcome(club, None)) => view! {
            <Form submit=Key::JoinClub on_submit=join>
                {say(Key::ClubInvites.with("club", text(&club)))}
                <NameField label=Key::YourName text=name takes_focus=true />
            </Form>
        }
        .into_any(),
        Some(Answer::Welcome(club, Some(member))) => view! {
            <Form submit=Key::ContinueHere on_submit=join>
                {say(Key::ClubPassFor.with("club", text(&club)).with("name", text(&member)))}
            </Form>
        }
        .into_any(),
        Some(Answer::Refused(refusal)) => view! { <p role="alert">{app.text(refusal)}</p> }.into_any(),
        _ => view! { <Button class="chip" label=Key::TryAgain press=does(move || ClubAction::Visit(link)) /> }.into_any(),
    }
    };
    view! { <div class="narrow">{content}</div> }
}
