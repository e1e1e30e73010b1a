//! Giving up. At one screen, either player may be the one who means it.

use gobang_i18n::Key;
use gobang_session::{Act, Card};
use leptos::prelude::*;

use crate::app::use_app;
use crate::components::button::{Button, sends};
use crate::state::{Action, State, view};

#[component]
pub fn Resign() -> impl IntoView {
    let app = use_app();
    let choice = |state: &State, card| {
        let seat = Some(state.game.seat(card))
            .filter(|&seat| state.game.session.people().any(|it| it == seat))?;
        let label = Key::Resigns
            .with("name", view::player(state, seat))
            .with("color", state.game.session.color(seat));
        Some((seat, label))
    };
    let choices = Card::ALL.into_iter().filter_map(|card| app.peek(|state| choice(state, card)));
    let is_alone = app.peek(|state| state.game.session.lone_person().is_some());
    let button = |(seat, label)| view! { <Button class="chip" label press=sends(move || Action::Act(seat, Act::Resign)) /> };
    view! {
        <div class="choices">
            <p>{app.text(if is_alone { Key::ConfirmResign } else { Key::WhoResigns })}</p>
            {choices.map(button).collect_view()}
        </div>
    }
}
