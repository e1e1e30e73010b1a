//! The browser: storage, sound, files, and what it tells us about the player.

pub mod dom;
pub mod files;
mod speaker;
pub mod storage;

use leptos::prelude::{document, window};
use wasm_bindgen::JsValue;
use web_sys::Url;

pub use speaker::{Speaker, on_chance_of_sound};

use crate::text::Language;

const LANGUAGE_PARAMETER: &str = "lang";

/// The first of the browser's preferred languages that the page speaks.
pub fn browser_language() -> Language {
    let preferred = window().navigator().languages();
    preferred.iter().find_map(|tag| Language::from_tag(&tag.as_string()?)).unwrap_or_default()
}

fn address() -> Option<Url> {
    Url::new(&document().url().ok()?).ok()
}

/// The language that `?lang=` asks for.
pub fn address_language() -> Option<Language> {
    Language::from_tag(&address()?.search_params().get(LANGUAGE_PARAMETER)?)
}

pub fn forget_address_language() {
    if let (Some(address), Ok(history)) = (address(), window().history()) {
        address.search_params().delete(LANGUAGE_PARAMETER);
        _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&address.href()));
    }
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
