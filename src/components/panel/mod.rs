//! What stands beside the board, or under it: Swap2's prompt, the editor's tools, the move list.

mod computer;
mod draw;
mod editor;
mod moves;
mod swap2;

use super::button::chip;
use super::{Part, later};
use crate::app::App;
use crate::platform::dom;
use crate::state::{Coach, Command, Dialog, State};
use crate::ui::{El, el, slot};
pub use computer::computer;
pub use editor::editor;
pub use moves::moves;

pub fn panel(app: App) -> El {
    let editing = move || app.read(|state| state.editor.is_some());
    let listing = move || app.read(State::lists_moves);
    // While the result box is open, it has the button for the next game.
    let next_game = slot().showing(
        move || app.read(|state| state.result().is_none()),
        move |shown| shown.then(|| chip(app, Command::NextGame)),
    );
    let chips = el("div.chips.quick")
        .flag("hidden", move || {
            editing()
                || app.read(|state| state.coach > Some(Coach::Hint) && state.sparring.is_none())
        })
        .child(slot().showing(
            move || {
                app.read(|state| {
                    state.has_news() && !(state.table.is_unsent && state.result().is_some())
                })
            },
            move |shown| {
                shown.then(|| {
                    chip(app, Command::Open(Dialog::SendMove)).attr("class", "chip strong")
                })
            },
        ))
        .child(slot().showing(listing, move |shown| {
            (!shown).then(|| {
                chip(app, Command::MoveList)
                    .on_click(|| dom::after_render(|| dom::focus(".steps button")))
            })
        }))
        .child(chip(app, Command::Open(Dialog::Opponent)).flag("hidden", move || {
            app.read(|state| {
                state.has_computer() || state.table.here.is_some() || state.record.node_count() > 0
            })
        }))
        .child(later(app, Part::Computer, |state| state.has_computer() || state.sparring.is_some()))
        .child(chip(app, Command::Pause))
        .child(chip(app, Command::Pass))
        .child(next_game);
    el("div.panel")
        .child(swap2::swap2(app))
        .child(draw::draw_offer(app))
        .child(later(app, Part::Coach, |state| state.coach.is_some() && state.editor.is_none()))
        .child(chips)
        .child(later(app, Part::Editor, |state| state.editor.is_some()))
        .child(later(app, Part::Moves, State::lists_moves))
}
