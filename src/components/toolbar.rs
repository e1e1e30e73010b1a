use web_sys::KeyboardEvent;

use super::button::{command_button, icon, icons, run};
use super::shortcuts;
use crate::app::App;
use crate::platform::dom;
use crate::state::Command;
use crate::text::Text;
use crate::ui::{El, el};

/// Each command, with its icon when off and when on.
const TOOLS: [(Command, &[&str]); 6] = [
    (Command::Undo, &[icons::UNDO]),
    (Command::Redo, &[icons::REDO]),
    (Command::Restart, &[icons::RESTART]),
    (Command::Mute, &[icons::SOUND, icons::MUTED]),
    (Command::Export, &[icons::EXPORT]),
    (Command::Import, &[icons::IMPORT]),
];

pub fn toolbar(app: App) -> El {
    let on_key = |event: KeyboardEvent| {
        if dom::rove(".toolbar button", &event.key(), ["ArrowLeft", "ArrowRight"]) {
            event.prevent_default();
        }
    };
    el("div.toolbar")
        .role("toolbar")
        .bind("aria-label", app.text(Text::Tools))
        .on("keydown", on_key)
        .children(TOOLS.iter().map(|&(command, outlines)| tool(app, command, outlines)))
}

fn tool(app: App, command: Command, outlines: &[&'static str]) -> El {
    command_button(app, command, "aria-pressed")
        .attr("title", &shortcuts::label_of(command))
        .on_click(move || run(app, command))
        .children(outlines.iter().copied().map(icon))
        .text(app.text(command.label()))
}
