use crate::app::App;
use crate::components::button::button;
use crate::components::shortcuts;
use crate::state::{Action, Command, Dialog};
use crate::text::{Phrase, Text};
use crate::ui::{El, el};

pub fn help(app: App) -> El {
    let section = |title| el("section").child(el("h3").text(app.text(title)));
    let paragraph = |text| el("p").text(app.text(text));
    let key = |meaning, key: &str| {
        el("div")
            .child(el("dt").text(app.text(meaning)))
            .child(el("dd").child(el("kbd").words(key)))
    };
    let commands = Command::SHORTCUTS
        .iter()
        .filter(|&&(command, shortcut)| command.shortcut() == Some(shortcut));
    let keys = el("dl")
        .child(key(Text::KeyArrows, "← ↑ ↓ →"))
        .child(key(Text::KeyEnter, "Enter"))
        .children(commands.map(|&(command, _)| key(command.label(), &shortcuts::label_of(command))))
        .child(key(Text::KeyMenu, "F10"));
    el("div.help")
        .attr("tabindex", "0")
        .child(
            section(Phrase::Rules)
                .child(paragraph(Phrase::HelpRules))
                .child(paragraph(Phrase::HelpSaving))
                .child(button(
                    app,
                    "button.link",
                    Text::ClubRules,
                    Action::Open(Dialog::ClubRules),
                )),
        )
        .child(section(Phrase::Keys).child(keys))
}
