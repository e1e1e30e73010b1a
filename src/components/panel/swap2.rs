//! Leads the players through Swap2.

use gobang_record::{Choice, Seat, Stage};
use leptos::prelude::on_cleanup;

use crate::app::App;
use crate::components::board;
use crate::components::button::button;
use crate::state::Action;
use crate::text::{Text, player};
use crate::ui::{El, el};

pub fn swap2(app: App) -> El {
    // The count of stones left is dropped, so that the prompt is not spoken again at each stone.
    let stage = move || {
        app.read(|state| state.stage().filter(|_| state.awaited().is_none())).map(|stage| {
            match stage {
                Stage::Place(seat, _) => Stage::Place(seat, 0),
                stage => stage,
            }
        })
    };
    el("div.asking.swap2")
        .attr("aria-live", "polite")
        .showing(stage, move |&stage| Some(prompt(app, stage?)))
}

fn prompt(app: App, stage: Stage) -> El {
    let (text, seat, choices) = match stage {
        Stage::Place(Seat::First, _) => (Text::PlaceThree, Seat::First, 0),
        Stage::Place(seat, _) => (Text::PlaceTwo, seat, 0),
        Stage::Choose(seat) => (Text::ChooseColor, seat, 2 + seat as usize),
    };
    on_cleanup(|| board::take_focus_from(".swap2"));
    let offer = |&choice: &Choice| {
        button(app, "button.chip.strong", Text::from(choice), Action::Swap2(choice))
    };
    el("div.box.prompt")
        .child(el("p").text(move || {
            text.with(app.language(), &[&app.read(|state| player(state, seat, app.language()))])
        }))
        .child(el("div.chips").children(Choice::ALL[..choices].iter().map(offer)))
}
