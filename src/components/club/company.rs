//! Who is here, and the ways to ask them for a game.

use gobang_club::{Occasion, Play, Request, Room};
use gobang_i18n::{Key, Text};
use gobang_protocol::Id;
use leptos::prelude::*;

use super::forms::{MemberLink, NamedButton, Section};
use super::{does, follow, follow_room};
use crate::app::use_app;
use crate::components::button::{Button, Press};
use crate::components::controls::Switch;
use crate::state::club::ClubAction;
use crate::state::club::view::{name, rating_text};

fn challenges(to: Option<Id>) -> Press {
    let app = use_app();
    does(move || {
        let wanted = app.peek(|state| {
            let clubs = state.clubs.as_ref()?;
            // Someone who asks anyone has chosen what the game is for.
            let open =
                clubs.room()?.challenges.iter().find(|it| Some(it.from) == to && it.to.is_none());
            open.map(|it| it.occasion).or(clubs.is_friendly.then_some(Occasion::Friendly))
        });
        ClubAction::Ask(Request::Play(Play::Challenge(to, wanted.unwrap_or(Occasion::Rated))))
    })
}

#[derive(Clone, PartialEq, Eq, Hash, PartialOrd, Ord)]
struct Person {
    is_other: bool,
    is_playing: bool,
    name: String,
    id: Id,
    rating: String,
    state: Option<Key>,
    can_be_challenged: bool,
}

fn people(room: &Room) -> Vec<Person> {
    let person = |&id: &Id| {
        let (is_other, is_playing) = (id != room.you, room.game_of(id).is_some());
        let is_asking = room.challenges.iter().any(|it| it.from == id && it.to.is_none());
        let states = [
            (is_playing, Key::IsPlaying),
            (is_asking, Key::WantsGame),
            (!is_other, Key::ThatIsYou),
        ];
        Person {
            is_other,
            is_playing,
            name: name(room, id),
            id,
            rating: room.member(id).and_then(|it| it.standing).map(rating_text).unwrap_or_default(),
            state: states.into_iter().find(|it| it.0).map(|it| it.1),
            can_be_challenged: is_other && !is_playing && room.game_of(room.you).is_none(),
        }
    };
    let mut people: Vec<_> = room.present.iter().map(person).collect();
    people.sort();
    people
}

#[component]
pub fn Company() -> impl IntoView {
    let (app, people) = (use_app(), follow_room(people));
    let row = move |Person { id, name, rating, state, is_playing, can_be_challenged, .. }| {
        let label = Key::ChallengeMember.with("name", String::clone(&name));
        view! {
            <li class="member" data-playing=is_playing>
                <MemberLink id name />
                <small>{app.text(Text::list([Text::from(rating), state.map(Text::from).unwrap_or_default()]))}</small>
                {can_be_challenged.then(|| view! { <NamedButton label=Key::Challenge name=label press=challenges(Some(id)) /> })}
            </li>
        }
    };
    view! {
        <Section title=Key::WhoIsHere>
            <ul><For each=move || people.get() key=Person::clone children=row /></ul>
            <p class="quiet" hidden=move || { people.read().len() > 1 }>{app.text(Key::NobodyElse)}</p>
            <div class="chips">
                <Button class="chip strong" label=Key::AnyoneForGame press=challenges(None) />
                <Switch
                    label=Key::FriendlySwitch
                    is_on=follow(|clubs| Some(clubs.is_friendly))
                    on_change=move |is_on| app.send(ClubAction::SetFriendly(is_on).into())
                />
            </div>
        </Section>
    }
}

#[component]
pub fn Queue() -> impl IntoView {
    let app = use_app();
    let names = follow_room(|room| room.queue.iter().map(|&id| name(room, id)).collect::<Vec<_>>());
    let is_in = follow_room(|room| room.queue.contains(&room.you));
    let toggle = move |_| {
        app.send(ClubAction::Ask(Request::Play(Play::Queue(!is_in.get_untracked()))).into())
    };
    view! {
        <Section title=Key::StaysOn>
            <p class="quiet">{app.text(Key::StaysOnHint)}</p>
            <ol class="queue">{move || names.get().into_iter().map(|name| view! { <li>{name}</li> }).collect_view()}</ol>
            <div class="chips">
                <button type="button" class="chip" on:click=toggle>
                    {move || app.say(&if is_in.get() { Key::LeaveQueue } else { Key::JoinQueue }.into())}
                </button>
            </div>
        </Section>
    }
}
