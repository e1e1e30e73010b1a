//! The ladder, and the page of all members.

use gobang_club::{Answer, Member};
use gobang_i18n::{Key, isolated};
use leptos::prelude::*;

use super::forms::{MemberLink, Section};
use super::{follow, follow_room};
use crate::app::use_app;
use crate::state::club::view::rating_text;

pub fn member_link(member: &Member) -> AnyView {
    view! { <MemberLink id=member.id name=isolated(member.name.as_str()) /> }.into_any()
}

pub fn headings(keys: &[Key]) -> AnyView {
    let heading = |&key: &Key| view! { <th scope="col">{use_app().text(key)}</th> };
    view! { <thead><tr>{keys.iter().map(heading).collect_view()}</tr></thead> }.into_any()
}

pub fn tally_cells(tally: [u32; 3]) -> AnyView {
    tally.map(|count| view! { <td>{count.to_string()}</td> }).collect_view().into_any()
}

#[component]
pub fn Ladder(members: RwSignal<Vec<Member>>) -> impl IntoView {
    let (app, you) = (use_app(), follow_room(|room| Some(room.you)));
    let row = move |(rank, member): (u32, &Member)| {
        let standing = member.standing?;
        Some(view! {
            <tr aria-current=(you.get() == Some(member.id)).then_some("true")>
                <td>{rank.to_string()}</td>
                <td>{member_link(member)}</td>
                <td><b>{rating_text(standing)}</b></td>
                {tally_cells(standing.tally)}
            </tr>
        })
    };
    let is_unsure =
        move || members.read().iter().any(|it| it.standing.is_some_and(|it| it.is_provisional));
    view! {
        <Show when=move || !members.read().is_empty() fallback=move || view! { <p class="quiet">{app.text(Key::LadderEmpty)}</p> }>
            <table class="ladder tallies" aria-label=app.text(Key::Ladder)>
                {headings(&[Key::Rank, Key::Name, Key::Rating, Key::Won, Key::Lost, Key::Drawn])}
                <tbody>{move || (1..).zip(members.read().iter()).map(row).collect_view()}</tbody>
            </table>
            <small hidden=move || !is_unsure()>{app.text(Key::ProvisionalHint)}</small>
        </Show>
    }
}

fn follow_members(is_wanted: fn(&Member) -> bool) -> RwSignal<Vec<Member>> {
    follow(move |clubs| match clubs.content.as_ref()? {
        Answer::Members(all) => Some(all.iter().filter(|it| is_wanted(it)).cloned().collect()),
        _ => None,
    })
}

#[component]
pub fn Members() -> impl IntoView {
    view! {
        <div class="columns">
            <Section title=Key::Ladder><Ladder members=follow_members(|it| it.rank().is_some()) /></Section>
            <div>
                <Names title=Key::Organiser members=follow_members(|it| it.is_organiser) />
                <Names title=Key::Unrated members=follow_members(|it| !it.is_gone && it.standing.is_none()) />
                <Names title=Key::FormerMembers members=follow_members(|it| it.is_gone) />
            </div>
        </div>
    }
}

#[component]
fn Names(title: Key, members: RwSignal<Vec<Member>>) -> impl IntoView {
    let names = move || {
        let mut members = members.get();
        members.sort_by_cached_key(|it| it.name.as_str().to_lowercase());
        members.iter().map(member_link).collect_view()
    };
    view! {
        <Show when=move || !members.read().is_empty()>
            <Section title><div class="names">{names}</div></Section>
        </Show>
    }
}
