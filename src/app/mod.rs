//! The loop that runs the page: an action changes the state, components hear of the parts that they
//! follow, and drivers carry out the effects.

mod analysis;
mod backup;
mod club;
mod coach;
mod computer;
mod database;
mod engine;
mod export;
pub mod glance;
mod history;
mod import;
mod lazy;
mod learn;
mod library;
mod links;
mod live;
mod picture;
pub mod seats;
mod signals;
mod timers;
mod trial;
mod words;
mod work;

use gobang_library::{large, stored};
use gobang_record::save;
use gobang_session::GameId;
use leptos::prelude::*;
use web_sys::Event;

use crate::platform::{self, Speaker, Worker, address, dom};
use crate::state::{Action, Command, Effect, Notice, State};
use crate::storage::{Reply, Storage, Tab};
pub use learn::DAILY;
pub use picture::Picture;
pub use signals::effect;
use signals::on_change;

/// Saves up to this size are read and written by the page itself, with no wait for the worker.
const QUICK_BYTES: usize = 256 << 10;

/// What comes of a driver's work: its result, or what to tell the player.
type Done<T = ()> = Result<T, Notice>;

/// What every component holds: a way to follow the state, and a way to send it actions.
#[derive(Clone, Copy)]
pub struct App {
    state: StoredValue<State>,
    followers: StoredValue<signals::Followers, LocalStorage>,
    devices: StoredValue<Devices, LocalStorage>,
    storage: StoredValue<Storage, LocalStorage>,
    phrases: StoredValue<words::Phrases, LocalStorage>,
    /// Fires when the file chooser is to open.
    pub file_wanted: Trigger,
}

/// What the drivers keep between actions.
struct Devices {
    /// The drivers belong to this, and so last as long as the page.
    owner: Owner,
    speaker: Speaker,
    /// What session storage holds.
    tab: Tab,
    /// The file that was last chosen, kept so that it can be read another way.
    file: Option<web_sys::Blob>,
    /// The ids and entries of each game deleted from the history, for Undo.
    deleted: Vec<(Vec<GameId>, js_sys::Array)>,
    work: work::UnderWay,
    /// Some browsers ask the player whether to keep our storage, so that is done once.
    has_asked_to_persist: bool,
    /// The engine's worker, between questions.
    idle_engine: Option<Worker>,
    socket: Option<platform::socket::Socket>,
    /// Carries out the club's errands, once its code has arrived.
    club: Option<club::RunErrand>,
    lazy: Option<&'static lazy::Lazy>,
    waiting_for_lazy: Vec<lazy::Work>,
}

/// The app of the page that a component is in.
pub fn use_app() -> App {
    use_context().expect("the page provides it")
}

impl App {
    /// Restores what was stored, and starts the drivers.
    pub fn start() -> Self {
        let mut state = State::new(platform::now(), platform::random());
        state.language_of_browser = platform::browser_language();
        state.language_of_address = address::language();
        let new_id = || stored::new_id(platform::now(), platform::random());
        let tab = platform::storage::tab();
        let app = Self {
            storage: StoredValue::new_local(Storage::new(
                platform::storage::open(),
                state.game_id,
                new_id,
            )),
            state: StoredValue::new(state),
            followers: StoredValue::new_local(Default::default()),
            devices: StoredValue::new_local(Devices {
                owner: Owner::new(),
                speaker: Speaker::new(),
                tab,
                file: None,
                deleted: Vec::new(),
                work: Default::default(),
                has_asked_to_persist: false,
                idle_engine: None,
                socket: None,
                club: None,
                lazy: None,
                waiting_for_lazy: Vec::new(),
            }),
            phrases: StoredValue::new_local(words::Phrases::default()),
            file_wanted: Trigger::new(),
        };
        if app.storage.write_value().needs_upgrade(tab) {
            app.with_lazy(move |lazy| app.resume((lazy.upgrade)(app, tab)));
        } else {
            app.resume(tab);
        }
        app
    }

