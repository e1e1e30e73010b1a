//! The club's pages, and its summonses. Their code arrives on first need: see `app::club`.

mod bracket;
mod company;
mod cross_table;
mod forms;
mod frame;
mod games;
mod ladder;
mod lobby;
mod manage;
mod plan;
mod profile;
mod report;
mod room;
mod rounds;
mod settings;
mod summons;
mod tournament;

use gobang_club::tournament::Tournament;
use gobang_club::{Request, Room};
use gobang_i18n::Key;
use leptos::prelude::*;
use wasm_split_helpers::SplitLoaderError;

use super::button::{Press, sends};
use crate::app::use_app;
use crate::platform::dom;
use crate::state::club::{ClubAction, Clubs, Order, Page};
use crate::state::{Action, Notice};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Pages,
    Summons,
    /// What the game on the board is played for, at one screen.
    Occasion,
}

#[cfg_attr(split, wasm_split_helpers::wasm_split(club, fallible))]
fn load_parts() -> Result<fn(Part) -> AnyView, SplitLoaderError> {
    Ok(|part| match part {
        Part::Pages => view! { <frame::Pages /> }.into_any(),
        Part::Occasion => view! { <summons::Occasion /> }.into_any(),
        Part::Summons => view! { <summons::Summonses /> }.into_any(),
    })
}

/// A part, once its code is there.
#[component]
pub fn ClubPart(part: Part) -> impl IntoView {
    let (app, draw) = (use_app(), RwSignal::new(None));
    dom::spawn(async move {
        let drivers = app.load_club().await;
        let parts = load_parts();
        #[cfg(split)]
        let parts = parts.await;
        match drivers.ok().and(parts.ok()) {
            Some(parts) => _ = draw.try_set(Some(parts)),
            None => {
                app.send(Action::CloseDialog);
                app.send(Action::Notify(Notice::WorkerFailed(String::new())));
            }
        }
    });
    move || match draw.get() {
        Some(draw) => Some(untrack(|| draw(part))),
        None => (part == Part::Pages)
            .then(|| view! { <h2 id="dialog-title">{app.text(Key::Working)}</h2> }.into_any()),
    }
}

/// A signal with one part of the clubs.
fn follow<T>(part: impl Fn(&Clubs) -> Option<T> + 'static) -> RwSignal<T>
where
    T: Default + PartialEq + Send + Sync + 'static,
{
    use_app().follow(move |state| state.clubs.as_deref().and_then(&part).unwrap_or_default())
}

/// The same, of the room that is shown.
fn follow_room<T>(part: impl Fn(&Room) -> T + 'static) -> RwSignal<T>
where
    T: Default + PartialEq + Send + Sync + 'static,
{
    follow(move |clubs| clubs.room().map(&part))
}

/// The same, of the tournament that is shown.
fn follow_tournament<T>(part: impl Fn(&Tournament) -> T + 'static) -> RwSignal<T>
where
    T: Default + PartialEq + Send + Sync + 'static,
{
    follow(move |clubs| clubs.tournament().map(&part))
}

fn does(action: impl Fn() -> ClubAction + 'static) -> Press {
    sends(move || action().into())
}

fn goes_to(page: Page) -> Press {
    does(move || ClubAction::Go(page))
}

fn requests(request: Request) -> Press {
    does(move || ClubAction::Ask(request.clone()))
}

fn orders(order: Order) -> Press {
    does(move || ClubAction::Order(order.clone()))
}
