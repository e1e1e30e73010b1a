//! Plain elements, bound to Leptos's signals.
//!
//! Every `view!` has a type of its own, and the compiler emits rendering code for each. The board
//! is written that way. For the many menus, buttons and dialogs round it, this builder does the
//! same work with one copy of the code, which is what keeps the download within its budget.

use leptos::prelude::*;
use wasm_bindgen::closure::Closure;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, Event};

/// An element being built. Its bindings and listeners last as long as the current reactive owner.
#[derive(Clone)]
pub struct El(Element);

/// An element from a tag and its classes, such as `button.primary`.
pub fn el(selector: &str) -> El {
    let (tag, classes) = selector.split_once('.').unwrap_or((selector, ""));
    let element = El(document().create_element(tag).expect("tags are written in the source"));
    if classes.is_empty() { element } else { element.attr("class", &classes.replace('.', " ")) }
}

/// A place in the layout for [`El::showing`], with no box of its own.
pub fn slot() -> El {
    el("div.slot")
}

fn keep(value: Box<dyn std::any::Any>) {
    StoredValue::new_local(value);
}

/// Runs `work` now, and again whenever a signal that it read changes.
pub fn watch(work: impl FnMut() + 'static) {
    fn boxed(mut work: Box<dyn FnMut()>) {
        keep(Box::new(RenderEffect::new(move |_| work())));
    }
    boxed(Box::new(work));
}

/// Calls `then` with `value()` now, and again whenever that changes. What `then` builds is
/// disposed of at the next change, and what it reads is not followed.
pub fn on_change<T: PartialEq + 'static>(
    value: impl Fn() -> T + 'static,
    then: impl Fn(&T) + 'static,
) {
    let owner = Owner::new();
    let mut last = None;
    watch(move || {
        let value = value();
        if last.as_ref() != Some(&value) {
            afresh(&owner, &|| then(&value));
            last = Some(value);
        }
    });
}

fn afresh(owner: &Owner, work: &dyn Fn()) {
    owner.with_cleanup(|| untrack(work));
}

/// What an attribute can be bound to. `None` leaves the attribute out.
pub trait Value {
    fn text(self) -> Option<String>;
}

impl Value for String {
    fn text(self) -> Option<String> {
        Some(self)
    }
}

impl Value for &str {
    fn text(self) -> Option<String> {
        Some(self.into())
    }
}

/// ARIA's states are the words `true` and `false`.
impl Value for bool {
    fn text(self) -> Option<String> {
        Some(if self { "true" } else { "false" }.into())
    }
}

impl<T: Value> Value for Option<T> {
    fn text(self) -> Option<String> {
        self?.text()
    }
}

type Source = Box<dyn Fn() -> Option<String>>;
type Sink = Box<dyn Fn(Option<&str>)>;

fn follow(source: Source, apply: Sink) {
    let mut last = None;
    watch(move || {
        let value = source();
        if value != last {
            apply(value.as_deref());
            last = value;
        }
    });
}

