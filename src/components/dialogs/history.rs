//! The list of stored games.

use std::ops::Range;

use gobang_i18n::{Key, Text};
use gobang_library::Summary;
use gobang_rules::Color;
use gobang_session::GameId;
use leptos::prelude::*;
use leptos::{ev, html};

use crate::app::{effect, use_app};
use crate::components::button::{Button, CommandButton, IconButton, icons, sends};
use crate::components::diagram::{Diagram, stones};
use crate::components::focus::focus;
use crate::platform;
use crate::state::{Action, Command, Dialog, HistoryAction, Notice, State};

/// Rows come and go in groups of so many. `For` would take every row off the page, and the focus with
/// it, to put several before them.
const GROUP: usize = 10;
/// The page holds the groups in view and so many on either side. The style sheet leaves room for the rest.
const MARGIN: usize = 2;

/// Says that a list is on its way, incomplete or empty.
#[component]
pub fn Placeholder(empty: Key, is_empty: fn(&gobang_library::History) -> bool) -> impl IntoView {
    let words = move |state: &State| match &state.history {
        None => Key::Working.into(),
        Some(history) if history.lacks_archive => Key::HistoryLacksArchive.into(),
        Some(history) if is_empty(history) => empty.into(),
        Some(_) => Text::default(),
    };
    view! { <p class="remarks">{use_app().follow_text(words)}</p> }
}

#[component]
pub fn History() -> impl IntoView {
    let (app, list) = (use_app(), NodeRef::<html::Ul>::new());
    let count = app.follow(|state| state.history.as_ref().map_or(0, |it| it.games.len()));
    let in_view = RwSignal::new(0..1_usize);
    let held = Memo::new(move |_| {
        let (Range { start, end }, groups) = (in_view.get(), count.get().div_ceil(GROUP));
        start.saturating_sub(MARGIN).min(groups)..(end + MARGIN).min(groups)
    });
    let version = app.follow(|state| state.history.as_ref().map(|_| state.histories_listed));
    // While the notice offers it, the list must not move under the pointer.
    let can_undelete = app
        .follow(|state| state.can_undelete && !matches!(state.notice, Some(Notice::GameDeleted)));
    let group = move |place: usize| {
        let rows = move || {
            version.track();
            app.peek(|state| {
                let games = state.history.iter().flat_map(|it| &it.games);
                games.skip(place * GROUP).take(GROUP).cloned().collect::<Vec<_>>()
            })
        };
        view! { <For each=rows key=|game| (game.id, game.stones.len()) children=move |game| view! { <Row game list /> } /> }
    };
    // A row or a notice that goes would take the focus away with it.
    effect(move || {
        held.track();
        version.get().and(list.get()).inspect(|list| keep_focus(list));
    });
    let follow_view = move || {
        let Some(groups) = list.get_untracked().and_then(|list| groups_in_view(&list)) else {
            return;
        };
        if (groups.end + MARGIN) * GROUP > count.get_untracked() {
            app.send(Action::History(HistoryAction::More));
        }
        in_view.set(groups);
    };
    let resizing = window_event_listener(ev::resize, move |_| follow_view());
    on_cleanup(move || resizing.remove());
    let above = move || (held.get().start * GROUP).to_string();
    let below = move || count.get().saturating_sub(held.get().end * GROUP).to_string();
    view! {
        <div class="chips">
            <CommandButton class="chip" command=Command::Open(Dialog::Standings) />
            <Button class="chip" label=Key::BackUp press=sends(|| Action::History(HistoryAction::BackUp)) />
            <Button class="chip" label=Key::Restore press=sends(|| Action::ChooseFile) />
            <Show when=move || can_undelete.get()>
                <Button class="chip" label=Key::UndoDelete press=sends(|| Action::History(HistoryAction::Undelete)) />
            </Show>
        </div>
        <Placeholder empty=Key::NoGames is_empty=|history| history.games.is_empty() />
        <ul
            class="games"
            autofocus=true
            tabindex="-1"
            node_ref=list
            style=("--above", above)
            style=("--below", below)
            on:scroll=move |_| follow_view()
        >
            <For each=move || held.get() key=|place| *place children=group />
        </ul>
    }
}

/// All rows have one height.
fn groups_in_view(list: &web_sys::Element) -> Option<Range<usize>> {
    let height = list.first_element_child()?.client_height();
    let group_at = |pixel: i32| Some(pixel.max(0).checked_div(height)? as usize / GROUP);
    Some(group_at(list.scroll_top())?..group_at(list.scroll_top() + list.client_height())? + 1)
}

fn keep_focus(list: &web_sys::Element) {
    if document().active_element() == document().body().map(Into::into) {
        focus(list);
    }
}

#[component]
fn Row(game: Summary, list: NodeRef<html::Ul>) -> impl IntoView {
    let (app, id, date) = (use_app(), game.id, game.date);
    let press = move |action: fn(GameId) -> HistoryAction| {
        move || {
            list.get_untracked().inspect(|list| focus(list));
            app.send(Action::History(action(id)));
        }
    };
    let stones = game
        .stones
        .split(';')
        .zip(Color::ALL)
        .flat_map(|(names, color)| stones(names, color))
        .collect();
    view! {
        <li data-game=id.to_string()>
            <button class="game" on:click=move |_| press(HistoryAction::Open)()>
                <Diagram lines=game.size stones />
                <span>
                    <b>{app.text(game.players)}</b>
                    <span>{app.text(game.result)}</span>
                    <small>{move || platform::date(date, app.language())}</small>
                </span>
            </button>
            <IconButton label=Key::Review outline=icons::REVIEW press=press(HistoryAction::Review) />
            <IconButton label=Key::Export outline=icons::EXPORT press=press(HistoryAction::Export) />
            <IconButton label=Key::Delete outline=icons::DELETE press=press(HistoryAction::Delete) />
        </li>
    }
}
