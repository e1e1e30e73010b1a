//! Small helpers over the DOM.

use leptos::prelude::*;
use wasm_bindgen::closure::Closure;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, Event, EventTarget, HtmlElement};

/// Listens for as long as the page lives.
pub fn listen<E: JsCast>(target: &EventTarget, name: &str, handler: impl Fn(E) + 'static) {
    listen_boxed(target, name, Box::new(move |event| handler(event.unchecked_into())));
}

fn listen_boxed(target: &EventTarget, name: &str, handler: Box<dyn Fn(Event)>) {
    let handler = Closure::wrap(handler).into_js_value();
    _ = target.add_event_listener_with_callback(name, handler.unchecked_ref());
}

/// The first element that matches. SVG elements come as `HtmlElement` too, for their `focus`.
pub fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok().flatten().map(JsCast::unchecked_into)
}

pub fn focus(selector: &str) {
    if let Some(element) = find(selector) {
        _ = element.focus();
    }
}

/// Runs `work` once the page shows the latest change of state.
pub fn after_render(work: impl FnOnce() + 'static) {
    _ = window().request_animation_frame(callback(Box::new(work)).unchecked_ref());
}

pub fn after_milliseconds(delay: i32, work: impl FnOnce() + 'static) {
    _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(
        callback(Box::new(work)).unchecked_ref(),
        delay,
    );
}

/// As [`after_milliseconds`], unless the current reactive owner has been cleaned up by then.
pub fn after_milliseconds_if_wanted(delay: i32, work: impl FnOnce() + 'static) {
    let wanted = StoredValue::new(());
    after_milliseconds(delay, move || _ = wanted.try_get_value().map(|()| work()));
}

fn callback(work: Box<dyn FnOnce()>) -> JsValue {
    Closure::once_into_js(work)
}

/// The nearest element around an event's target that matches.
pub fn around(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

/// Moves the focus among the elements that match, as Home, End, and the `[previous, next]` keys ask.
/// Returns whether `key` was one of them.
pub fn rove(selector: &str, key: &str, [previous, next]: [&str; 2]) -> bool {
    let Ok(items) = document().query_selector_all(selector) else { return false };
    let Some(last) = items.length().checked_sub(1) else { return false };
    let active = document().active_element().map(Into::into);
    let at = (0..=last).find(|&index| items.get(index) == active);
    let to = match key {
        "Home" => 0,
        "End" => last,
        _ if key == next => at.filter(|&at| at < last).map_or(0, |at| at + 1),
        _ if key == previous => at.and_then(|at| at.checked_sub(1)).unwrap_or(last),
        _ => return false,
    };
    items.get(to).is_some_and(|item| item.unchecked_into::<HtmlElement>().focus().is_ok())
}

/// Whether a media query matches, now and as it changes.
pub fn media(query: &str) -> RwSignal<bool> {
    let matches = RwSignal::new(false);
    if let Ok(Some(list)) = window().match_media(query) {
        matches.set(list.matches());
        listen(&list.clone(), "change", move |_: Event| matches.set(list.matches()));
    }
    matches
}

/// Whether an event belongs to a field that the player is typing in.
pub fn is_typing(event: &Event) -> bool {
    around(event, "textarea, select, [type=text]").is_some()
}

/// Runs a future to its end. Boxed, so that all futures share one copy of the executor's code.
pub fn spawn(work: impl Future<Output = Option<()>> + 'static) {
    fn boxed(work: std::pin::Pin<Box<dyn Future<Output = Option<()>>>>) {
        leptos::task::spawn_local(async move { _ = work.await });
    }
    boxed(Box::pin(work));
}
