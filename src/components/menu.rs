//! The menu bar, which on a small screen is a single menu.

use leptos::prelude::*;
use web_sys::{Event, KeyboardEvent, PointerEvent};

use super::button::{command_button, run};
use super::shortcuts;
use crate::app::App;
use crate::platform::dom;
use crate::state::Command::{self, *};
use crate::state::{self, Dialog};
use crate::text::{self, Text};
use crate::ui::{El, el, slot};

type Group = &'static [Command];

const MENUS: [(Text, &[Group]); 6] = [
    (
        Text::Game,
        &[
            &[Open(Dialog::NewGame), Open(Dialog::Opponent), Restart, NextGame],
            &[Undo, Redo, Pass, Pause],
            &[Open(Dialog::SendMove), OfferDraw, Open(Dialog::Resign)],
            &[Open(Dialog::Settings)],
        ],
    ),
    (
        Text::Records,
        &[
            &[Open(Dialog::History), Open(Dialog::Standings), PreviousGame],
            &[Import, Open(Dialog::Paste), Open(Dialog::Reading), EditPosition],
            &[Export, Open(Dialog::ExportAs), CopyLink, DownloadSetAside],
        ],
    ),
    (
        Text::Coach,
        &[
            &[Coach(state::Coach::Hint), Threats],
            &[Coach(state::Coach::Analysis), Coach(state::Coach::Review)],
            &[Open(Dialog::Puzzles)],
        ],
    ),
    (
        Text::View,
        &[
            &[MoveList, MoveNumbers, TableTop],
            &[Look(state::Look::Wood), Look(state::Look::Celadon), Look(state::Look::Contrast)],
            &[Language(text::Language::English), Language(text::Language::Chinese)],
        ],
    ),
    (Text::Sound, &[&[Mute, Open(Dialog::Volume)]]),
    (Text::Help, &[&[Open(Dialog::Help), Open(Dialog::ClubRules)]]),
];

/// The single menu of a small screen leaves these to the toolbar, to stay short.
const ON_THE_TOOLBAR: [Command; 5] = [Undo, Redo, Restart, Import, Export];

const SMALL_SCREEN: &str = "(max-width: 680px), (max-height: 540px)";
const TITLES: &str = ".menu > button";
const OPEN_TITLE: &str = ".menu > [aria-expanded=true]";
const ITEMS: &str = "[role=menu] button";

/// The title of the menu that is open.
type Opened = RwSignal<Option<Text>>;

pub fn focus() {
    dom::focus(TITLES);
}

pub fn menu_bar(app: App) -> El {
    let open: Opened = RwSignal::new(None);
    let small = dom::media(SMALL_SCREEN);
    dom::listen(&window(), "focusin", move |event: Event| {
        if dom::around(&event, ".menubar").is_none() {
            open.set(None);
        }
    });
    let menus = move |&small: &bool| {
        open.set(None);
        if small {
            vec![menu(app, open, Text::Menu)]
        } else {
            MENUS.iter().map(|&(title, _)| menu(app, open, title)).collect()
        }
    };
    // The click that closes a menu must not also place a stone.
    let cover = el("div.menu-cover")
        .flag("hidden", move || open.get().is_none())
        .on_click(move || open.set(None));
    let bar = el("div.menubar")
        .role("menubar")
        .bind("aria-label", app.text(Text::Menu))
        .on("keydown", move |event: KeyboardEvent| on_key(open, &event))
        .showing(move || small.get(), menus);
    slot().child(cover).child(bar)
}

fn close(open: Opened) {
    dom::focus(OPEN_TITLE);
    open.set(None);
}

