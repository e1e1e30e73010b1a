//! The club's pages, and the ways between them.

use gobang_club::{ClubLink, Entry, Query, Request, Room};
use gobang_protocol::{Id, Secret};

use super::{ClubErrand, Clubs};
use crate::state::{Dialog, Errand, LiveErrand, Server, State};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    /// The browser's clubs, starting one, and the tournaments at this screen.
    Lobby,
    /// What a link offers.
    Welcome(ClubLink),
    NewLocal,
    Local(Id),

    Room,
    Members,
    /// A member, with this page of their games.
    Profile(Id, u32),
    /// A new link to this member's place.
    Pass(Id, Secret),
    Settings,
    Report,
    NewTournament,
    Tournament(Id),
}

impl Page {
    /// Where its Back button leads.
    pub fn parent(self) -> Option<Self> {
        Some(match self {
            Self::Lobby => return None,
            Self::Welcome(_) | Self::NewLocal | Self::Local(_) | Self::Room => Self::Lobby,
            Self::Pass(member, _) => Self::Profile(member, 0),
            _ => Self::Room,
        })
    }

    /// Whether it is one of a club's own.
    pub fn is_in_club(self) -> bool {
        !matches!(self, Self::Lobby | Self::Welcome(_) | Self::NewLocal | Self::Local(_))
    }

    /// What it shows besides the room.
    pub fn query(self) -> Option<Query> {
        match self {
            Self::Members | Self::Report => Some(Query::Members),
            Self::Profile(member, page) => Some(Query::Profile(member, page)),
            Self::Tournament(id) => Some(Query::Tournament(id)),
            _ => None,
        }
    }
}

impl Clubs {
    /// What the style sheet has to know of the page.
    pub fn shape(&self) -> Option<&'static str> {
        match self.page {
            _ if self.is_big => Some("big"),
            Page::Welcome(_) | Page::Pass(..) | Page::Report => Some("narrow"),
            _ => None,
        }
    }

    /// The dialog opens on what the board's game belongs to, or else where it was left.
    pub(super) fn show(&mut self, state: &mut State) {
        state.run_club(ClubErrand::ReadStorage);
        if !matches!(state.server, Server::Found(..)) {
            state.run(Errand::Live(LiveErrand::FindServer));
        }
        let latest = self.attended.iter().find(|it| !it.is_lost && !it.membership.name.is_empty());
        match (self.page, self.tournament_of_board(state), latest) {
            (Page::Welcome(_), ..) => {}
            (page @ Page::Tournament(_), ..) => self.go(state, page),
            (_, Some(id), _) => self.go(state, Page::Local(id)),
            (Page::Lobby, _, Some(latest)) => self.switch(state, latest.membership.club),
            (page, ..) => self.go(state, page),
        }
    }

    /// A tournament stays on view, since its games lead away from it and back.
    pub(super) fn hide(&mut self) {
        self.is_big = false;
        self.page = match self.page {
            Page::Tournament(_) | Page::Local(_) => self.page,
            page if page.is_in_club() => Page::Room,
            _ => Page::Lobby,
        };
    }

    pub(super) fn go(&mut self, state: &mut State, page: Page) {
        // A member's page stays while the next of their games are fetched.
        let is_paging =
            matches!((self.page, page), (Page::Profile(a, _), Page::Profile(b, _)) if a == b);
        if page != self.page && !is_paging {
            (self.content, self.is_big) = (None, false);
            state.notice.take_if(|notice| !notice.is_warning());
        }
        (self.page, self.answered) = (page, state.new_question());
        self.refresh(state);
    }

    /// Asks again for what the page shows.
    pub(super) fn refresh(&mut self, state: &mut State) {
        if let Some(query) = self.page.query().filter(|_| state.dialog == Some(Dialog::Club)) {
            self.ask_shown(state, Request::Query(query));
            if matches!(query, Query::Tournament(_)) && self.room().is_some_and(Room::is_organiser)
            {
                self.ask_shown(state, Request::Query(Query::Members));
            }
        }
    }

    pub(super) fn switch(&mut self, state: &mut State, club: Id) {
        let Some(attended) = self.get_mut(club) else { return };
        (attended.membership.visited_at, attended.is_lost) = (state.now, false);
        state.run_club(ClubErrand::Keep(attended.membership.clone()));
        self.shown = Some(club);
        self.go(state, Page::Room);
    }

    pub(super) fn visit(&mut self, state: &mut State, link: ClubLink) {
        self.go(state, Page::Welcome(link));
        let question = state.new_question();
        state.run_club(ClubErrand::Enter(question, Some(link.club), Entry::Look(link.secret)));
    }

    pub(super) fn forget(&mut self, state: &mut State, club: Id) {
        self.attended.retain(|it| it.membership.club != club);
        state.run_club(ClubErrand::Forget(club));
        self.go(state, Page::Lobby);
        state.notice.take_if(|notice| !notice.is_warning());
    }
}
