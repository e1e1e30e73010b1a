//! The position editor's tools.

use gobang_i18n::Key;
use gobang_rules::Color;
use leptos::prelude::*;

use crate::app::use_app;
use crate::components::button::{Button, sends};
use crate::components::controls::{Group, Switch};
use crate::components::focus;
use crate::state::{Action, Edit, State};

const BRUSHES: [(Option<Color>, Key); 3] = [
    (Some(Color::Black), Key::BlackStones),
    (Some(Color::White), Key::WhiteStones),
    (None, Key::Erase),
];

#[component]
pub fn EditorBox() -> impl IntoView {
    let (app, element) = (use_app(), NodeRef::new());
    focus::return_to_board(element);
    let brush = move |(brush, label): (Option<Color>, Key)| {
        let is_on =
            app.follow(move |state| state.editor.as_ref().is_some_and(|it| it.brush == brush));
        view! { <Switch set="brush" label is_on on_change=move |_: bool| app.send(Action::Edit(Edit::Brush(brush))) /> }
    };
    let mover = move |color: Color| {
        let is_on = app.follow(move |state| state.board.position.to_move() == color);
        view! { <Switch set="mover" label=color is_on on_change=move |_: bool| app.send(Action::Edit(Edit::ToMove(color))) /> }
    };
    let can_resume = app.follow(State::can_resume_draft);
    view! {
        <div class="box editor" node_ref=element>
            <Group class="inline" legend=Key::Brush>{BRUSHES.map(brush).collect_view()}</Group>
            <Group class="inline" legend=Key::SideToMove>{Color::ALL.map(mover).collect_view()}</Group>
            <div class="chips">
                <Button class="chip strong" label=Key::PlayOn press=sends(|| Action::Edit(Edit::PlayOn)) />
                <Button class="chip" label=Key::Clear press=sends(|| Action::Edit(Edit::Clear)) />
                <Button class="chip" label=Key::Cancel press=sends(|| Action::Edit(Edit::Cancel)) />
                {move || can_resume.get().then(|| view! {
                    <Button class="chip" label=Key::ResumeDraft press=sends(|| Action::Edit(Edit::Resume)) />
                })}
            </div>
        </div>
    }
}
