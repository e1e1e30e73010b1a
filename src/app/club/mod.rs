//! The club's drivers. `./run build` moves all code that is reached only through [`load_drivers`], or
//! through its fellow in `components`, to a file of its own. That is fetched when the club is opened,
//! or if the browser is a member of one.

mod export;
mod sockets;
mod storage;

use gobang_club::{ASK_PATH, Answer, Ask, ClubLink, Entry, Request, VERSION};
use gobang_i18n::Key;
use gobang_protocol::{Id, Secret};
use gobang_session::Link;
use leptos::prelude::*;
use wasm_split_helpers::SplitLoaderError;
use web_sys::Event;

use super::work::worker_failed;
use super::{App, Done, on_change, seats};
use crate::platform::{self, address, dom};
use crate::state::club::{ClubAction, ClubErrand, Clubs, Membership, Page};
use crate::state::{Action, Coach, Dialog, FileFormat, LiveAction, Notice, Seat, State};

/// The address's fragment while the club is open.
pub const FRAGMENT: &str = "club";

pub type RunErrand = fn(App, ClubErrand);

#[cfg_attr(split, wasm_split_helpers::wasm_split(club, fallible))]
fn load_drivers() -> Result<fn(App), SplitLoaderError> {
    Ok(|app| {
        app.devices.write_value().club = Some(|app, errand| {
            dom::spawn(async move { app.report(app.run_club(errand).await) });
        });
        app.state.write_value().clubs = Some(Clubs::new().into());
        app.read_clubs();
        app.drive_club();
    })
}

/// The answer, unless the server could not be reached.
async fn post(ask: &Ask) -> Option<Answer> {
    let text = platform::post(ASK_PATH, &serde_json::to_string(ask).ok()?).await.ok()?;
    serde_json::from_str(&text).ok()
}

impl App {
    /// Loads the club once this browser has one, or a tournament, also through another tab.
    pub(super) fn await_club(self) {
        let load = move || {
            if self.devices.read_value().club.is_none() && storage::has_any() {
                dom::spawn(async move { _ = self.load_club().await });
            }
        };
        dom::listen(&window(), "storage", move |_: Event| load());
        load();
    }

    pub async fn load_club(self) -> Done {
        let start = load_drivers();
        #[cfg(split)]
        let start = start.await;
        let start = start.or(Err(Notice::WorkerFailed(String::new())))?;
        if self.devices.read_value().club.is_none() {
            self.devices.with_value(|devices| devices.owner.clone()).with(|| start(self));
        }
        Ok(())
    }

    /// Opens the club, at what this fragment offers.
    pub(super) async fn open_club(self, fragment: &str) -> Done {
        self.load_club().await?;
        let link = ClubLink::read(fragment);
        self.send(link.map_or(ClubAction::Go(Page::Lobby), ClubAction::Visit).into());
        match self.peek(|state| state.dialog) {
            Some(Dialog::Club) => self.send(ClubAction::Shown(true).into()),
            _ => self.send(Action::Open(Dialog::Club)),
        }
        if link.is_none() && fragment != FRAGMENT {
            return Err(Notice::BadLink(gobang_record::link::LinkError::Damaged));
        }
        Ok(())
    }

    fn drive_club(self) {
        let place = |state: &State| {
            let page = state.clubs.as_ref().filter(|_| state.dialog == Some(Dialog::Club))?.page;
            Some(if let Page::Welcome(link) = page { Some(link) } else { None })
        };
        let was_open = StoredValue::new(false);
        on_change(self.follow(place), move |place| {
            let has_changed =
                std::mem::replace(&mut *was_open.write_value(), place.is_some()) != place.is_some();
            // A link stays in the address until it has been taken, for a reload or another browser.
            match (place, address::fragment()) {
                (Some(link), _) => {
                    address::set_fragment(&link.map_or(FRAGMENT.into(), ClubLink::fragment))
                }
                (None, Some(own)) if has_changed && own.starts_with(FRAGMENT) => {
                    address::forget_fragment(&own)
                }
                (None, _) => {}
            }
            has_changed.then(|| self.send(ClubAction::Shown(place.is_some()).into()));
        });
        let board =
            |state: &State| (state.game_id, state.game.session.ending(), state.awaits_storage());
        on_change(self.follow(board), move |_| self.send(ClubAction::BoardChanged.into()));
        storage::on_change_elsewhere(move || self.read_clubs());
        self.drive_club_sockets();
    }

    fn read_clubs(self) {
        self.send(ClubAction::Stored(storage::memberships(), storage::tournaments()).into());
    }

    async fn run_club(self, errand: ClubErrand) -> Done {
        match errand {
            ClubErrand::ReadStorage => self.read_clubs(),
            ClubErrand::Keep(membership) => _ = storage::keep(&membership),
            ClubErrand::Forget(club) => storage::forget(club),
            ClubErrand::KeepTournament(it) if storage::keep_tournament(&it) => {}
            ClubErrand::KeepTournament(_) => self.send(ClubAction::NotSaved.into()),
            ClubErrand::ForgetTournament(id) => storage::forget_tournament(id),
            ClubErrand::Ask(question, ask) => {
                let answer = post(&ask).await;
                self.send(ClubAction::Answered(question, ask, answer).into());
            }
            ClubErrand::Enter(question, club, entry) => {
                self.enter_club(question, club, entry).await?
            }
            ClubErrand::Sit(Membership { club, key, .. }, table, card) => {
                let seat = Seat {
                    key,
                    card,
                    club: Some(club),
                    ..seats::at(table).map_err(worker_failed)?
                };
                self.send(Action::Live(LiveAction::Resume(seat.into())));
            }
            ClubErrand::Review(record) => {
                self.follow_link(Link::Record(record)).await?;
                self.send(Action::Coach(Some(Coach::Review)));
            }
            ClubErrand::Export(membership, as_games) => {
                self.export_club(membership, as_games).await?
            }
            ClubErrand::ExportTournament(it) => self.export_tournament(&it)?,
            ClubErrand::SavePicture(svg) => {
                self.hand_over_picture(FileFormat::Png, svg.as_bytes()).await?
            }
        }
        Ok(())
    }

    async fn enter_club(self, question: u32, club: Option<Id>, entry: Entry) -> Done {
        let (id, key) = (
            platform::secret().map_err(worker_failed)?,
            platform::secret().map_err(worker_failed)?,
        );
        let club = club.unwrap_or(Id((id as u64).max(1)));
        let known = storage::memberships().into_iter().find(|it| it.club == club);
        let is_new = known.is_none() && !matches!(entry, Entry::Look(_));
        let membership = known.unwrap_or(Membership {
            club,
            key: Secret(key),
            name: String::new(),
            visited_at: platform::now(),
            passed_over: None,
        });
        let is_kept = !is_new || storage::keep(&membership);
        let ask =
            Ask { version: VERSION, club, key: membership.key, request: Request::Entry(entry) };
        let answer = if is_kept { post(&ask).await } else { None };
        match answer {
            Some(Answer::Refused(reason))
                if is_new && reason != gobang_club::Refusal::Unavailable =>
            {
                storage::forget(club)
            }
            _ => self.read_clubs(),
        }
        self.send(ClubAction::Answered(question, ask.into(), answer).into());
        is_kept.then_some(()).ok_or(Notice::LiveRefusal(Key::ClubNotKept.into()))
    }
}
