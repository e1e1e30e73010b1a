//! Moving the keyboard's focus from one component to another.

use leptos::html::{Button, Div};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, Node};

use crate::app::effect;

/// The places that any component can send the focus to.
#[derive(Clone, Copy, Default)]
pub struct Focus {
    /// The board takes the focus at the point where it was last.
    pub board: Request,
    /// The move list's first button.
    pub moves: Request,
    /// The first menu's title.
    pub menu: NodeRef<Button>,
}

/// A wish for the focus. It waits for its component, which may be about to be drawn anew.
#[derive(Clone, Copy, Default)]
pub struct Request(RwSignal<bool>);

impl Request {
    pub fn notify(self) {
        self.0.set(true);
    }

    /// Whether the focus is wanted. An effect that asks runs again at each new wish.
    pub fn take(self) -> bool {
        self.0.track();
        std::mem::take(&mut self.0.write_untracked())
    }
}

pub fn use_focus() -> Focus {
    expect_context()
}

/// Focuses an element, which may be SVG.
pub fn focus(element: &Element) {
    _ = element.unchecked_ref::<HtmlElement>().focus();
}

pub fn has_focus(element: &Element) -> bool {
    element.contains(document().active_element().as_deref())
}

/// Gives the focus to the board if it is inside this element when that goes.
pub fn return_to_board(from: NodeRef<Div>) {
    let board = use_focus().board;
    on_cleanup(move || {
        if from.try_get_untracked().flatten().is_some_and(|element| has_focus(&element)) {
            board.notify();
        }
    });
}

/// Gives the focus to this element once it is on the page, unless the player is typing or in a menu.
pub fn take_when_shown(target: NodeRef<Div>) {
    let is_in_use = |active: Element| {
        let has = |name, start| active.get_attribute(name).is_some_and(|it| it.starts_with(start));
        is_typing_in(&active)
            || has("aria-expanded", "true")
            || has("role", "menu") && has("tabindex", "-1")
    };
    effect(move || {
        if let Some(element) =
            target.get().filter(|_| !document().active_element().is_some_and(is_in_use))
        {
            focus(&element);
        }
    });
}

/// Whether an event's target, or another element, lies inside a container.
pub fn is_inside(target: Option<web_sys::EventTarget>, container: NodeRef<Div>) -> bool {
    let node = target.as_ref().and_then(JsCast::dyn_ref::<Node>);
    container.get_untracked().is_some_and(|container| container.contains(node))
}

/// Whether an event belongs to a field that the player is typing in.
pub fn is_typing(event: &Event) -> bool {
    event.target().is_some_and(|target| target.dyn_ref().is_some_and(is_typing_in))
}

/// Whether it belongs to a radio button, a slider or another field, whose arrow keys are its own.
pub fn is_in_field(event: &Event) -> bool {
    event
        .target()
        .is_some_and(|it| it.dyn_ref::<Element>().is_some_and(|it| it.tag_name() == "INPUT"))
}

fn is_typing_in(field: &Element) -> bool {
    matches!(&*field.tag_name(), "TEXTAREA" | "SELECT")
        || field.get_attribute("type").is_some_and(|it| it == "text")
}

/// Moves the focus among some buttons, as Home, End, and the `[previous, next]` keys ask. Returns
/// the place of the one that it went to, if `key` was one of them.
pub fn rove(buttons: &[NodeRef<Button>], key: &str, [previous, next]: [&str; 2]) -> Option<usize> {
    let last = buttons.len().checked_sub(1)?;
    let at = buttons.iter().position(|it| it.get_untracked().is_some_and(|it| has_focus(&it)));
    let to = match key {
        "Home" => 0,
        "End" => last,
        _ if key == next => at.filter(|&at| at < last).map_or(0, |at| at + 1),
        _ if key == previous => at.and_then(|at| at.checked_sub(1)).unwrap_or(last),
        _ => return None,
    };
    buttons[to].get_untracked().inspect(|button| focus(button));
    Some(to)
}
