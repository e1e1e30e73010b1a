//! The title and the way back, round whichever page is shown.

use gobang_club::{Answer, Refusal};
use gobang_i18n::{Key, Text, isolated};
use leptos::html;
use leptos::prelude::*;

use super::{does, follow, ladder, lobby, plan, profile, report, room, settings, tournament};
use crate::app::{effect, use_app};
use crate::components::button::{IconButton, icons};
use crate::components::focus::focus;
use crate::state::club::{ClubAction, Clubs, Page};

fn title(clubs: &Clubs) -> Text {
    let name = match (clubs.page, &clubs.content) {
        (Page::Lobby, _) => return Key::Club.into(),
        (Page::NewLocal | Page::NewTournament, _) => return Key::NewTournament.into(),
        (Page::Members, _) => return Key::Members.into(),
        (Page::Settings, _) => return Key::ClubSettings.into(),
        (Page::Report, _) => return Key::ReportGame.into(),
        (Page::Pass(member, _), _) => {
            let is_own = clubs.room().is_some_and(|room| room.you == member);
            return if is_own { Key::AddDevice } else { Key::GiveBack }.into();
        }
        (Page::Room, _) => clubs.club().map(|it| it.membership.name.as_str()),
        (_, Some(Answer::Welcome(club, _))) => Some(club.as_str()),
        (_, Some(Answer::Profile(profile))) => Some(profile.member.name.as_str()),
        _ => clubs.tournament().map(|it| it.plan.name.as_str()),
    };
    name.filter(|name| !name.is_empty()).map_or(Key::Club.into(), |name| isolated(name).into())
}

/// The page, once what it shows has come. A member's later games are no other page.
fn ready_page(clubs: &Clubs) -> Option<Page> {
    let has_content = clubs.content.is_some() || clubs.page.query().is_none();
    let is_ready = !clubs.page.is_in_club() || clubs.room().is_some() && has_content;
    is_ready.then_some(match clubs.page {
        Page::Profile(member, _) => Page::Profile(member, 0),
        page => page,
    })
}

#[component]
pub fn Pages() -> impl IntoView {
    let (app, heading) = (use_app(), NodeRef::<html::H2>::new());
    let (title, page) =
        (follow(|clubs| Some(title(clubs))), follow(|clubs| Some(ready_page(clubs))));
    let back = follow(|clubs| Some(clubs.page.parent()));
    let trouble = follow(|clubs| Some(clubs.club().filter(|_| clubs.page.is_in_club())?.trouble));
    effect(move || {
        page.track();
        heading.get().inspect(|heading| focus(heading));
    });
    let go_back = move || match app.peek(|state| state.clubs.as_ref().is_some_and(|it| it.is_big)) {
        true => ClubAction::SetBig(false),
        false => ClubAction::Go(back.get_untracked().unwrap_or(Page::Lobby)),
    };
    let why =
        |reason| if reason == Refusal::Stale { Key::Offline.into() } else { Text::from(reason) };
    view! {
        <div class="heading">
            <Show when=move || back.read().is_some()>
                <IconButton label=Key::Back outline=icons::BACK press=does(go_back) />
            </Show>
            <h2 id="dialog-title" tabindex="-1" node_ref=heading>{move || app.say(&title.read())}</h2>
        </div>
        <p class="offline" aria-live="polite">{move || trouble.get().map(|reason| app.say(&why(reason)))}</p>
        {move || content(page.get())}
    }
}

fn content(page: Option<Page>) -> AnyView {
    untrack(|| match page {
        None => view! { <p class="quiet">{use_app().text(Key::Connecting)}</p> }.into_any(),
        Some(Page::Lobby) => view! { <lobby::Lobby /> }.into_any(),
        Some(Page::Welcome(link)) => view! { <lobby::Welcome link /> }.into_any(),
        Some(Page::NewLocal) => view! { <plan::NewTournament is_local=true /> }.into_any(),
        Some(Page::NewTournament) => view! { <plan::NewTournament is_local=false /> }.into_any(),
        Some(Page::Local(_)) => view! { <tournament::TournamentPage is_local=true /> }.into_any(),
        Some(Page::Tournament(_)) => {
            view! { <tournament::TournamentPage is_local=false /> }.into_any()
        }
        Some(Page::Room) => view! { <room::RoomPage /> }.into_any(),
        Some(Page::Members) => view! { <ladder::Members /> }.into_any(),
        Some(Page::Profile(member, _)) => view! { <profile::ProfilePage member /> }.into_any(),
        Some(Page::Pass(member, secret)) => view! { <settings::Pass member secret /> }.into_any(),
        Some(Page::Settings) => view! { <settings::Settings /> }.into_any(),
        Some(Page::Report) => view! { <report::ReportForm /> }.into_any(),
    })
}
