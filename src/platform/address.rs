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

/// The page's address with this fragment, and without the query, which is the sender's own.
pub fn link(fragment: &str) -> String {
    let page = current().map(|address| address.origin() + &address.pathname());
    format!("{}#{fragment}", page.unwrap_or_default())
}
