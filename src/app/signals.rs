//! From the state to signals: each holds one part of it, and changes only when that part does.

use leptos::prelude::*;

use super::App;
use crate::platform::dom;
use crate::state::State;

/// Brings a signal up to date. Returns whether it changed, or `None` if its component is gone.
type Follower = Box<dyn Fn(&State) -> Option<bool>>;

#[derive(Default)]
pub struct Followers {
    /// In the order of their making, so a component's come before its children's.
    all: Vec<Follower>,
    /// The first that may be out of date.
    next: Option<usize>,
}

impl App {
    /// A signal with one part of the state.
    pub fn follow<T>(self, part: impl Fn(&State) -> T + 'static) -> RwSignal<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        self.follow_boxed(Box::new(part))
    }

    #[inline(never)]
    fn follow_boxed<T>(self, part: Box<dyn Fn(&State) -> T>) -> RwSignal<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        let signal = RwSignal::new(self.peek(&part));
        self.followers.write_value().all.push(Box::new(move |state| {
            signal.try_maybe_update(|old| {
                let new = part(state);
                let is_change = *old != new;
                *old = new;
                (is_change, is_change)
            })
        }));
        signal
    }

    /// Has the signals follow a change of the state, before the next paint.
    pub(super) fn publish(self) {
        if self.followers.write_value().next.replace(0).is_none() {
            dom::spawn(async move { self.publish_next() });
        }
    }

    /// Changes one signal, and lets its effects run before the next. Changed all at once, a signal
    /// could wake a component that an earlier one is about to take off the page.
    fn publish_next(self) {
        let (state, followers) = (self.state.read_value(), &mut *self.followers.write_value());
        let mut place = followers.next.take().unwrap_or(0);
        while let Some(follower) = followers.all.get(place) {
            match follower(&state) {
                None => drop(followers.all.remove(place)),
                Some(false) => place += 1,
                Some(true) => {
                    followers.next = Some(place + 1);
                    return dom::spawn(async move { self.publish_next() });
                }
            }
        }
    }
}

/// Calls `then` with a signal's value, now and whenever it changes. The timers and values that
/// `then` makes are cancelled at the next change.
pub fn on_change<T: Copy + Send + Sync + 'static>(signal: RwSignal<T>, then: impl Fn(T) + 'static) {
    effect(move || {
        let value = signal.get();
        untrack(|| then(value));
    });
}

/// A Leptos effect. Boxed, so that all effects share one copy of its code.
pub fn effect(work: impl FnMut() + 'static) {
    fn boxed(mut work: Box<dyn FnMut()>) {
        leptos::prelude::Effect::new(move |_: Option<()>| work());
    }
    boxed(Box::new(work));
}
