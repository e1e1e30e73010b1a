//! The language in use. Only its catalogue is fetched.

use std::ops::Deref;
use std::sync::Arc;

use gobang_i18n::{Catalogue, Key, Language, Text};
use leptos::prelude::*;
use leptos::reactive::graph::Observer;

use super::work::worker_failed;
use super::{App, on_change};
use crate::platform::{self, dom};
use crate::state::State;

const RETRY_MILLISECONDS: u32 = 3000;

/// Words that a view keeps up to date.
type Words = Arc<dyn Fn() -> String + Send + Sync>;

/// The phrases that have come, and the texts that show them.
#[derive(Default)]
pub struct Phrases {
    catalogue: Option<Catalogue>,
    is_whole: bool,
    /// One for each text, which takes it along when it goes. A signal that they all shared would keep
    /// every dead text on its list, and Leptos takes one off in time that grows with the list.
    readers: Vec<Trigger>,
}

impl Phrases {
    fn add_reader(&mut self, reader: Trigger) {
        if self.readers.len() == self.readers.capacity() {
            self.readers.retain(|reader| !reader.is_disposed());
            self.readers.reserve(self.readers.len());
        }
        self.readers.push(reader);
    }
}

impl App {
    pub(super) fn drive_language(self) {
        on_change(self.follow(State::language), move |wanted| {
            self.fetch_words(wanted, wanted, false)
        });
    }

    /// The phrases of the first screen come first, and then all of them. A page that cannot get
    /// the wanted language, as when it is offline, starts in English.
    fn fetch_words(self, wanted: Language, language: Language, is_whole: bool) {
        dom::spawn(async move {
            match platform::catalogue(language, is_whole).await {
                _ if self.peek(State::language) != wanted => {}
                Ok(catalogue) => {
                    platform::set_title(&catalogue.say(&Key::Title.into()), language);
                    let phrases =
                        Phrases { catalogue: Some(catalogue), is_whole, readers: Vec::new() };
                    let before = std::mem::replace(&mut *self.phrases.write_value(), phrases);
                    before.readers.iter().for_each(Trigger::notify);
                    (!is_whole).then(|| self.fetch_words(wanted, language, true));
                }
                Err(_) if is_whole => {
                    dom::after_milliseconds(RETRY_MILLISECONDS, move || {
                        self.fetch_words(wanted, language, true)
                    });
                }
                Err(failure) if self.has_words() => self.notify(worker_failed(failure)),
                Err(_) if language == Language::English => dom::announce("gobang-failed"),
                Err(_) => self.fetch_words(wanted, Language::English, false),
            }
        });
    }

    /// In a reactive context, this follows the phrases.
    fn phrases(self) -> impl Deref<Target = Phrases> {
        if Observer::get().is_some() {
            let reader = Trigger::new();
            reader.track();
            self.phrases.write_value().add_reader(reader);
        }
        self.phrases.read_value()
    }

    /// Whether a catalogue has arrived.
    pub fn has_words(self) -> bool {
        self.phrases().catalogue.is_some()
    }

    /// The language that the page is speaking.
    pub fn language(self) -> Language {
        self.phrases().catalogue.as_ref().map(Catalogue::language).unwrap_or_default()
    }

    /// A text in that language, or nothing until its phrases have come.
    pub fn say(self, text: &Text) -> String {
        let phrases = self.phrases();
        let said = phrases.catalogue.as_ref().map(|catalogue| catalogue.try_say(text));
        let said = said.filter(|said| said.is_ok() || phrases.is_whole);
        said.unwrap_or(Ok(String::new())).unwrap_or_else(|best| {
            web_sys::console::error_2(
                &"Gobang: a phrase is incomplete".into(),
                &best.as_str().into(),
            );
            best
        })
    }

    /// A text for a view, which follows the language.
    pub fn text(self, text: impl Into<Text>) -> Words {
        self.fixed_text(text.into())
    }

    fn fixed_text(self, text: Text) -> Words {
        Arc::new(move || self.say(&text))
    }

    /// A text for a view, which follows the state and the language.
    pub fn follow_text(self, text: impl Fn(&State) -> Text + 'static) -> Words {
        self.changing_text(self.follow(text))
    }

    fn changing_text(self, text: RwSignal<Text>) -> Words {
        Arc::new(move || self.say(&text.read()))
    }
}
