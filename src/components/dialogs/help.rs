//! The rules in brief, and the keys.

use gobang_i18n::Key;
use leptos::prelude::*;

use crate::app::use_app;
use crate::components::button::{Button, sends};
use crate::components::shortcuts::label_of;
use crate::state::{Action, Command, Dialog};

#[component]
pub fn Help() -> impl IntoView {
    let app = use_app();
    let commands =
        Command::SHORTCUTS.iter().filter(|&&(command, keys)| command.shortcut() == Some(keys));
    let keys = [(Key::KeyArrows, "← ↑ ↓ →".into()), (Key::KeyEnter, "Enter".into())]
        .into_iter()
        .chain(commands.map(|&(command, _)| (command.label(), label_of(command))))
        .chain([(Key::KeyMenu, "F10".into())]);
    let row = |(meaning, keys): (Key, String)| {
        view! { <div><dt>{app.text(meaning)}</dt><dd><kbd>{keys}</kbd></dd></div> }
    };
    view! {
        <div class="help" tabindex="0">
            <section>
                <h3>{app.text(Key::Rules)}</h3>
                <p>{app.text(Key::HelpRules)}</p>
                <p>{app.text(Key::HelpSaving)}</p>
                <Button class="link" label=Key::ClubRules press=sends(|| Action::Open(Dialog::ClubRules)) />
            </section>
            <section>
                <h3>{app.text(Key::Keys)}</h3>
                <dl>{keys.map(row).collect_view()}</dl>
            </section>
        </div>
    }
}
