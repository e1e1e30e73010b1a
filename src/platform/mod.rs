//! The browser: storage, sound, files, and what it tells us about the player.

pub mod address;
pub mod database;
pub mod dom;
pub mod files;
mod speaker;
pub mod storage;
mod worker;

use leptos::prelude::window;

pub use speaker::{Speaker, on_chance_of_sound};
pub use worker::Worker;

use crate::text::Language;

/// The first of the browser's preferred languages that the page speaks.
pub fn browser_language() -> Language {
    let preferred = window().navigator().languages();
    preferred.iter().find_map(|tag| Language::from_tag(&tag.as_string()?)).unwrap_or_default()
}

/// Returns whether the text reached the clipboard. A page on plain HTTP has none.
pub async fn copy(text: &str) -> bool {
    let clipboard = window().navigator().clipboard();
    !clipboard.is_undefined() && clipboard.write_text(text).await.is_ok()
}

/// Whether shortcuts go with ⌘ rather than Ctrl.
pub fn is_apple() -> bool {
    window()
        .navigator()
        .platform()
        .is_ok_and(|name| name.starts_with("Mac") || name.starts_with("iP"))
}

pub fn random_id() -> u32 {
    (js_sys::Math::random() * f64::from(u32::MAX)) as u32
}
