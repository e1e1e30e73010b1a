//! The loop that runs the page: an action changes the state, and its effects are carried out.

mod archive;
mod depth;
mod large;
mod links;
mod puzzles;
mod thinker;
mod transfer;

use std::ops::DerefMut;

use gobang_messages::stored;
use gobang_record::save;
use leptos::prelude::*;
use web_sys::Event;

use crate::platform::{self, Speaker, Worker, address, database, dom, files};
use crate::state::{Action, Coach, Effect, FileFormat, News, Notice, State};
use crate::storage::Library;
use crate::text::{Language, Wording};
use crate::ui;
pub use puzzles::Listed;
pub use thinker::Reply;

/// What every component holds: a way to read the state, and a way to send it actions.
#[derive(Clone, Copy)]
pub struct App {
    state: RwSignal<State>,
    language: Memo<Language>,
    library: StoredValue<Library, LocalStorage>,
    speaker: StoredValue<Speaker, LocalStorage>,
    /// The file that was last chosen, kept so that it can be read another way.
    file: StoredValue<Option<web_sys::Blob>, LocalStorage>,
    /// The entries of each game deleted from the history, for Undo.
    deleted: StoredValue<Vec<js_sys::Array>, LocalStorage>,
    /// Some browsers ask the player whether to keep our storage, so that is done once.
    asked_to_persist: StoredValue<bool>,
    /// The engine's worker, between questions.
    idle_thinker: StoredValue<Option<Worker>, LocalStorage>,
    depth: RwSignal<Option<&'static depth::Depth>>,
    errands: StoredValue<Vec<depth::Errand>, LocalStorage>,
}

impl App {
    /// Restores what was stored, and starts listening to the browser.
    pub fn start() -> Self {
        let library = Library::new(platform::storage::open(), || {
            stored::new_id(platform::now(), platform::random())
        });
        let mut state = State::new(platform::browser_language());
        state.language_of_address = address::language();

        let state = RwSignal::new(state);
        let app = Self {
            state,
            language: Memo::new(move |_| state.with(State::language)),
            library: StoredValue::new_local(library),
            speaker: StoredValue::new_local(Speaker::new()),
            file: StoredValue::new_local(None),
            deleted: StoredValue::new_local(Vec::new()),
            asked_to_persist: StoredValue::new(false),
            idle_thinker: StoredValue::new_local(None),
            depth: RwSignal::new(None),
            errands: StoredValue::new_local(Vec::new()),
        };
        let game_of_tab = platform::storage::game_of_tab();
        app.with_library(&|library| library.restore(game_of_tab));
        if let Some(id) = game_of_tab.filter(|&id| id != app.game_id()) {
            app.perform(Effect::Recover(id));
        }
        let follow_link = move || {
            if let Some(fragment) = address::take_fragment() {
                app.with_depth(move |depth| (depth.follow_link)(app, &fragment));
            }
        };
        follow_link();
        dom::listen(&window(), "hashchange", move |_: Event| follow_link());
        // `src/offline/register.js` sends these.
        dom::listen(&window(), "gobang-update-ready", move |_: Event| {
            app.send(Action::UpdateReady)
        });
        dom::listen(&window(), "gobang-update-blocked", move |_: Event| {
            app.send(Action::Notify(Notice::UpdateBlocked))
        });
        app.fetch_depth_soon();
        platform::storage::on_change_elsewhere(move || app.catch_up());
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
    pub fn text(self, text: impl Wording) -> impl Fn() -> &'static str + Copy + Send + Sync {
        move || text.words(self.language())
    }

    pub fn send(self, action: Action) {
        let effects = self.state_now().apply(action);
        self.perform_all(effects);
    }

    pub fn tell(self, news: News) {
        let effects = self.state_now().hear(news);
        self.perform_all(effects);
    }

    fn state_now(&self) -> impl DerefMut<Target = State> {
        let mut state = self.state.write();
        state.now = platform::now();
        state
    }

    fn perform_all(self, effects: Vec<Effect>) {
        effects.into_iter().for_each(|effect| self.perform(effect));
    }

    /// Follows what other tabs have stored.
    pub fn catch_up(self) {
        self.with_library(&Library::catch_up);
    }

    fn game_id(self) -> gobang_table::GameId {
        self.library.read_value().game_id()
    }

    fn perform(self, effect: Effect) {
        match effect {
            Effect::Store(change) => {
                self.with_library(&|library| self.peek(|state| library.store(change, state)));
            }
            Effect::Play(sound) => self.speaker.read_value().play(sound),
            Effect::ChooseFile => files::choose(),
            Effect::Export(FileFormat::Json) if self.save_at_once().is_some() => {}
            Effect::ForgetAddressLanguage => address::forget_language(),
            _ => self.with_depth(move |depth| (depth.perform)(self, effect)),
        }
    }

    fn perform_in_depth(self, effect: Effect) {
        match effect {
            Effect::Read(read_as) => dom::spawn(self.read_in_worker(read_as)),
            Effect::Export(format) => dom::spawn(self.export(format)),
            Effect::CopyLink => dom::spawn(self.copy_link()),
            Effect::DownloadSetAside => {
                let text = self.library.read_value().set_aside_text();
                files::blob(text.as_bytes(), "text/plain")
                    .and_then(|file| files::download("gobang-unreadable.txt", &file));
            }
            Effect::PutLarge(id) => dom::spawn(self.put_large(id)),
            Effect::GetLarge(id) => dom::spawn(self.get_large(id)),
            Effect::Archive => dom::spawn(self.archive()),
            Effect::Survey => dom::spawn(self.survey()),
            Effect::Recover(id) => dom::spawn(self.reopen(id)),
            Effect::Reopen(id) => dom::spawn(self.reopen_or_say(id)),
            Effect::Delete(id) => dom::spawn(self.delete(id)),
            Effect::Review(id) => dom::spawn(async move {
                self.reopen_or_say(id).await.map(|()| self.send(Action::Coach(Some(Coach::Review))))
            }),
            Effect::Solved(id) => dom::spawn(self.note_solved(id)),
            Effect::NextPuzzle => dom::spawn(self.next_puzzle()),
            Effect::Update => {
                _ = Event::new("gobang-update").and_then(|it| window().dispatch_event(&it))
            }
            Effect::AcceptLetter => self.tell(News::AcceptLetter),
            Effect::Undelete => dom::spawn(self.undelete()),
            Effect::BackUp(game) => dom::spawn(self.back_up(game)),
            Effect::Persist => {
                if !std::mem::replace(&mut *self.asked_to_persist.write_value(), true) {
                    dom::spawn(database::persist());
                }
            }
            Effect::Store(_)
            | Effect::Play(_)
            | Effect::ChooseFile
            | Effect::ForgetAddressLanguage => {}
        }
    }

    fn with_library(self, work: &dyn Fn(&mut Library) -> Vec<Action>) {
        let replies = work(&mut self.library.write_value());
        self.library
            .read_value()
            .stored_game()
            .inspect(|&id| platform::storage::set_game_of_tab(id));
        for reply in replies {
            self.send(reply);
        }
        platform::leave_for_rescue(self.peek(|state| {
            let is_at_risk = state.stock.unsaved && !stored::is_large(&state.record);
            is_at_risk.then(|| save::write(&state.record))
        }));
    }

    fn tune_speaker(self) {
        self.speaker.write_value().tune(self.peek(|state| state.settings.sound));
    }
}