fn on_key(open: Opened, event: &KeyboardEvent) {
    let key = event.key();
    let is_open = open.get_untracked().is_some();
    let open_focused = || dom::find(".menu > :focus").map(|title| title.click());
    match key.as_str() {
        "Escape" if is_open => close(open),
        "Tab" if is_open => return close(open),
        "ArrowLeft" | "ArrowRight" => {
            close(open);
            dom::rove(TITLES, &key, ["ArrowLeft", "ArrowRight"]);
            is_open.then(open_focused);
        }
        "ArrowDown" | "ArrowUp" if !is_open => _ = open_focused(),
        _ if dom::rove(if is_open { ITEMS } else { TITLES }, &key, ["ArrowUp", "ArrowDown"]) => {}
        _ => return,
    }
    event.prevent_default();
}

fn menu(app: App, open: Opened, title: Text) -> El {
    let is_open = move || open.get() == Some(title);
    // A menu that the pointer opened in passing must not be closed by the click that follows.
    let glided = RwSignal::new(false);
    let on_click = move || {
        let stay = glided.get_untracked();
        glided.set(false);
        open.set((stay || open.get_untracked() != Some(title)).then_some(title));
    };
    let on_enter = move |event: PointerEvent| {
        let glide = event.pointer_type() == "mouse"
            && open.get_untracked().is_some_and(|other| other != title);
        glided.set(glide);
        if glide {
            open.set(Some(title));
        }
    };
    let button = el("button")
        .role("menuitem")
        .attr("aria-haspopup", "menu")
        .bind("aria-expanded", is_open)
        .on_click(on_click)
        .on("pointerenter", on_enter)
        .text(app.text(title));
    let list = slot().showing(is_open, move |is_open| is_open.then(|| list(app, open, title)));
    el("div.menu").child(button).child(list)
}

/// The single menu starts with the Game menu's commands, and leads on to each of the others.
fn list(app: App, open: Opened, title: Text) -> El {
    let (is_single, page) =
        (title == Text::Menu, RwSignal::new(if title == Text::Menu { Text::Game } else { title }));
    let is_listed = move |command: &&Command| {
        !(is_single && ON_THE_TOOLBAR.contains(command))
            && (!command.is_rare() || app.peek(|state| command.action(state).is_some()))
    };
    let link = move |selector, label: Text, to| {
        el(selector)
            .role("menuitem")
            .attr("tabindex", "-1")
            .on_click(move || page.set(to))
            .text(app.text(label))
    };
    let content = move |&page: &Text| {
        dom::after_render(|| dom::focus(ITEMS));
        let groups = MENUS.iter().filter(|(name, _)| *name == page).flat_map(|(_, groups)| *groups);
        let items = |commands: &Group| {
            commands.iter().filter(is_listed).map(|&it| item(app, open, it)).collect()
        };
        let mut groups: Vec<Vec<El>> = groups.map(items).collect();
        match page {
            _ if !is_single => {}
            Text::Game => groups.push(
                MENUS[1..].iter().map(|&(name, _)| link("button.onward", name, name)).collect(),
            ),
            _ => groups.insert(0, vec![link("button.back", Text::Back, Text::Game)]),
        }
        groups.retain(|items| !items.is_empty());
        groups.into_iter().map(|items| el("div").role("group").children(items))
    };
    el("div")
        .role("menu")
        .attr("tabindex", "0")
        .bind("aria-label", app.text(title))
        .showing(move || page.get(), content)
}

fn item(app: App, open: Opened, command: Command) -> El {
    let role = match app.peek(|state| command.checked(state)) {
        Some(_) if matches!(command, Language(_) | Look(_)) => "menuitemradio",
        Some(_) => "menuitemcheckbox",
        None => "menuitem",
    };
    command_button(app, command, "aria-checked")
        .role(role)
        .attr("tabindex", "-1")
        .on_click(move || {
            close(open);
            run(app, command);
        })
        .child(
            el(if matches!(command, Open(_)) { "span.more" } else { "span" })
                .text(app.text(command.label())),
        )
        .child(el("kbd").attr("aria-hidden", "true").words(&shortcuts::label_of(command)))
}
