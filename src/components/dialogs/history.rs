//! The stored games, and what can be done with all of them.

use gobang_i18n::{Key, Text};
use leptos::prelude::*;

use super::game_list::GameList;
use crate::app::use_app;
use crate::components::button::{Button, CommandButton, sends};
use crate::state::{Action, Command, Dialog, HistoryAction, Notice, State};

/// Says that a list is on its way, incomplete or empty.
#[component]
pub fn Placeholder(empty: Key, is_empty: fn(&gobang_library::History) -> bool) -> impl IntoView {
    let words = move |state: &State| match &state.history {
        None => Key::Working.into(),
        Some(history) if history.lacks_archive => Key::HistoryLacksArchive.into(),
        Some(history) if is_empty(history) => empty.into(),
        Some(_) => Text::default(),
    };
    view! { <p class="remarks">{use_app().follow_text(words)}</p> }
}

#[component]
pub fn History() -> impl IntoView {
    // While the notice offers it, the list must not move under the pointer.
    let can_undelete = use_app()
        .follow(|state| state.can_undelete && !matches!(state.notice, Some(Notice::GameDeleted)));
    view! {
        <div class="chips">
            <CommandButton class="chip" command=Command::Open(Dialog::Standings) />
            <Button class="chip" label=Key::BackUp press=sends(|| Action::History(HistoryAction::BackUp)) />
            <Button class="chip" label=Key::Restore press=sends(|| Action::ChooseFile) />
            <Show when=move || can_undelete.get()>
                <Button class="chip" label=Key::UndoDelete press=sends(|| Action::History(HistoryAction::Undelete)) />
            </Show>
        </div>
        <Placeholder empty=Key::NoGames is_empty=|history| history.games.is_empty() />
        <GameList />
    }
}
