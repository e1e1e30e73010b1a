//! The browser: storage, sound, files, and what it tells us about the player.

pub mod address;
pub mod database;
pub mod dom;
pub mod files;
mod speaker;
pub mod storage;
mod worker;

use gobang_table::Millis;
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

/// The text of one of the site's files.
pub async fn fetch_text(address: &str) -> Option<String> {
    let response: web_sys::Response = window().fetch_with_str(address).await.ok()?.into();
    response.ok().then(|| response.text())?.ok()?.await.ok()?.as_string()
}

/// Whether shortcuts go with ⌘ rather than Ctrl.
pub fn is_apple() -> bool {
    window()
        .navigator()
        .platform()
        .is_ok_and(|name| name.starts_with("Mac") || name.starts_with("iP"))
}

/// Puts a save that storage has refused where `src/boot.js` finds it after a panic.
pub fn leave_for_rescue(save: Option<String>) {
    let root = leptos::prelude::document().document_element();
    root.map(|root| match save {
        Some(save) => root.set_attribute("data-unsaved", &save),
        None => root.remove_attribute("data-unsaved"),
    });
}

pub fn now() -> Millis {
    js_sys::Date::now() as Millis
}

pub fn random() -> u32 {
    (js_sys::Math::random() * f64::from(u32::MAX)) as u32
}

/// A date and time as the language writes them, in local time.
pub fn date(at: Millis, language: Language) -> String {
    let style =
        js_sys::JSON::parse(r#"{"dateStyle":"medium","timeStyle":"short"}"#).unwrap_or_default();
    js_sys::Date::new(&(at as f64).into()).to_locale_string(language.tag(), &style).into()
}

/// Whether this is a chat program's own browser, which drops downloads without a word.
pub fn blocks_downloads() -> bool {
    let agent = window().navigator().user_agent().unwrap_or_default();
    ["MicroMessenger", " QQ/", "DingTalk", "FBAN", "Instagram", " Line/"]
        .iter()
        .any(|name| agent.contains(name))
}

pub fn can_share() -> bool {
    js_sys::Reflect::has(&window().navigator(), &"share".into()).unwrap_or(false)
}

pub async fn share(address: &str) -> Option<()> {
    let data = web_sys::ShareData::new();
    data.set_url(address);
    window().navigator().share_with_data(&data).await.ok().map(drop)
}
