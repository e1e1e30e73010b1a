//! The browser's local and session storage.

use gloo_storage::{LocalStorage, SessionStorage, Storage as _};
use gobang_library::stored::HOME;
use leptos::prelude::{document, window};
use web_sys::{Event, Storage};

use super::Doing;
use super::dom::listen;
use crate::storage::{Backend, Tab};

const GAME_OF_TAB: &str = "gobang.tab";

/// `None` where the browser blocks storage.
struct Local(Option<Storage>);

pub fn open() -> Box<dyn Backend> {
    // gloo-storage throws where storage is blocked, so ask the window first.
    Box::new(Local(
        matches!(window().local_storage().doing("opening local storage"), Ok(Some(_)))
            .then(LocalStorage::raw),
    ))
}

impl Backend for Local {
    fn get(&self, key: &str) -> Option<String> {
        // A failed read would pass for an absent value, so it gets a second try.
        (0..2).find_map(|_| self.0.as_ref()?.get_item(key).doing("reading local storage").ok())?
    }

    fn set(&self, key: &str, value: &str) -> bool {
        self.0.as_ref().is_some_and(|storage| {
            storage.set_item(key, value).doing("writing to local storage").is_ok()
        })
    }

    fn remove(&self, key: &str) {
        if let Some(storage) = &self.0 {
            _ = storage.remove_item(key).doing("writing to local storage");
        }
    }

    fn keys(&self) -> Vec<String> {
        let Some(storage) = &self.0 else { return Vec::new() };
        (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?).collect()
    }
}

fn session() -> Option<Storage> {
    matches!(window().session_storage(), Ok(Some(_))).then(SessionStorage::raw)
}

/// Where this tab was before it was reloaded.
pub fn tab() -> Tab {
    let read = |key| session()?.get_item(key).doing("reading session storage").ok()?;
    Tab {
        game: read(GAME_OF_TAB).and_then(|text| text.parse().ok()),
        home: read(HOME).and_then(|text| text.parse().ok()),
    }
}

pub fn remember(tab: Tab) {
    let values = [
        (GAME_OF_TAB, tab.game.map(|it| it.to_string())),
        (HOME, tab.home.map(|it| it.to_string())),
    ];
    for (key, value) in values {
        if let Some((storage, value)) = session().zip(value) {
            _ = storage.set_item(key, &value).doing("writing to session storage");
        }
    }
}

/// Calls `handler` when another tab has written, or may have while this one was frozen.
pub fn on_change_elsewhere(handler: impl Fn() + Copy + 'static) {
    listen(&window(), "storage", move |_: Event| handler());
    for name in ["pageshow", "visibilitychange"] {
        // A page also turns hidden as it closes, when nobody would see what it found.
        listen(&window(), name, move |_: Event| _ = (!document().hidden()).then(handler));
    }
}
