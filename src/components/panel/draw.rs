//! An offer of a draw.

use gobang_record::Seat;
use leptos::prelude::on_cleanup;

use crate::app::App;
use crate::components::board;
use crate::components::button::button;
use crate::platform::dom;
use crate::state::{Action, Call};
use crate::text::{Text, player};
use crate::ui::{El, el};

pub fn draw_offer(app: App) -> El {
    let offer = move || {
        app.read(|state| {
            state.table.draw_offer.filter(|&seat| state.is_open() && !state.is_computer(!seat))
        })
    };
    el("div.asking.draw")
        .attr("aria-live", "polite")
        .showing(offer, move |&seat| Some(prompt(app, seat?)))
}

fn prompt(app: App, seat: Seat) -> El {
    on_cleanup(|| board::take_focus_from(".draw"));
    let can_answer = app.peek(|state| state.is_here(!seat));
    let answer = |selector, label, agreed| {
        button(app, selector, label, Action::Call(Call::AnswerDraw(agreed)))
    };
    let words = move || {
        Text::OffersDraw
            .with(app.language(), &[&app.read(|state| player(state, seat, app.language()))])
    };
    dom::after_render(|| dom::focus(".draw .prompt"));
    let is_for_far_card = app.peek(|state| state.table.cards()[0] == seat);
    el(if is_for_far_card { "div.box.prompt.far" } else { "div.box.prompt" })
        .attr("tabindex", "-1")
        .child(el("p").text(words))
        .child(
            el("div.chips")
                .children(can_answer.then(|| answer("button.chip.strong", Text::Accept, true)))
                .child(answer(
                    "button.chip",
                    if can_answer { Text::Decline } else { Text::Withdraw },
                    false,
                )),
        )
}
