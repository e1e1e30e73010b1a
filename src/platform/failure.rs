//! A call to the browser that did not work.

use js_sys::Reflect;
use wasm_bindgen::JsValue;

/// Making one writes its cause to the console, so no failure goes unseen, whatever becomes of it.
#[derive(Clone, Debug)]
pub struct Failure {
    /// In the browser's words, for where the player has to be told.
    pub cause: String,
}

pub type Result<T> = std::result::Result<T, Failure>;

impl Failure {
    pub fn new(doing: &str, cause: &JsValue) -> Self {
        web_sys::console::warn_2(&format!("Gobang: {doing}").into(), cause);
        let field = |name: &str| {
            Reflect::get(cause, &name.into()).ok()?.as_string().filter(|it| !it.is_empty())
        };
        let cause = cause.as_string().or_else(|| field("message")).or_else(|| field("name"));
        Self { cause: cause.unwrap_or_default() }
    }
}

pub trait Doing<T> {
    /// Says what was being done, should this be an error.
    fn doing(self, what: &str) -> Result<T>;
}

impl<T> Doing<T> for std::result::Result<T, JsValue> {
    fn doing(self, what: &str) -> Result<T> {
        self.map_err(|cause| Failure::new(what, &cause))
    }
}