struct Listener(Element, &'static str, Closure<dyn Fn(Event)>);

impl Drop for Listener {
    fn drop(&mut self) {
        _ = self.0.remove_event_listener_with_callback(self.1, self.2.as_ref().unchecked_ref());
    }
}

impl El {
    pub fn element<T: JsCast>(&self) -> &T {
        self.0.unchecked_ref()
    }

    pub fn attr(self, name: &str, value: &str) -> Self {
        _ = self.0.set_attribute(name, value);
        self
    }

    /// Sets an attribute, or removes it.
    pub fn set(&self, name: &str, value: Option<&str>) {
        match value {
            Some(value) => _ = self.0.set_attribute(name, value),
            None => _ = self.0.remove_attribute(name),
        }
    }

    /// The first element inside this one that matches.
    pub fn find(&self, selector: &str) -> Option<Self> {
        self.0.query_selector(selector).ok()?.map(Self)
    }

    pub fn role(self, role: &str) -> Self {
        self.attr("role", role)
    }

    /// An attribute that follows signals.
    pub fn bind<V: Value>(self, name: &'static str, value: impl Fn() -> V + 'static) -> Self {
        self.bind_boxed(name, Box::new(move || value().text()))
    }

    fn bind_boxed(self, name: &'static str, source: Source) -> Self {
        let element = self.clone();
        follow(source, Box::new(move |value| element.set(name, value)));
        self
    }

    /// A boolean property, such as `hidden` or `checked`, that follows signals.
    pub fn flag(self, name: &'static str, value: impl Fn() -> bool + 'static) -> Self {
        self.property(name, Box::new(move || JsValue::from_bool(value())))
    }

    /// A field's content, following signals.
    pub fn value(self, value: impl Fn() -> String + 'static) -> Self {
        self.property("value", Box::new(move || value().into()))
    }

    fn property(self, name: &'static str, value: Box<dyn Fn() -> JsValue>) -> Self {
        let (element, name) = (self.0.clone(), JsValue::from(name));
        watch(move || {
            // Setting a field to what it holds would still disturb the caret, and Chinese input.
            let value = value();
            if js_sys::Reflect::get(&element, &name).as_ref() != Ok(&value) {
                _ = js_sys::Reflect::set(&element, &name, &value);
            }
        });
        self
    }

    /// Appends text that follows signals. It is never read as markup.
    pub fn text<V: Value>(self, value: impl Fn() -> V + 'static) -> Self {
        self.text_boxed(Box::new(move || value().text()))
    }

    fn text_boxed(self, source: Source) -> Self {
        let node = document().create_text_node("");
        _ = self.0.append_child(&node);
        follow(source, Box::new(move |text| node.set_node_value(text)));
        self
    }

    /// Appends text that never changes.
    pub fn words(self, words: &str) -> Self {
        _ = self.0.append_child(&document().create_text_node(words));
        self
    }

    /// Fills the element with a picture. The markup must be ours, and hold no text of a user's.
    pub fn drawing(self, markup: &str) -> Self {
        self.0.set_inner_html(markup);
        self
    }

    pub fn child(self, child: El) -> Self {
        _ = self.0.append_child(&child.0);
        self
    }

    pub fn children(self, children: impl IntoIterator<Item = El>) -> Self {
        children.into_iter().fold(self, Self::child)
    }

    /// Appends a Leptos view.
    pub fn view(self, view: impl Render<State: 'static>) -> Self {
        let mut built = view.build();
        built.mount(&self.0, None);
        keep(Box::new(built));
        self
    }

    /// Fills the element from `value()`, and afresh whenever that changes.
    pub fn showing<T: PartialEq + 'static, C: IntoIterator<Item = El>>(
        self,
        value: impl Fn() -> T + 'static,
        content: impl Fn(&T) -> C + 'static,
    ) -> Self {
        let parent = self.clone();
        on_change(value, move |value| _ = parent.clone().drawing("").children(content(value)));
        self
    }

    /// Keeps a child for each of `items()`. Those before the first difference are left as they are,
    /// so a list that grows by one costs one element. The children must bind nothing.
    pub fn list<T: PartialEq + 'static>(
        self,
        items: impl Fn() -> Vec<T> + 'static,
        child: impl Fn(usize, &T) -> El + 'static,
    ) -> Self {
        let (parent, mut shown) = (self.0.clone(), Vec::new());
        watch(move || {
            let items = items();
            let same = items.iter().zip(&shown).take_while(|(new, old)| new == old).count();
            for _ in same..shown.len() {
                parent.last_element_child().inspect(|last| last.remove());
            }
            for (index, item) in items.iter().enumerate().skip(same) {
                _ = parent.append_child(&child(index, item).0);
            }
            shown = items;
        });
        self
    }

    pub fn on<E: JsCast>(self, name: &'static str, handler: impl Fn(E) + 'static) -> Self {
        self.on_boxed(name, Box::new(move |event| handler(event.unchecked_into())))
    }

    fn on_boxed(self, name: &'static str, handler: Box<dyn Fn(Event)>) -> Self {
        let handler = Closure::wrap(handler);
        _ = self.0.add_event_listener_with_callback(name, handler.as_ref().unchecked_ref());
        keep(Box::new(Listener(self.0.clone(), name, handler)));
        self
    }

    pub fn on_click(self, handler: impl Fn() + 'static) -> Self {
        self.on("click", move |_: Event| handler())
    }

    /// Calls `handler` with a field's content whenever the player changes it.
    pub fn on_input(self, handler: impl Fn(String) + 'static) -> Self {
        self.on("input", move |event: Event| handler(event_target_value(&event)))
    }
}
