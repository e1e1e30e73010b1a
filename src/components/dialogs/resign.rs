use gobang_record::Seat;
use gobang_table::color_of;

use crate::app::App;
use crate::state::{Action, Call};
use crate::text::{Phrase, Text, player};
use crate::ui::{El, el};

/// At one screen, either player may be the one who means it.
pub fn resign(app: App) -> El {
    let language = app.language();
    let resigns = |seat: Seat| {
        let (name, color) =
            app.peek(|state| (player(state, seat, language), color_of(&state.record, seat)));
        el("button.chip")
            .on_click(move || app.send(Action::Call(Call::Resign(seat))))
            .words(&Phrase::Resigns.with(language, &[&name, &Text::from(color).get(language)]))
    };
    let seats = app.peek(|state| state.table.cards()).into_iter();
    el("div.choices")
        .child(el("p").text(app.text(Phrase::WhoResigns)))
        .children(seats.filter(|&seat| app.peek(|state| state.is_here(seat))).map(resigns))
}
