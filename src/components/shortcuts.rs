//! Keys that work anywhere on the page.

use leptos::prelude::*;
use web_sys::KeyboardEvent;

use super::focus::{self, Focus, use_focus};
use crate::app::{App, use_app};
use crate::platform::{self, dom};
use crate::state::{Action, Command, Edit, FileAction, Label, Naming, State};

pub fn listen() {
    let (app, focus) = (use_app(), use_focus());
    dom::listen(&window(), "keydown", move |event: KeyboardEvent| {
        let is_elsewhere =
            event.default_prevented() || focus::is_typing(&event) || app.peek(State::has_dialog);
        if !is_elsewhere && !event.alt_key() && handle(app, focus, &event) {
            event.prevent_default();
        }
    });
}

fn handle(app: App, focus: Focus, event: &KeyboardEvent) -> bool {
    let key = latin_key(event.key(), &event.code());
    match Command::for_key(&key, event.ctrl_key() || event.meta_key(), event.shift_key()) {
        Some(Command::Undo) if event.repeat() && app.peek(|state| state.pen.is_none()) => {
            app.send(Action::Undo { is_held: true })
        }
        Some(command) if command.repeats() => app.run(command),
        Some(_) if event.repeat() => {}
        Some(command) => app.run(command),
        None if key == "Escape" && event.repeat() => {}
        None if key == "Escape" => _ = app.peek(escape).map(|action| app.send(action)),
        None if key == "F10" => _ = focus.menu.get_untracked().inspect(|title| focus::focus(title)),
        None if key.starts_with("Arrow") && !focus::is_in_field(event) => focus.board.notify(),
        None => return false,
    }
    true
}

/// On a keyboard with another script, a key stands for the Latin one in its place.
fn latin_key(key: String, code: &str) -> String {
    match (code.strip_prefix("Key"), code) {
        _ if key.chars().all(|it| it < '\u{370}') => key,
        (Some(letter), _) => letter.into(),
        (_, "Comma") => ",".into(),
        (_, "Period") => ".".into(),
        _ => key,
    }
}

/// Escape closes whatever is uppermost.
fn escape(state: &State) -> Option<Action> {
    Some(match () {
        () if state.progress.is_some() => Action::File(FileAction::CancelWork),
        () if state.notice.is_some() => Action::DismissNotice,
        () if state.board.preview.is_some() => Action::CancelPreview,
        () if state.name_in_question().is_some() => Action::Name(Naming::Cancel),
        () if state.result().is_some() => Action::DismissResult,
        () if state.editor.is_some() => Action::Edit(Edit::Cancel),
        () if state.pen.is_some() => Action::Label(Label::Take(None)),
        () if state.coach.is_some() => Action::Coach(None),
        () => return None,
    })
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
