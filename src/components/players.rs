//! The two players' cards.

use gobang_record::Seat;
use gobang_table::{color_of, winner};
use gobang_words::level_name;
use web_sys::KeyboardEvent;

use super::{board, clock};
use crate::app::App;
use crate::state::{Action, Call, Dialog, State};
use crate::text::{Language, Text};
use crate::ui::{El, el};

pub fn players(app: App) -> El {
    let ticks = clock::ticking(app);
    el("div.players").children([0, 1].map(|index| card(app, index, ticks)))
}

fn card(app: App, index: usize, ticks: clock::Ticks) -> El {
    let seat = move |state: &State| state.table.cards()[index];
    let numbered = move |text: Text| move || text.with(app.language(), &[&(index + 1)]);
    let name = el("input.name")
        .attr("type", "text")
        .attr("dir", "auto")
        .attr("maxlength", "60")
        .attr("spellcheck", "false")
        .attr("autocomplete", "off")
        .bind("aria-label", numbered(Text::NameOf))
        .bind("placeholder", numbered(Text::Player))
        .value(move || app.read(|state| state.record.name(seat(state)).into()))
        .on_input(move |name| app.send(Action::Call(Call::Rename(app.peek(seat), name))));

    let on_key = move |event: KeyboardEvent| match event.key().as_str() {
        _ if event.is_composing() => {}
        "Enter" | "Escape" => {
            event.prevent_default();
            board::focus();
        }
        _ => {}
    };
    let level = move || app.read(|state| state.table.level(seat(state)));
    let computer = el("button.name")
        .flag("hidden", move || level().is_none())
        .bind("title", app.text(Text::ChangeOpponent))
        .on_click(move || app.send(Action::Open(Dialog::Opponent)))
        .text(move || Some(level_name(level()?, app.language())));
    let wins =
        move |state: &State| state.table.score(&state.record)[seat(state) as usize].to_string();
    let score = el("p.score")
        .flag("hidden", move || app.read(|state| state.table.puzzle.is_some()))
        .child(el("span.spoken").text(app.text(Text::Score)))
        .text(move || app.read(wins));
    el("div.player")
        .bind("data-side", move || app.read(|state| color_of(&state.record, seat(state)).name()))
        .bind("aria-current", move || app.read(|state| state.turn() == Some(seat(state))))
        .bind("data-timed", move || app.read(|state| state.table.clock.map(|_| "")))
        .bind("data-thinking", move || {
            app.read(|state| {
                (state.thought().is_some() && state.turn() == Some(seat(state))).then_some("")
            })
        })
        .child(name.on("keydown", on_key).flag("hidden", move || level().is_some()))
        .child(computer)
        .child(
            el("p.role").text(move || app.read(|state| role(state, seat(state), app.language()))),
        )
        .child(clock::clock(app, index, ticks))
        .child(score)
}

/// The colour held. Whoever cannot read the status, from afar or upside down, is told more.
fn role(state: &State, seat: Seat, language: Language) -> String {
    let color = color_of(&state.record, seat);
    let text = match state.settings.table_top {
        _ if state.table.level(seat).is_some() => Text::ComputerRole,
        true if state.turn() == Some(seat) => Text::YourTurn,
        true if winner(&state.record) == Some(seat) => Text::Winner,
        _ if state.table.here == Some(seat) => Text::You,
        _ => color.into(),
    };
    text.of(language, color)
}
