//! The driver for live play: the socket, its heartbeat, and calling the player.

use gobang_i18n::Key;
use gobang_library::stored::game_key;
use gobang_protocol::{ABOUT_PATH, About, Id, LiveLink, Reason, SOCKET_PATH, Secret, ToClient};
use gobang_record::save;
use gobang_session::{Game, GameId};
use leptos::prelude::*;
use web_sys::Event;

use super::work::worker_failed;
use super::{App, Done, effect, on_change, seats};
use crate::platform::socket::{News, Socket};
use crate::platform::{self, address, attention, dom};
use crate::state::{Action, LiveAction, LiveErrand, Server, Sound, State};

const BEAT_MILLISECONDS: u32 = 1000;
/// A hidden tab's repeating timers may run only once a minute, but a new one keeps its time.
const FIRST_RETRY_MILLISECONDS: u32 = 300;

impl App {
    fn send_live(self, action: LiveAction) {
        self.send(Action::Live(action));
    }

    pub(super) fn drive_live(self) {
        let beats = RwSignal::new(0_u32);
        on_change(self.follow(|state| state.live.is_some()), move |is_live| {
            effect(move || {
                let next = beats.get().wrapping_add(1);
                is_live.then(|| {
                    dom::after_milliseconds_if_wanted(BEAT_MILLISECONDS, move || {
                        self.send_live(LiveAction::Beat);
                        beats.set(next);
                    })
                });
            });
        });
        for name in ["online", "offline", "visibilitychange"] {
            dom::listen(&window(), name, move |_: Event| {
                self.peek(|state| state.live.is_some()).then(|| self.send_live(LiveAction::Wake));
            });
        }
        let title = self.follow(|state: &State| match (&state.live, &state.clubs) {
            (Some(live), _) if live.client.is_own_turn() => Key::TitleYourTurn,
            (_, Some(clubs)) if clubs.is_calling => Key::TitleChallenge,
            _ => Key::Title,
        });
        effect(move || {
            let title = title.get();
            let icon = if title == Key::Title { "images/icon.svg" } else { "images/icon-turn.svg" };
            Some(self.say(&title.into()))
                .filter(|it| !it.is_empty())
                .inspect(|it| document().set_title(it));
            attention::set_icon(icon);
        });
    }

    /// Opens a link to a table.
    pub(super) fn visit(self, link: LiveLink) -> Done {
        let seat = seats::at(link.table()).map_err(worker_failed)?;
        self.send_live(LiveAction::Visit(link, seat.into()));
        Ok(())
    }

    pub(super) async fn run_live(self, errand: LiveErrand) -> Done {
        match errand {
            LiveErrand::FindServer => {
                let server = find_server().await;
                let table = Id((platform::secret().map_err(worker_failed)? as u64).max(1));
                let (seat, invitation) = (
                    seats::at(table).map_err(worker_failed)?,
                    platform::secret().map_err(worker_failed)?,
                );
                self.send_live(LiveAction::Found(server, seat.into(), Secret(invitation)));
            }
            LiveErrand::Recall(table, act) => {
                self.send_live(LiveAction::Shown(seats::at(table).map_err(worker_failed)?.into()));
                if let Some(act) =
                    act.filter(|_| self.peek(|state| state.table_on_board().is_some()))
                {
                    self.send_live(LiveAction::Act(act));
                }
            }
            LiveErrand::Keep(seat) => seats::keep(&seat),
            LiveErrand::Store(Id(id), game) => return self.store_live_game(id, *game).await,
            LiveErrand::Forget(table) => seats::forget(table),
            LiveErrand::Connect => {
                let socket = Socket::open(SOCKET_PATH, move |news| self.take_news(news)).ok();
                let has_failed = socket.is_none();
                self.devices.write_value().socket = socket;
                has_failed.then(|| self.send_live(LiveAction::Disconnected));
            }
            LiveErrand::Send(message) => {
                self.devices
                    .read_value()
                    .socket
                    .iter()
                    .for_each(|socket| socket.send(&message.write()));
            }
            LiveErrand::Disconnect => self.devices.write_value().socket = None,
            LiveErrand::ForgetLink => {
                address::fragment()
                    .filter(|it| LiveLink::is_meant_by(it))
                    .inspect(|it| address::forget_fragment(it));
            }
            LiveErrand::Call(_) if attention::has_it() => {}
            LiveErrand::Call(words) => {
                self.devices.read_value().speaker.play(Sound::Call);
                attention::notify(&untrack(|| self.say(&words)));
            }
        }
        Ok(())
    }

    async fn store_live_game(self, id: GameId, latest: Game) -> Done {
        let before = Vec::from_iter(self.storage.read_value().entry(game_key(id)));
        // A game that has been deleted stays so.
        let Some(mut game) = self.stored_game(id).await? else { return Ok(()) };
        game.take_live(latest);
        game.session.view(game.record().head());
        game.write_tags();
        let entry = [(game_key(id), save::write(game.record()))];
        self.with_storage(&|storage| storage.adopt(&entry, &before));
        Ok(())
    }

    fn take_news(self, news: News) {
        self.send_live(match news {
            News::Opened => LiveAction::Connected,
            News::Text(text) => {
                let unreadable = ToClient::Refused { id: None, reason: Reason::Malformed };
                LiveAction::Received(ToClient::read(&text).unwrap_or(unreadable).into())
            }
            News::Closed => {
                dom::after_milliseconds(FIRST_RETRY_MILLISECONDS, move || {
                    self.send_live(LiveAction::Beat)
                });
                LiveAction::Disconnected
            }
        });
    }
}

/// A static host says that there is no such file, or answers with a page of its own.
async fn find_server() -> Server {
    let about = match platform::fetch_text(ABOUT_PATH).await {
        Ok(text) => serde_json::from_str::<About>(&text).ok(),
        Err(failure) if failure.cause.starts_with("HTTP 4") => None,
        Err(_) => return Server::Unreachable,
    };
    match about.map(|about| about.address) {
        None => Server::Absent,
        Some(Some(address)) if address::is_local() => Server::Found(address, false),
        Some(_) => Server::Found(address::page(), address::is_local()),
    }
}
