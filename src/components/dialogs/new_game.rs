use gobang_rules::Color;
use leptos::prelude::*;
use web_sys::Event;

use super::controls::{choice, group};
use crate::app::App;
use crate::state::Action;
use crate::text::Text;
use crate::ui::{El, el};

pub fn new_game(app: App) -> El {
    let setup = RwSignal::new(app.peek(|state| state.record.setup().clone()));
    let first = |color: Color| {
        let is_chosen = Box::new(move || setup.read().first == color);
        choice(
            app,
            Some("first"),
            color.into(),
            is_chosen,
            Box::new(move |_| setup.write().first = color),
        )
    };
    let on_submit = move |event: Event| {
        event.prevent_default();
        app.send(Action::NewGame(setup.get_untracked()));
    };
    el("form")
        .on("submit", on_submit)
        .child(group(app, "fieldset.inline", Text::FirstMove).children(Color::ALL.map(first)))
        .child(el("button.primary").text(app.text(Text::Start)))
}
