//! Modal dialogs. The browser's `<dialog>` traps and returns the focus, and closes on Escape.

mod club_rules;
mod files;
mod game_list;
mod handicap;
mod help;
mod history;
mod invite;
mod join;
mod live_games;
mod new_game;
mod openings;
mod opponent;
mod players;
mod resign;
mod send;
mod settings;
mod share;
mod standings;
mod table;

use leptos::html;
use leptos::prelude::*;
use web_sys::Event;

use super::button::{IconButton, sends};
use super::club::{self, ClubPart};
use super::focus::{has_focus, use_focus};
use super::learn::{DailyResult, LearnPage, TermCard};
use super::library::LibraryPage;
use super::notice::Notices;
use crate::app::{effect, use_app};
use crate::platform::Doing;
use crate::state::club::ClubAction;
use crate::state::{Action, Dialog};

#[component]
pub fn Dialogs() -> impl IntoView {
    let (open, term) =
        (use_app().follow(|state| state.dialog), use_app().follow(|state| state.term));
    view! {
        <For each=move || open.get() key=|dialog| *dialog as u32 children=|dialog| view! { <Modal dialog /> } />
        {move || term.get().map(|place| view! { <TermCard place /> })}
    }
}

#[component]
fn Modal(dialog: Dialog) -> impl IntoView {
    let (app, board) = (use_app(), use_focus().board);
    let frame = NodeRef::<html::Dialog>::new();
    effect(move || {
        if let Some(frame) = frame.get() {
            _ = frame.show_modal().doing("opening a dialog");
            // Taking the focus, a long text scrolls the title away.
            frame.set_scroll_top(0);
        }
    });
    on_cleanup(move || {
        let Some(frame) = frame.try_get_untracked().flatten() else { return };
        frame.close();
        // The button that opened it may be gone.
        let is_nowhere = document().active_element() == document().body().map(Into::into);
        (is_nowhere || has_focus(&frame)).then(|| board.notify());
    });
    // A drag that starts on a slider and ends on the backdrop is not a click on the backdrop.
    let was_pressed_outside = StoredValue::new(false);
    let is_outside = |event: &Event| event.target() == event.current_target();
    let shape = app.follow(|state| state.clubs.as_ref()?.shape());
    let on_escape = move |event: Event| {
        if shape.get_untracked() == Some("big") && event.cancelable() {
            event.prevent_default();
            app.send(ClubAction::SetBig(false).into());
        } else {
            app.send(Action::CloseDialog);
        }
    };
    view! {
        <dialog
            class:club=dialog == Dialog::Club
            class:history=dialog == Dialog::History
            data-shape=move || shape.get()
            aria-labelledby="dialog-title"
            node_ref=frame
            on:cancel=on_escape
            on:pointerdown=move |event| was_pressed_outside.set_value(is_outside(&event))
            on:click=move |event| {
                if is_outside(&event) && was_pressed_outside.get_value() {
                    app.send(Action::CloseDialog);
                }
            }
        >
            <div class="sheet">
                // Each of the club's pages has a title of its own.
                {(dialog != Dialog::Club).then(|| view! { <h2 id="dialog-title">{app.text(dialog.title())}</h2> })}
                {content(dialog)}
                <Notices in_dialog=true />
                <IconButton press=sends(|| Action::CloseDialog) />
            </div>
        </dialog>
    }
}

fn content(dialog: Dialog) -> AnyView {
    match dialog {
        Dialog::NewGame => view! { <new_game::NewGameForm /> }.into_any(),
        Dialog::Opponent => view! { <opponent::Opponent /> }.into_any(),
        Dialog::Players => view! { <players::MergePlayers /> }.into_any(),
        Dialog::Handicap => view! { <handicap::HandicapForm /> }.into_any(),
        Dialog::Learn => view! { <LearnPage /> }.into_any(),
        Dialog::DailyResult => view! { <DailyResult /> }.into_any(),
        Dialog::Settings => view! { <settings::Preferences /> }.into_any(),
        Dialog::Help => view! { <help::Help /> }.into_any(),
        Dialog::ClubRules => view! { <club_rules::ClubRules /> }.into_any(),
        Dialog::Paste => view! { <files::Paste /> }.into_any(),
        Dialog::Reading => view! { <files::Reading /> }.into_any(),
        Dialog::Share => view! { <share::Share /> }.into_any(),
        Dialog::Link => view! { <send::LinkAsText /> }.into_any(),
        Dialog::SaveAsText => view! { <send::SaveAsText /> }.into_any(),
        Dialog::FileAsText => view! { <send::FileAsText /> }.into_any(),
        Dialog::Picture => view! { <send::Picture /> }.into_any(),
        Dialog::SendMove => view! { <send::SendMove /> }.into_any(),
        Dialog::Invite => view! { <invite::Invite /> }.into_any(),
        Dialog::Join => view! { <join::Join /> }.into_any(),
        Dialog::Table => view! { <table::Table /> }.into_any(),
        Dialog::OtherDevice => view! { <table::OtherDevice /> }.into_any(),
        Dialog::LiveGames => view! { <live_games::LiveGames /> }.into_any(),
        Dialog::Club => view! { <ClubPart part=club::Part::Pages /> }.into_any(),
        Dialog::Resign => view! { <resign::Resign /> }.into_any(),
        Dialog::History => view! { <history::History /> }.into_any(),
        Dialog::Library => view! { <LibraryPage /> }.into_any(),
        Dialog::Openings => view! { <openings::Openings /> }.into_any(),
        Dialog::Standings => view! { <standings::Standings /> }.into_any(),
    }
}