    fn resume(self, tab: Tab) {
        self.with_storage(&|storage| storage.restore(tab));
        self.devices.with_value(|devices| devices.owner.clone()).with(|| {
            self.drive_language();
            self.drive_timers();
            self.drive_sound();
            self.drive_lazy();
        });
        self.listen();
    }

    fn listen(self) {
        address::fragment().inspect(|_| self.when_whole(|| {}));
        dom::listen(&window(), "hashchange", move |_: Event| self.open_address());
        dom::listen(&window(), "beforeunload", move |event: Event| {
            if self.peek(State::has_unsaved_work) {
                platform::ask_before_leaving(&event);
            }
        });
        platform::storage::on_change_elsewhere(move || self.catch_up());
        // `src/offline/register.js` sends these.
        dom::listen(&window(), "gobang-update-ready", move |_: Event| {
            self.send(Action::UpdateReady)
        });
        dom::listen(&window(), "gobang-update-blocked", move |_: Event| {
            self.notify(Notice::UpdateBlocked)
        });
    }

    /// Applies an action, carries out its effects, and updates the signals whose parts have changed.
    pub fn send(self, action: Action) {
        self.call_storage(&Storage::catch_up_on_shared);
        self.apply(action);
        self.publish();
    }

    /// Carries out a command, unless it is disabled.
    pub fn run(self, command: Command) {
        if let Some(action) =
            self.peek(|state| command.action(state).or_else(|| command.excuse(state)))
        {
            self.send(action);
        }
    }

    /// Reads the state without following it.
    pub fn peek<T>(self, part: impl FnOnce(&State) -> T) -> T {
        part(&self.state.read_value())
    }

    fn apply(self, action: Action) {
        let effects = self.state.write_value().apply(action, platform::now());
        for effect in effects {
            match effect {
                Effect::Store(change) => {
                    self.call_storage(&|storage| self.peek(|state| storage.store(change, state)));
                }
                Effect::Play(sound) => self.devices.read_value().speaker.play(sound),
                Effect::ChooseFile => self.file_wanted.notify(),
                Effect::Export => self.export_save(),
                Effect::Update => dom::announce("gobang-update"),
                Effect::ForgetAddressLanguage => address::forget_language(),
                Effect::Run(errand) => self.with_lazy(move |lazy| (lazy.run_errand)(self, errand)),
            }
        }
    }

    fn notify(self, notice: Notice) {
        self.send(Action::Notify(notice));
    }

    /// Tells the player if some work could not be done.
    fn report(self, done: Done) {
        if let Err(notice) = done {
            self.notify(notice);
        }
    }

    /// Follows what other tabs have stored.
    fn catch_up(self) {
        self.with_storage(&Storage::catch_up);
    }

    fn with_storage(self, work: &dyn Fn(&mut Storage) -> Vec<Reply>) {
        self.call_storage(work);
        self.publish();
    }

    fn call_storage(self, work: &dyn Fn(&mut Storage) -> Vec<Reply>) {
        let replies = work(&mut self.storage.write_value());
        if replies.is_empty() {
            return;
        }
        for reply in replies {
            match reply {
                Reply::Tell(action) => self.apply(action),
                Reply::Ask(job) => self.with_lazy(move |lazy| (lazy.do_job)(self, job)),
            }
        }
        let tab = Tab {
            game: self.storage.read_value().stored_game(),
            home: Some(self.peek(|state| state.home)),
        };
        if tab.game.is_some() && std::mem::replace(&mut self.devices.write_value().tab, tab) != tab
        {
            platform::storage::remember(tab);
        }
        platform::leave_for_rescue(self.peek(|state| {
            let is_at_risk = state.storage.unsaved && !large::is_large(state.record());
            is_at_risk.then(|| save::write(state.record()))
        }));
    }

    fn drive_sound(self) {
        let sound = |state: &State| state.settings.sound;
        let tune = move || self.devices.write_value().speaker.tune(self.peek(sound));
        platform::on_chance_of_sound(tune);
        on_change(self.follow(|state| state.settings), move |_| tune());
    }
}
