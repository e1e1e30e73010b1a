use gobang_rules::{Color, Rule, Size};
use leptos::prelude::*;

use super::controls::{checkbox, form, group, hinted, radio, select, sizes};
use crate::app::App;
use crate::state::{Action, State};
use crate::text::Text;
use crate::ui::{El, slot};

const HINTS: [Text; 3] = [Text::FreestyleHint, Text::StandardHint, Text::RenjuHint];

pub fn new_game(app: App) -> El {
    let terms = RwSignal::new(app.peek(State::terms));
    let rule = |(&rule, hint): (&Rule, Text)| {
        let is_chosen = move || terms.get().rule == rule;
        hinted(
            app,
            radio(app, "rule", rule.into(), is_chosen, move || terms.write().rule = rule),
            hint,
        )
    };
    let swap2 =
        checkbox(app, Text::Swap2, move || terms.get().swap2, move |on| terms.write().swap2 = on);
    let size = select(
        app,
        Text::BoardSize,
        sizes(),
        Some(terms.get_untracked().size.get()),
        move |lines| {
            terms.write().size = Size::new(lines).unwrap_or_default();
        },
    );
    let first = |color: Color| {
        let is_chosen = move || terms.get().opening_color() == color;
        radio(app, "first", color.into(), is_chosen, move || terms.write().first = color)
    };
    let fields = slot()
        .child(
            group(app, "fieldset", Text::Rule)
                .children(Rule::ALL.iter().zip(HINTS).map(rule))
                .child(hinted(app, swap2, Text::Swap2Hint)),
        )
        .child(size)
        .child(
            group(app, "fieldset.inline", Text::FirstMove)
                .flag("disabled", move || terms.get().black_must_open())
                .children(Color::ALL.map(first)),
        );
    form(app, fields, Text::Start, move || app.send(Action::NewGame(terms.get_untracked())))
}
