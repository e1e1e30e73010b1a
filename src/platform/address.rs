//! The page's address: its `?lang=`, and the game in its fragment.

use gobang_i18n::Language;
use leptos::prelude::{document, window};
use wasm_bindgen::JsValue;
use web_sys::Url;

use super::Doing;

const LANGUAGE: &str = "lang";

fn current() -> Option<Url> {
    document().url().and_then(|url| Url::new(&url)).doing("reading the address").ok()
}

fn replace(address: &Url) {
    let replace = |history: web_sys::History| {
        history.replace_state_with_url(&JsValue::NULL, "", Some(&address.href()))
    };
    _ = window().history().and_then(replace).doing("changing the address");
}

/// The language that `?lang=` asks for.
pub fn language() -> Option<Language> {
    Language::from_tag(&current()?.search_params().get(LANGUAGE)?)
}

pub fn forget_language() {
    if let Some(address) = current() {
        address.search_params().delete(LANGUAGE);
        replace(&address);
    }
}

pub fn fragment() -> Option<String> {
    Some(current()?.hash().strip_prefix('#')?.to_owned())
}

/// Takes this fragment out of the address, so that a reload does not open it again.
pub fn forget_fragment(opened: &str) {
    if let Some(address) = current().filter(|_| fragment().is_some_and(|it| it == opened)) {
        address.set_hash("");
        replace(&address);
    }
}

/// Puts a fragment in the address, for a reload, without opening it.
pub fn set_fragment(fragment: &str) {
    if let Some(address) = current() {
        address.set_hash(fragment);
        replace(&address);
    }
}

/// The page's address without the query, which is the sender's own.
pub fn page() -> String {
    current().map(|address| address.origin() + &address.pathname()).unwrap_or_default()
}

/// That address, with this fragment.
pub fn link(fragment: &str) -> String {
    format!("{}#{fragment}", page())
}

/// Whether the address means another machine on each computer.
pub fn is_local() -> bool {
    let host = current().map(|address| address.hostname()).unwrap_or_default();
    host.ends_with("localhost") || host.starts_with("127.") || host == "[::1]" || host == "0.0.0.0"
}
