//! The position editor's tools.

use gobang_rules::Color;
use leptos::prelude::on_cleanup;

use crate::app::App;
use crate::components::board;
use crate::components::button::button;
use crate::components::dialogs::controls::{group, radio};
use crate::state::{Action, Edit};
use crate::text::{Phrase, Text};
use crate::ui::{El, el};

pub fn editor(app: App) -> El {
    on_cleanup(|| board::take_focus_from(".editor"));
    let brush = |brush: Option<Color>| {
        let is_held = move || {
            app.read(|state| state.editor.as_ref().is_some_and(|editor| editor.brush == brush))
        };
        let label = brush
            .map_or(Text::Erase, |color| [Text::BlackStones, Text::WhiteStones][color as usize]);
        radio(app, "brush", label, is_held, move || app.send(Action::Edit(Edit::Brush(brush))))
    };
    let mover = |color: Color| {
        let is_to_move = move || app.read(|state| state.position.to_move() == color);
        radio(app, "mover", Text::from(color), is_to_move, move || {
            app.send(Action::Edit(Edit::ToMove(color)))
        })
    };
    let buttons = el("div.chips")
        .child(button(app, "button.chip.strong", Phrase::PlayOn, Action::Edit(Edit::PlayOn)))
        .child(button(app, "button.chip", Phrase::Clear, Action::Edit(Edit::Clear)))
        .child(button(app, "button.chip", Phrase::Cancel, Action::Edit(Edit::Cancel)));
    el("div.box.editor")
        .child(
            group(app, "fieldset.inline", Phrase::Brush)
                .children([Some(Color::Black), Some(Color::White), None].map(brush)),
        )
        .child(group(app, "fieldset.inline", Phrase::SideToMove).children(Color::ALL.map(mover)))
        .child(buttons)
}
