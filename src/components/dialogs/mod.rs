//! Modal dialogs. The browser's `<dialog>` traps and returns the focus, and closes on Escape.

mod club_rules;
pub mod controls;
mod files;
mod help;
mod history;
mod new_game;
mod opponent;
mod puzzles;
mod resign;
mod send;
mod settings;

use leptos::prelude::*;
use web_sys::{Event, HtmlDialogElement};

use super::button::close_button;
use super::notice::notice;
use crate::app::App;
use crate::platform::dom;
use crate::state::{Action, Dialog};
use crate::ui::{self, El, el};

pub fn dialogs(app: App) -> El {
    let frame = el("dialog").attr("aria-labelledby", "dialog-title");
    let filled = frame.clone();
    let open = move || app.read(|state| state.dialog);
    ui::on_change(open, move |open| {
        let element: HtmlDialogElement = filled.element::<HtmlDialogElement>().clone();
        let was_open = element.open();
        element.close();
        if was_open && dom::find(":focus:not(dialog *)").is_none() {
            super::board::focus();
        }
        filled.clone().drawing("").children(open.map(|dialog| sheet(app, dialog)));
        // The first time, the element has yet to join the page.
        dom::spawn(async move {
            element.first_child()?;
            element.show_modal().ok()?;
            // Taking the focus, a long text scrolls the title away.
            element.set_scroll_top(0);
            Some(())
        });
    });
    // A drag that starts on a slider and ends on the backdrop is not a click on the backdrop.
    let pressed_outside = RwSignal::new(false);
    let outside = |event: &Event| {
        dom::around(event, "dialog").is_some() && dom::around(event, ".sheet").is_none()
    };
    frame
        .on("cancel", move |_: Event| app.send(Action::CloseDialog))
        .on("pointerdown", move |event: Event| pressed_outside.set(outside(&event)))
        .on("click", move |event: Event| {
            if pressed_outside.get_untracked() && outside(&event) {
                app.send(Action::CloseDialog);
            }
        })
}

fn sheet(app: App, dialog: Dialog) -> El {
    let content = match dialog {
        Dialog::NewGame => new_game::new_game,
        Dialog::Opponent => opponent::opponent,
        Dialog::Puzzles => puzzles::puzzles,
        Dialog::Settings => settings::settings,
        Dialog::Volume => settings::volume,
        Dialog::Help => help::help,
        Dialog::ClubRules => club_rules::club_rules,
        Dialog::Paste => files::paste,
        Dialog::Reading => files::reading,
        Dialog::ExportAs => files::export_as,
        Dialog::Link => send::link,
        Dialog::SaveAsText => send::save_as_text,
        Dialog::SendMove => send::send_move,
        Dialog::Resign => resign::resign,
        Dialog::History => history::history,
        Dialog::Standings => history::standings,
    };
    el("div.sheet")
        .child(el("h2").attr("id", "dialog-title").text(app.text(dialog.title())))
        .child(content(app))
        .child(notice(app, true))
        .child(close_button(app, Action::CloseDialog))
}
