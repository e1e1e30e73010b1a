//! An open menu.

use gobang_i18n::Key;
use leptos::html;
use leptos::prelude::*;
use web_sys::KeyboardEvent;

use super::{Bar, TITLES};
use crate::app::{effect, use_app};
use crate::components::button::{Shown, aria, follow_command};
use crate::components::{focus, shortcuts};
use crate::state::Command::{self, *};
use crate::state::{self, Dialog, State};

type Group = &'static [Command];

/// In the order of their titles.
const MENUS: [&[Group]; TITLES.len()] = [
    &[
        &[Open(Dialog::NewGame), Open(Dialog::Opponent), Open(Dialog::Invite)],
        &[NextGame, BackToGame, ContinueMatch],
        &[Open(Dialog::SendMove), Pass, Pause, OfferDraw, Open(Dialog::Resign)],
        &[Open(Dialog::Handicap), Open(Dialog::Openings)],
        &[Open(Dialog::Table), Open(Dialog::LiveGames), Open(Dialog::Club)],
    ],
    &[
        &[Open(Dialog::History), PreviousGame, Open(Dialog::Standings), Open(Dialog::Players)],
        &[Open(Dialog::Library), Import, Open(Dialog::Paste), Open(Dialog::Reading)],
        &[EditPosition, Labels],
        &[DownloadSetAside],
    ],
    &[
        &[Coach(state::Coach::Hint), Threats],
        &[
            Coach(state::Coach::Analysis),
            Coach(state::Coach::Explorer),
            Coach(state::Coach::Review),
        ],
        &[Open(Dialog::Learn)],
    ],
    &[&[MoveList, MoveNumbers], &[Turn, Mirror]],
];

/// A small screen's header has no room for these, so its single menu ends with them.
const FROM_THE_HEADER: Group = &[Open(Dialog::Share), Open(Dialog::Help)];

#[derive(Clone, Copy)]
enum Entry {
    Command(Command),
    /// Leads to another page of the single menu.
    Onward(Key),
    Return,
}

/// The single menu starts with the Game menu's commands, and leads on to each of the others.
fn groups(state: &State, page: Key, is_single: bool) -> Vec<Vec<Entry>> {
    let entries = |group: &Group| {
        group.iter().filter(|it| it.applies(state)).map(|&it| Entry::Command(it)).collect()
    };
    let menu = TITLES.into_iter().zip(MENUS).filter(|(title, _)| *title == page);
    let mut groups: Vec<Vec<_>> = menu.flat_map(|(_, groups)| groups).map(entries).collect();
    match page {
        _ if !is_single => {}
        Key::Game => groups.extend([
            TITLES[1..].iter().map(|&title| Entry::Onward(title)).collect(),
            entries(&FROM_THE_HEADER),
        ]),
        _ => groups.insert(0, vec![Entry::Return]),
    }
    groups.retain(|entries| !entries.is_empty());
    groups
}

#[component]
pub fn List(bar: Bar, title: Key) -> impl IntoView {
    let (app, is_single) = (use_app(), title == Key::Menu);
    let (page, items) =
        (RwSignal::new(if is_single { Key::Game } else { title }), StoredValue::new(Vec::new()));
    let group = move |entries: Vec<Entry>| {
        let item = |entry| {
            let node_ref = NodeRef::new();
            items.write_value().push(node_ref);
            view! { <Item bar entry page node_ref /> }
        };
        view! { <div role="group">{entries.into_iter().map(item).collect_view()}</div> }
    };
    let content = move || {
        items.write_value().clear();
        effect(move || _ = focus::rove(&items.get_value(), "Home", ["", ""]));
        app.peek(|state| groups(state, page.get(), is_single)).into_iter().map(group).collect_view()
    };
    let on_key = move |event: KeyboardEvent| {
        focus::rove(&items.get_value(), &event.key(), ["ArrowUp", "ArrowDown"])
            .inspect(|_| event.prevent_default());
    };
    view! { <div role="menu" tabindex="0" aria-label=app.text(title) on:keydown=on_key>{content}</div> }
}

#[component]
fn Item(
    bar: Bar,
    entry: Entry,
    page: RwSignal<Key>,
    node_ref: NodeRef<html::Button>,
) -> impl IntoView {
    let app = use_app();
    let (class, label, command) = match entry {
        Entry::Command(command) => ("", command.label(), Some(command)),
        Entry::Onward(name) => ("onward", name, None),
        Entry::Return => ("back", Key::Back, None),
    };
    let followed = command.map(follow_command);
    let shown =
        move || followed.map_or(Shown { label, is_enabled: true, checked: None }, |it| it.get());
    let role = if untrack(shown).checked.is_some() { "menuitemcheckbox" } else { "menuitem" };
    let on_click = move |_| match entry {
        Entry::Command(command) => {
            bar.close();
            app.run(command);
        }
        Entry::Onward(name) => page.set(name),
        Entry::Return => page.set(Key::Game),
    };
    let keys = command.map(|it| view! { <kbd aria-hidden="true">{shortcuts::label_of(it)}</kbd> });
    view! {
        <button
            class=class
            role=role
            tabindex="-1"
            aria-disabled=move || aria(!shown().is_enabled)
            aria-checked=move || shown().checked.map(aria)
            node_ref=node_ref
            on:click=on_click
        >
            <span class=if matches!(command, Some(Open(_))) { "more" } else { "" }>{move || app.say(&shown().label.into())}</span>
            {keys}
        </button>
    }
}
