//! What stands beside the board, or under it: Swap2's prompt, the editor's tools, the move list.

mod computer;
mod draw;
mod editor;
mod moves;
mod swap2;

use super::button::{chip, chip_while};
use super::{Part, later};
use crate::app::App;
use crate::platform::dom;
use crate::state::{Coach, Command, Dialog, State};
use crate::ui::{El, el};
pub use computer::computer;
pub use editor::editor;
pub use moves::moves;

pub fn panel(app: App) -> El {
    let is_covered = |state: &State| {
        let is_studying = matches!(state.coach, Some(Coach::Analysis | Coach::Review));
        state.editor.is_some() || is_studying && state.sparring.is_none()
    };
    let is_fresh = |state: &State| {
        !state.has_computer() && state.table.here.is_none() && state.record.node_count() == 0
    };
    // While the result box is open, it has the button that sends the last move or starts the next game.
    let send = chip_while(app, Command::Open(Dialog::SendMove), |state| {
        state.has_news() && !(state.table.is_unsent && state.result().is_some())
    });
    let next_game = chip_while(app, Command::NextGame, |state| state.result().is_none());
    let review = chip_while(app, Command::Coach(Coach::Review), |state| {
        state.ending.is_some() && state.result().is_none() && state.table.puzzle.is_none()
    });
    let move_list = chip_while(app, Command::MoveList, |state| !state.lists_moves())
        .on_click(|| dom::after_render(|| dom::focus(".steps button")));
    let chips = el("div.chips.quick")
        .flag("hidden", move || app.read(is_covered))
        .child(send.attr("class", "chip strong"))
        .child(move_list)
        .child(chip_while(app, Command::Open(Dialog::Opponent), is_fresh))
        .child(later(app, Part::Computer, |state| state.has_computer() || state.sparring.is_some()))
        .child(chip(app, Command::Pause))
        .child(chip(app, Command::Pass))
        .child(review)
        .child(next_game);
    el("div.panel")
        .child(swap2::swap2(app))
        .child(draw::draw_offer(app))
        .child(later(app, Part::Coach, |state| state.coach.is_some() && state.editor.is_none()))
        .child(chips)
        .child(later(app, Part::Editor, |state| state.editor.is_some()))
        .child(later(app, Part::Moves, State::lists_moves))
}
