use web_sys::KeyboardEvent;

use super::button::{icon_button, icons};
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
    let tool = |tool: &(Command, _)| {
        icon_button(app, tool)
            .attr("title", &shortcuts::label_of(tool.0))
            .text(app.text(tool.0.label()))
    };
    el("div.toolbar")
        .role("toolbar")
        .bind("aria-label", app.text(Text::Tools))
        .on("keydown", on_key)
        .children(TOOLS.iter().map(tool))
}
