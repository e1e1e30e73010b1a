//! The loop that runs the page: an action changes the state, and its effects are carried out.

use gobang_record::save;
use leptos::prelude::*;

use crate::platform::{self, Speaker, files};
use crate::state::{Action, Effect, State};
use crate::storage::Library;
use crate::text::{Language, Text};
use crate::ui;

/// What every component holds: a way to read the state, and a way to send it actions.
#[derive(Clone, Copy)]
pub struct App {
    state: RwSignal<State>,
    language: Memo<Language>,
    library: StoredValue<Library, LocalStorage>,
    speaker: StoredValue<Speaker, LocalStorage>,
}

impl App {
    /// Restores what was stored, and starts listening to the browser.
    pub fn start() -> Self {
        let mut library = Library::new(platform::storage::open(), platform::random_id);
        let mut state = State::new(platform::browser_language());
        for action in library.restore(platform::storage::game_of_tab()) {
            state.apply(action);
        }
        state.language_of_address = platform::address_language();

        let state = RwSignal::new(state);
        let app = Self {
            state,
            language: Memo::new(move |_| state.with(State::language)),
            library: StoredValue::new_local(library),
            speaker: StoredValue::new_local(Speaker::new()),
        };
        app.remember_tab();
        platform::storage::on_change_elsewhere(move || app.with_library(&Library::catch_up));
        platform::on_chance_of_sound(move || app.tune_speaker());
        ui::on_change(move || app.read(|state| state.settings.sound), move |_| app.tune_speaker());
        app
    }

    /// Reads the state, and in a reactive context follows it.
    pub fn read<T>(self, part: impl FnOnce(&State) -> T) -> T {
        part(&self.state.read())
    }

    /// Reads the state without following it.
    pub fn peek<T>(self, part: impl FnOnce(&State) -> T) -> T {
        part(&self.state.read_untracked())
    }

    pub fn language(self) -> Language {
        self.language.get()
    }

    /// A phrase that follows the language.
    pub fn text(self, text: Text) -> impl Fn() -> &'static str + Copy + Send + Sync {
        move || text.get(self.language())
    }

    pub fn send(self, action: Action) {
        let effects = self.state.write().apply(action);
        for effect in effects {
            self.perform(effect);
        }
    }

    fn perform(self, effect: Effect) {
        match effect {
            Effect::Store(change) => {
                self.with_library(&|library| self.peek(|state| library.store(change, state)));
            }
            Effect::Play(sound) => self.speaker.read_value().play(sound),
            Effect::ChooseFile => files::choose(),
            Effect::Export => {
                let save = self.peek(|state| save::write(&state.record));
                files::download(&files::dated_name("json"), "application/json", save.as_bytes());
            }
            Effect::DownloadSetAside => {
                let text = self.library.read_value().set_aside_text();
                files::download("gobang-unreadable.txt", "text/plain", text.as_bytes());
            }
            Effect::ForgetAddressLanguage => platform::forget_address_language(),
        }
    }

    fn with_library(self, work: &dyn Fn(&mut Library) -> Vec<Action>) {
        let replies = work(&mut self.library.write_value());
        self.remember_tab();
        for reply in replies {
            self.send(reply);
        }
    }

    fn remember_tab(self) {
        platform::storage::set_game_of_tab(self.library.read_value().game_id());
    }

    fn tune_speaker(self) {
        self.speaker.write_value().tune(self.peek(|state| state.settings.sound));
    }
}
