//! The title, the menus, the terms and the opening, with a button each for sharing, settings and help.

use gobang_i18n::{Key, Text, opening_name};
use leptos::prelude::*;

use super::button::{CommandButton, icons};
use super::lazy::{Later, Part};
use super::menu::MenuBar;
use super::notice::Badges;
use crate::app::use_app;
use crate::state::{Action, Command, Dialog, State, view};

const TOOLS: [(Dialog, &str, &[&str]); 3] = [
    (Dialog::Share, "close roomy", &[icons::SHARE]),
    (Dialog::Settings, "close", &[icons::SETTINGS]),
    (Dialog::Help, "close roomy", &[icons::HELP]),
];

#[component]
pub fn Header() -> impl IntoView {
    let app = use_app();
    let tool = |(dialog, class, icons)| view! { <CommandButton command=Command::Open(dialog) class icons is_titled=true /> };
    view! {
        <header>
            <h1>{app.text(Key::Title)}</h1>
            <MenuBar />
            <Badges />
            <div class="rule-box">
                <Later part=Part::OpeningName when=State::has_features />
                <button
                    class="rule"
                    title=app.text(Key::NewGame)
                    on:click=move |_| app.send(Action::Open(Dialog::NewGame))
                >
                    {[0, 1, 2, 3].map(|place| view! { <Term place /> }).collect_view()}
                </button>
            </div>
            {TOOLS.map(tool).collect_view()}
        </header>
    }
}

/// One of the terms, with the dot after it. A line may end between two, and not within one.
#[component]
fn Term(place: usize) -> impl IntoView {
    let words = use_app().follow_text(move |state| {
        let terms = view::each_term(state.judged_game().terms());
        let (term, rest) = (terms[place].clone(), &terms[place + 1..]);
        match term.is_empty() || rest.iter().all(Text::is_empty) {
            true => term,
            false => Key::JoinedList.with("first", term).with("second", ""),
        }
    });
    view! { <span>{words}</span>" " }
}

#[component]
pub fn OpeningName() -> impl IntoView {
    let name =
        use_app().follow_text(|state| state.named_opening().map(opening_name).unwrap_or_default());
    view! { <p class="opening-name">{name}</p> }
}
