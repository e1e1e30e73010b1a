//! The components that are not needed to play. Their code arrives with the page's second part: see
//! `app::lazy`.

use gobang_i18n::{Key, Text};
use gobang_session::Card;
use leptos::prelude::*;
use wasm_split_helpers::SplitLoaderError;

use super::board::Notes;
use super::club::{self, ClubPart};
use super::coach::{CoachBox, Sketch};
use super::dialogs::Dialogs;
use super::header::OpeningName;
use super::known_players::KnownPlayers;
use super::learn::{ExerciseBox, Glossed};
use super::menu::{Bar, List};
use super::panel::{
    EditorBox, Elsewhere, HandicapLine, Legend, LiveBox, MoveList, PenBox, Question, Topic,
};
use super::progress::ProgressBox;
use crate::app::use_app;
use crate::platform::dom;
use crate::state::State;

#[derive(Clone)]
pub enum Part {
    Coach,
    Sketch,
    Notes,
    OpeningName,
    Pen,
    Exercise,
    Legend,
    Handicap,
    Glossed(Text),
    Dialog,
    Editor,
    Moves,
    Menu(Bar, Key),
    Asking(Topic),
    Elsewhere,
    Live,
    Progress,
    Summons,
    Tournament,
    KnownPlayers(Card, RwSignal<Option<String>>),
}

type Draw = fn(Part) -> AnyView;

/// Draws the parts, once they have arrived.
#[derive(Clone, Copy, Default)]
pub struct Parts(RwSignal<Option<Draw>>);

#[cfg_attr(split, wasm_split_helpers::wasm_split(lazy, fallible))]
fn load_parts() -> Result<Draw, SplitLoaderError> {
    Ok(|part| match part {
        Part::Coach => view! { <CoachBox /> }.into_any(),
        Part::Sketch => view! { <Sketch /> }.into_any(),
        Part::Notes => view! { <Notes /> }.into_any(),
        Part::OpeningName => view! { <OpeningName /> }.into_any(),
        Part::Pen => view! { <PenBox /> }.into_any(),
        Part::Exercise => view! { <ExerciseBox /> }.into_any(),
        Part::Legend => view! { <Legend /> }.into_any(),
        Part::Handicap => view! { <HandicapLine /> }.into_any(),
        Part::Glossed(text) => view! { <Glossed text /> }.into_any(),
        Part::Dialog => view! { <Dialogs /> }.into_any(),
        Part::Editor => view! { <EditorBox /> }.into_any(),
        Part::Moves => view! { <MoveList /> }.into_any(),
        Part::Menu(bar, title) => view! { <List bar title /> }.into_any(),
        Part::Asking(topic) => view! { <Question topic /> }.into_any(),
        Part::Progress => view! { <ProgressBox /> }.into_any(),
        Part::Summons => view! { <ClubPart part=club::Part::Summons /> }.into_any(),
        Part::Tournament => view! { <ClubPart part=club::Part::Occasion /> }.into_any(),
        Part::Live => view! { <LiveBox /> }.into_any(),
        Part::Elsewhere => view! { <Elsewhere /> }.into_any(),
        Part::KnownPlayers(card, draft) => view! { <KnownPlayers card draft /> }.into_any(),
    })
}

/// A part, if its code is there. Otherwise that is fetched, and the caller's effect runs again.
pub fn draw(part: Part) -> Option<AnyView> {
    let Parts(parts) = expect_context();
    let load = move || async move {
        let draw = load_parts();
        #[cfg(split)]
        let draw = draw.await;
        if parts.get_untracked().is_none() && draw.is_ok() {
            parts.set(draw.ok());
        }
    };
    let draw = parts.get_untracked();
    if draw.is_none() {
        // Only until they arrive: a signal that never changes again keeps its dead readers.
        parts.track();
        use_app().when_whole(move || dom::spawn(load()));
    }
    draw.map(|draw| untrack(|| draw(part)))
}

/// Shows a part while the state calls for it.
#[component]
pub fn Later(part: Part, when: fn(&State) -> bool) -> impl IntoView {
    let is_wanted = use_app().follow(when);
    move || is_wanted.get().then(|| draw(part.clone())).flatten()
}

/// A text. If it has terms, they can be pressed once the code for that has arrived.
pub fn words(text: Text, has_terms: bool) -> AnyView {
    let glossed = has_terms.then(|| draw(Part::Glossed(text.clone()))).flatten();
    glossed.unwrap_or_else(|| use_app().say(&text).into_any())
}
