//! Says that the board shows something other than the match's game, and leads back to that.

use leptos::prelude::*;

use crate::app::use_app;
use crate::components::button::CommandButton;
use crate::components::focus;
use crate::state::{Command, view};

#[component]
pub fn Elsewhere() -> impl IntoView {
    let (app, element) = (use_app(), NodeRef::new());
    focus::return_to_board(element);
    let can_continue = app.follow(|state| Command::ContinueMatch.action(state).is_some());
    view! {
        <div class="elsewhere" node_ref=element>
            <p>{app.follow_text(|state| view::elsewhere(state).map(Into::into).unwrap_or_default())}</p>
            <div class="chips">
                <Show when=move || can_continue.get()>
                    <CommandButton class="chip" command=Command::ContinueMatch />
                </Show>
                <CommandButton class="chip" command=Command::BackToGame />
            </div>
        </div>
    }
}
