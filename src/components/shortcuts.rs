//! Keys that work anywhere on the page.

use leptos::prelude::*;
use web_sys::KeyboardEvent;

use super::button::run;
use super::{board, menu};
use crate::app::App;
use crate::platform::{self, dom};
use crate::state::{Action, Command, Edit};

pub fn listen(app: App) {
    dom::listen(&window(), "keydown", move |event: KeyboardEvent| {
        let elsewhere = event.default_prevented()
            || dom::is_typing(&event)
            || app.peek(|state| state.dialog.is_some());
        if !elsewhere && !event.alt_key() && handle(app, &event) {
            event.prevent_default();
        }
    });
}

fn handle(app: App, event: &KeyboardEvent) -> bool {
    let key = event.key();
    if let Some(command) =
        Command::for_key(&key, event.ctrl_key() || event.meta_key(), event.shift_key())
    {
        if !event.repeat()
            || matches!(command, Command::Undo | Command::Redo | Command::Back | Command::Forward)
        {
            run(app, command);
        }
        return true;
    }
    match key.as_str() {
        "Escape" if app.peek(|state| state.notice.is_some()) => app.send(Action::DismissNotice),
        "Escape" if app.peek(|state| state.result().is_some()) => app.send(Action::DismissResult),
        "Escape" if app.peek(|state| state.editor.is_some()) => {
            app.send(Action::Edit(Edit::Cancel))
        }
        "Escape" if app.peek(|state| state.coach.is_some()) => app.send(Action::Coach(None)),
        "Escape" => app.send(Action::CancelPreview),
        "F10" => menu::focus(),
        _ if key.starts_with("Arrow") => board::focus(),
        _ => return false,
    }
    true
}

/// A command's shortcut as this device's keyboard labels it, or nothing.
pub fn label_of(command: Command) -> String {
    let Some(shortcut) = command.shortcut() else { return String::new() };
    let key = shortcut.key.to_ascii_uppercase();
    let held = match (shortcut.control, shortcut.shift, platform::is_apple()) {
        (false, ..) => "",
        (true, false, true) => "⌘",
        (true, true, true) => "⇧⌘",
        (true, false, false) => "Ctrl+",
        (true, true, false) => "Ctrl+Shift+",
    };
    format!("{held}{key}")
}
