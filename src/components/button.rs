//! Buttons, and the icons on them.

use gobang_i18n::{Key, Text};
use leptos::html;
use leptos::prelude::*;
use web_sys::MouseEvent;

use super::focus::use_focus;
use crate::app::use_app;
use crate::state::{Action, Command, LiveAction};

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
    pub const SHARE: &str = "M12 15V4M8 8l4-4 4 4M6 12v8h12v-8";
    pub const SETTINGS: &str =
        "M4 8h8a2 2 0 1 1 4 0 2 2 0 1 1-4 0m4 0h4M4 16h4a2 2 0 1 1 4 0 2 2 0 1 1-4 0m4 0h8";
    pub const HELP: &str = "M12 3a9 9 0 1 0 .1 0M9.5 10a2.5 2.5 0 1 1 2.5 2.5v1m0 3v.1";
    pub const FRIEND: &str = "M10 5a3 3 0 1 0 .1 0M4 20a6 6 0 0 1 12 0M19 7v6m-3-3h6";
    pub const COMPUTER: &str = "M4 5h16v11H4zM12 16v4m-4 0h8";
    pub const BOOK: &str = "M12 7v13q-3-2-8-2V5q5 0 8 2 3-2 8-2v13q-5 0-8 2";
    pub const KEEP: &str = "M12 6v12M6 12h12";
    pub const RULE_OUT: &str = "M12 5a7 7 0 1 0 .1 0M7 7l10 10";
    pub const MORE: &str = "M5 12a1 1 0 1 0 0-.1M11 12a1 1 0 1 0 0-.1M17 12a1 1 0 1 0 0-.1";
    pub const CLOSE: &str = "m7 7 10 10m0-10L7 17";
    pub const FIRST: &str = "M7 6v12M17 6l-6 6 6 6";
    pub const BACK: &str = "m15 6-6 6 6 6";
    pub const PLAY: &str = "M8 5v14l11-7z";
    pub const PAUSE: &str = "M9 6v12m6-12v12";
    pub const FORWARD: &str = "m9 6 6 6-6 6";
    pub const LAST: &str = "M17 6v12M7 6l6 6-6 6";
}

/// ARIA's states are words.
pub fn aria(is_on: bool) -> &'static str {
    if is_on { "true" } else { "false" }
}

/// What a command's button or menu item shows.
#[derive(Clone, Copy, PartialEq)]
pub struct Shown {
    pub label: Key,
    pub is_enabled: bool,
    /// If it is a switch, whether it is on.
    pub checked: Option<bool>,
}

pub fn follow_command(command: Command) -> RwSignal<Shown> {
    use_app().follow(move |state| Shown {
        label: command.current_label(state),
        is_enabled: command.action(state).is_some(),
        checked: command.checked(state),
    })
}

#[component]
fn Icon(outline: &'static str) -> impl IntoView {
    view! {
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d=outline />
        </svg>
    }
}

/// A button that carries out a command, and shows whether that is enabled and on.
#[component]
pub fn CommandButton(
    command: Command,
    #[prop(optional)] class: &'static str,
    /// Its icon. A switch has a second, for when it is on.
    #[prop(optional)]
    icons: &'static [&'static str],
    /// With a title, the command's name is there for screen readers and pointers alone.
    #[prop(optional)]
    is_titled: bool,
    #[prop(optional)] node_ref: NodeRef<html::Button>,
) -> impl IntoView {
    let (app, shown) = (use_app(), follow_command(command));
    let label = move || app.say(&shown.get().label.into());
    let title = move || if is_titled { label() } else { super::shortcuts::label_of(command) };
    view! {
        <button
            class=class
            title=title
            aria-disabled=move || aria(!shown.get().is_enabled)
            aria-pressed=move || shown.get().checked.map(aria)
            data-repeats=command.repeats().then_some("")
            node_ref=node_ref
            on:click=move |event| {
                if event.detail() < 2 || command.repeats() {
                    app.run(command);
                }
            }
        >
            {icons.iter().map(|&outline| view! { <Icon outline /> }).collect_view()}
            <span class=if is_titled { "spoken" } else { "" }>{label}</span>
        </button>
    }
}

/// What a button does.
pub struct Press(Box<dyn Fn()>);

impl Press {
    pub fn run(&self) {
        self.0();
    }

    /// A double click does it once.
    pub fn once(&self, click: &MouseEvent) {
        if click.detail() < 2 {
            self.run();
        }
    }
}

impl<F: Fn() + 'static> From<F> for Press {
    fn from(work: F) -> Self {
        Self(Box::new(work))
    }
}

/// What a button does that only sends an action.
pub fn sends(action: impl Fn() -> Action + 'static) -> Press {
    let app = use_app();
    (move || app.send(action())).into()
}

/// The same, for a button that goes when it is pressed. The board takes the focus.
pub fn sends_and_leaves(action: impl Fn() -> Action + 'static) -> Press {
    let (press, board) = (sends(action), use_focus().board);
    Press::from(move || {
        press.run();
        board.notify();
    })
}

/// The same, for live play.
pub fn asks(action: impl Fn() -> LiveAction + 'static) -> Press {
    sends(move || Action::Live(action()))
}

/// A button with a label.
#[component]
pub fn Button(
    #[prop(optional)] class: &'static str,
    #[prop(into)] label: Text,
    #[prop(into)] press: Press,
) -> impl IntoView {
    view! {
        <button type="button" class=class on:click=move |event| press.once(&event)>
            {use_app().text(label)}
        </button>
    }
}

/// A small button that is only an icon: by default, the cross that closes something.
#[component]
pub fn IconButton(
    #[prop(default = Key::Close)] label: Key,
    #[prop(default = icons::CLOSE)] outline: &'static str,
    #[prop(into)] press: Press,
) -> impl IntoView {
    let label = use_app().text(label);
    view! {
        <button type="button" class="close" aria-label=label.clone() title=label on:click=move |event| press.once(&event)>
            <Icon outline />
        </button>
    }
}
