//! The part of the page that is not needed to play: dialogs, files, links, the history, the computer
//! and the coach.
//!
//! `./run build` moves all code that is reached only through [`Depth`] to a file of its own, which
//! is fetched once the board is playable. Other builds have it at once.

use leptos::prelude::*;
use wasm_split_helpers::SplitLoaderError;
use web_sys::{Blob, Event};

use super::App;
use crate::components::{self, Part};
use crate::platform::dom;
use crate::state::{Action, Effect, Notice};
use crate::ui::El;

/// If the player has not stirred by then, it is fetched anyway.
const IDLE_MILLISECONDS: i32 = 3000;

pub struct Depth {
    pub perform: fn(App, Effect),
    pub import_file: fn(App, Blob),
    pub import_text: fn(App, &str),
    pub follow_link: fn(App, &str),
    pub draw: fn(App, Part) -> El,
}

/// Work that waits for [`Depth`] to arrive.
pub type Errand = Box<dyn FnOnce(&Depth)>;

#[cfg_attr(split, wasm_split_helpers::wasm_split(depth, fallible))]
fn load() -> Result<&'static Depth, SplitLoaderError> {
    Ok(&Depth {
        perform: App::perform_in_depth,
        import_file: App::import_file,
        import_text: App::import_text,
        follow_link: App::follow_link,
        draw: components::draw,
    })
}

impl App {
    /// Does `errand` now, or as soon as it can be done. Errands keep their order.
    pub fn with_depth(self, errand: impl FnOnce(&Depth) + 'static) {
        self.errands.write_value().push(Box::new(errand));
        self.fetch_depth();
    }

    /// `None` until it has arrived.
    pub fn depth(self) -> Option<&'static Depth> {
        self.depth.get()
    }

    pub(super) fn fetch_depth_soon(self) {
        for name in ["pointerdown", "keydown"] {
            dom::listen(&window(), name, move |_: Event| self.fetch_depth());
        }
        dom::after_milliseconds(IDLE_MILLISECONDS, move || self.fetch_depth());
    }

    fn fetch_depth(self) {
        let run_errands = move |depth: Option<&Depth>| {
            let errands = std::mem::take(&mut *self.errands.write_value());
            match depth {
                Some(depth) => errands.into_iter().for_each(|errand| errand(depth)),
                None if errands.is_empty() => {}
                None => {
                    self.send(Action::CloseDialog);
                    self.send(Action::Notify(Notice::WorkerFailed));
                }
            }
        };
        match self.depth.get_untracked() {
            Some(depth) => run_errands(Some(depth)),
            None => dom::spawn(async move {
                let depth = load();
                #[cfg(split)]
                let depth = depth.await;
                run_errands(depth.ok().inspect(|&depth| self.depth.set(Some(depth))));
                Some(())
            }),
        }
    }
}
