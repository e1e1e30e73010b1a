//! Events, timers and tasks.

use std::pin::Pin;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{Event, EventTarget};

use super::Doing;

/// Listens for as long as the page lives.
pub fn listen<E: JsCast>(target: &EventTarget, name: &str, handler: impl Fn(E) + 'static) {
    listen_boxed(target, name, false, Box::new(move |event| handler(event.unchecked_into())));
}

/// As [`listen`], but hears of an event before its target does.
pub fn intercept<E: JsCast>(target: &EventTarget, name: &str, handler: impl Fn(E) + 'static) {
    listen_boxed(target, name, true, Box::new(move |event| handler(event.unchecked_into())));
}

fn listen_boxed(target: &EventTarget, name: &str, captures: bool, handler: Box<dyn Fn(Event)>) {
    let handler = Closure::wrap(handler).into_js_value();
    _ = target
        .add_event_listener_with_callback_and_bool(name, handler.unchecked_ref(), captures)
        .doing("listening");
}

/// Tells the scripts round the page, `boot.js` and `register.js`, of something.
pub fn announce(name: &str) {
    _ = Event::new(name).and_then(|event| window().dispatch_event(&event)).doing(name);
}

pub fn after_milliseconds(delay: u32, work: impl FnOnce() + 'static) {
    fn boxed(delay: u32, work: Box<dyn FnOnce()>) {
        let (work, delay) = (Closure::once_into_js(work), delay.try_into().unwrap_or(i32::MAX));
        let timer = window()
            .set_timeout_with_callback_and_timeout_and_arguments_0(work.unchecked_ref(), delay);
        _ = timer.doing("setting a timer");
    }
    boxed(delay, Box::new(work));
}

/// As [`after_milliseconds`], unless the current reactive owner has been cleaned up by then.
pub fn after_milliseconds_if_wanted(delay: u32, work: impl FnOnce() + 'static) {
    let wanted = StoredValue::new(());
    after_milliseconds(delay, move || _ = wanted.try_get_value().map(|()| work()));
}

/// Whether a media query matches, now and as it changes.
pub fn media(query: &str) -> RwSignal<bool> {
    let matches = RwSignal::new(false);
    if let Ok(Some(list)) = window().match_media(query).doing("asking about the screen") {
        matches.set(list.matches());
        listen(&list.clone(), "change", move |_: Event| matches.set(list.matches()));
    }
    matches
}

/// Runs a future to its end. Boxed, so that all futures share one copy of the executor's code.
pub fn spawn(work: impl Future<Output = ()> + 'static) {
    fn boxed(work: Pin<Box<dyn Future<Output = ()>>>) {
        leptos::task::spawn_local(work);
    }
    boxed(Box::pin(work));
}
