//! A double click is one click, unless both fall on the same control. A held Enter is one press.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent, MouseEvent};

use crate::platform::dom;

/// The button, label, row or board that a click is on.
fn control(event: &MouseEvent) -> Option<Element> {
    let is_control = |element: &Element| {
        matches!(&*element.tag_name(), "BUTTON" | "LABEL" | "LI")
            || element.get_attribute("role").is_some_and(|role| role == "grid")
    };
    let target = event.target()?.dyn_into::<Element>().ok();
    std::iter::successors(target, |element| element.parent_element()).find(is_control)
}

/// A first click may close a menu or a dialog, or move a row. The second must not reach what that
/// has uncovered. The browser counts the clicks, so quick play is never held up.
pub fn listen() {
    let first = StoredValue::new_local(None);
    dom::intercept(&window(), "click", move |event: MouseEvent| match event.detail() {
        1 => first.set_value(control(&event)),
        2.. if *first.read_value() != control(&event) => {
            event.stop_propagation();
            event.prevent_default();
        }
        _ => {}
    });
    dom::intercept(&window(), "keydown", |event: KeyboardEvent| {
        let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
        let repeats =
            |it: Element| it.tag_name() == "TEXTAREA" || it.get_attribute("data-repeats").is_some();
        if event.repeat() && event.key() == "Enter" && !target.is_some_and(repeats) {
            event.stop_propagation();
            event.prevent_default();
        }
    });
}
