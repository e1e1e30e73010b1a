//! Buttons, and the icons on them.

use crate::app::App;
use crate::state::{Action, Command, State};
use crate::text::{Text, Wording};
use crate::ui::{El, el};

/// Outlines on a 24×24 grid.
pub mod icons {
    pub const UNDO: &str = "M9 5 4 10l5 5M4 10h10.5a5 5 0 0 1 0 10H10";
    pub const REDO: &str = "m15 5 5 5-5 5m5-5H9.5a5 5 0 0 0 0 10H14";
    pub const RESTART: &str = "M19.5 13A7.5 7.5 0 1 1 17 7l2 2m0-5v5h-5";
    pub const SOUND: &str = "M4 9.5h3L12 5v14l-5-4.5H4zM15.5 9a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12";
    pub const MUTED: &str = "M4 9.5h3L12 5v14l-5-4.5H4zm12 0 5 5m0-5-5 5";
    pub const EXPORT: &str = "M12 4v11m-4-4 4 4 4-4M5 16v4h14v-4";
    pub const IMPORT: &str = "M4 19V5h5l2 2.5h7V11M4 19l3-8h14l-3 8z";
    pub const DELETE: &str = "M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13";
    pub const REVIEW: &str = "M4 4v16h16M7 15l4-5 3 3 5-7";
    pub const CLOSE: &str = "m7 7 10 10m0-10L7 17";
    pub const FIRST: &str = "M7 6v12M17 6l-6 6 6 6";
    pub const BACK: &str = "m15 6-6 6 6 6";
    pub const PLAY: &str = "M8 5v14l11-7z";
    pub const PAUSE: &str = "M9 6v12m6-12v12";
    pub const FORWARD: &str = "m9 6 6 6-6 6";
    pub const LAST: &str = "M17 6v12M7 6l6 6-6 6";
}

pub fn icon(outline: &'static str) -> El {
    el("span.icon")
        .attr("aria-hidden", "true")
        .drawing(&format!(r#"<svg viewBox="0 0 24 24"><path d="{outline}"/></svg>"#))
}

/// Carries out a command, unless it is disabled.
pub fn run(app: App, command: Command) {
    if let Some(action) = app.peek(|state| command.action(state)) {
        app.send(action);
    }
}

/// A bare button that shows whether its command is disabled, and under `switch`, whether it is on.
pub fn command_button(app: App, command: Command, switch: &'static str) -> El {
    el("button")
        .bind("aria-disabled", move || app.read(|state| command.action(state).is_none()))
        .bind(switch, move || app.read(|state| command.checked(state)))
}

/// A button with the command's icon, and if it has two, the second for when it is on.
pub fn icon_button(app: App, &(command, outlines): &(Command, &[&'static str])) -> El {
    command_button(app, command, "aria-pressed")
        .on_click(move || run(app, command))
        .children(outlines.iter().copied().map(icon))
}

/// A small button with the command's name on it. A rare command's is there only while it is enabled.
pub fn chip(app: App, command: Command) -> El {
    chip_while(app, command, |_| true)
}

/// A [`chip`] that is there only while `is_wanted`.
pub fn chip_while(app: App, command: Command, is_wanted: fn(&State) -> bool) -> El {
    let is_shown = move |state: &State| {
        is_wanted(state) && (!command.is_rare() || command.action(state).is_some())
    };
    command_button(app, command, "aria-pressed")
        .attr("class", "chip")
        .flag("hidden", move || !app.read(is_shown))
        .on_click(move || run(app, command))
        .text(app.text(command.label()))
}

fn sending(app: App, selector: &str, action: Action) -> El {
    el(selector).attr("type", "button").on_click(move || app.send(action.clone()))
}

pub fn button(app: App, selector: &str, label: impl Wording, action: Action) -> El {
    sending(app, selector, action).text(app.text(label))
}

pub fn close_button(app: App, action: Action) -> El {
    sending(app, "button.close", action)
        .bind("aria-label", app.text(Text::Close))
        .child(icon(icons::CLOSE))
}
