//! The history's list. The page holds only the rows near its view, and the style sheet leaves room
//! for the rest.

use std::ops::Range;

use gobang_i18n::Key;
use gobang_library::Summary;
use gobang_rules::Color;
use gobang_session::GameId;
use leptos::prelude::*;
use leptos::{ev, html};
use web_sys::{Element, KeyboardEvent};

use crate::app::{effect, use_app};
use crate::components::button::{IconButton, icons};
use crate::components::diagram::{Diagram, stones};
use crate::components::focus::focus;
use crate::platform;
use crate::state::{Action, HistoryAction};

/// Rows come and go in groups of so many. `For` would take every row off the page, and the focus with
/// it, to put several before them.
const GROUP: usize = 10;
/// So many groups are held on either side of those in view.
const MARGIN: usize = 2;

/// What is in view of the list.
#[derive(Clone, Copy, Default)]
struct Viewport {
    /// The first row that is not cut at the top.
    first: usize,
    last: usize,
    /// All rows have one height.
    row_height: usize,
}

impl Viewport {
    fn of(list: &Element) -> Option<Self> {
        let [row_height, top, height] =
            [list.first_element_child()?.client_height(), list.scroll_top(), list.client_height()]
                .map(|pixels| usize::try_from(pixels).unwrap_or(0));
        let last = (top + height).checked_div(row_height)?;
        Some(Self { first: top.div_ceil(row_height), last, row_height })
    }

    fn groups(self) -> Range<usize> {
        (self.first / GROUP).saturating_sub(MARGIN)..self.last / GROUP + 1 + MARGIN
    }
}

#[component]
pub fn GameList() -> impl IntoView {
    let (app, list) = (use_app(), NodeRef::<html::Ul>::new());
    let count = app.follow(|state| state.history.as_ref().map_or(0, |it| it.games.len()));
    let version = app.follow(|state| state.history.as_ref().map(|_| state.histories_listed));
    let viewport = RwSignal::new(Viewport::default());
    let held = Memo::new(move |_| {
        let (Range { start, end }, groups) = (viewport.get().groups(), count.get().div_ceil(GROUP));
        start.min(groups)..end.min(groups)
    });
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
        let list = list.get_untracked()?;
        let (old, height) = (viewport.get_untracked(), Viewport::of(&list)?.row_height);
        // A narrow window has taller rows.
        if old.first > 0 && old.row_height != height {
            list.set_scroll_top((old.first * height) as i32);
        }
        let new = Viewport::of(&list)?;
        if new.groups().end * GROUP > count.get_untracked() {
            app.send(Action::History(HistoryAction::More));
        }
        viewport.set(new);
        Some(())
    };
    let resizing = window_event_listener(ev::resize, move |_| _ = follow_view());
    on_cleanup(move || resizing.remove());
    // End has to wait for the older games.
    let has_more = app.follow(|state| state.history.as_ref().is_some_and(|it| it.has_more));
    let wants_end = StoredValue::new(false);
    effect(move || {
        if !has_more.get() && wants_end.try_update_value(std::mem::take) == Some(true) {
            request_animation_frame(move || {
                list.try_get_untracked()
                    .flatten()
                    .inspect(|it| it.set_scroll_top(it.scroll_height()));
            });
        }
    });
    let on_key = move |event: KeyboardEvent| {
        wants_end.set_value(event.key() == "End" && has_more.get_untracked());
        if wants_end.get_value() {
            event.prevent_default();
            app.send(Action::History(HistoryAction::All));
        }
        // From the list itself, Tab goes to the first row in view, not to the first that is held.
        let is_entering = event.target() == event.current_target() && !event.shift_key();
        let place =
            viewport.get_untracked().first.saturating_sub(held.get_untracked().start * GROUP);
        let row = |list: web_sys::HtmlUListElement| {
            list.query_selector(&format!("li:nth-child({}) .game", place + 1)).ok()?
        };
        if is_entering
            && event.key() == "Tab"
            && let Some(row) = list.get_untracked().and_then(row)
        {
            event.prevent_default();
            focus(&row);
        }
    };
    let above = move || (held.get().start * GROUP).to_string();
    let below = move || count.get().saturating_sub(held.get().end * GROUP).to_string();
    view! {
        <ul
            class="games"
            autofocus=true
            tabindex=move || if count.get() == 0 { "-1" } else { "0" }
            node_ref=list
            style=("--above", above)
            style=("--below", below)
            on:scroll=move |_| _ = follow_view()
            on:keydown=on_key
        >
            <For each=move || held.get() key=|place| *place children=group />
        </ul>
    }
}

fn keep_focus(list: &Element) {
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
