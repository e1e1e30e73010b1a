//! This tab's match. Other games may take the board, and leave it as it is.

use gobang_library::Roster;
use gobang_session::{Card, Game, GameId, Match, MatchId, Player};

use super::{Change, State};

/// Older matches are let go. Their games still count, and each knows the score before it.
const RECENT_MATCHES: usize = 24;

/// A tab's match, and the game of it that is being played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Home {
    pub of_match: MatchId,
    pub game: GameId,
}

impl State {
    pub fn is_at_home(&self) -> bool {
        self.game_id == self.home.game
    }

    fn place_of(&self, id: MatchId) -> Option<usize> {
        self.matches.iter().rposition(|other| other.id == id)
    }

    /// The tab's match, with the terms and players of its present game.
    pub fn home_match(&self) -> Match {
        let place = self.place_of(self.home.of_match);
        let mut home = place.map(|place| self.matches[place].clone()).unwrap_or_default();
        if self.is_at_home() && !self.board.is_loading && self.match_place() == place {
            home.follow(&self.game);
        }
        // Whoever made room for the computer, and has since taken the other card, is not owed theirs.
        let [one, other] = home.players.map(|player| self.roster.identify(player.id, ""));
        if let Some(owed) = home.players.iter_mut().find(|it| it.computer > 0 && one == other) {
            owed.id = 0;
        }
        home
    }

    /// Whether a move has been made in the tab's match.
    pub(super) fn has_home_begun(&self) -> bool {
        let home = self.place_of(self.home.of_match).map(|place| &self.matches[place]);
        home.is_some_and(|home| home.games().next().is_some() || home.score() != [0; 2])
    }

    /// Whether nobody has so much as sat down at the tab's match.
    pub(super) fn is_home_unused(&self) -> bool {
        let is_vacant =
            |player: &Player| player.computer == 0 && self.roster.name(player.id).is_none();
        !self.has_home_begun() && self.home_match().players.iter().all(is_vacant)
    }

    fn match_place(&self) -> Option<usize> {
        self.place_of(self.game.membership()?.id?)
    }

    /// The match of the game on the board, if it is a recent one.
    pub(super) fn match_of_game(&self) -> Option<&Match> {
        self.matches.get(self.match_place()?)
    }

    /// The score for the cards: the match's, or as it stood after a finished game of the past.
    pub fn score(&self) -> Option<[u8; 2]> {
        let game = self.judged_game();
        let membership = game.membership()?;
        Some(match self.match_of_game() {
            Some(own) if self.is_at_home() || self.game.session.ending().is_none() => own.score(),
            Some(own) => own.score_after(self.game_id),
            None => Card::ALL.map(|card| {
                let earlier = membership.earlier_wins[game.seat(card) as usize];
                earlier.saturating_add((game.scorer() == Some(card)).into())
            }),
        })
    }

    /// Keeps the game's match up to date with its result, and the game with the score.
    pub(super) fn score_game(&mut self) {
        let Some(place) = self.match_place() else { return };
        if self.game.identity.started.is_some() || self.game.is_by_link() {
            self.matches[place].record(self.game_id, self.game.scorer());
        }
        self.matches[place].admit(self.game_id, &mut self.game);
    }

    /// A match that is decided stays so. A game of it that is played on opens a new one.
    pub(super) fn leave_decided_match(&mut self) {
        let Some(place) = self.match_place().filter(|_| !self.game.is_by_link()) else { return };
        if self.matches[place].is_decided() {
            self.matches[place].remove(self.game_id);
            let id = self.new_id();
            let next = self.matches[place].rematch(id);
            next.admit(self.game_id, &mut self.game);
            self.keep_match_of_board(next, self.is_at_home());
        }
    }

    /// Keeps the match of the game on the board, and perhaps makes it this tab's.
    pub(super) fn keep_match_of_board(&mut self, its_match: Match, is_home: bool) {
        if is_home {
            self.set_home(its_match, self.game_id);
        } else {
            self.keep_match(its_match);
        }
    }

    /// Adds a match, or replaces it.
    pub(super) fn keep_match(&mut self, kept: Match) {
        match self.place_of(kept.id) {
            Some(place) => self.matches[place] = kept,
            None => self.matches.push(kept),
        }
        let oldest = self.matches.iter().position(|other| other.id != self.home.of_match);
        if let Some(oldest) = oldest.filter(|_| self.matches.len() > RECENT_MATCHES) {
            self.matches.remove(oldest);
        }
    }

    /// Makes a match this tab's, with this as its present game.
    pub(super) fn set_home(&mut self, new: Match, game: GameId) {
        if new.id != self.home.of_match && !self.has_home_begun() {
            self.matches.retain(|other| other.id != self.home.of_match);
        }
        self.home = Home { of_match: new.id, game };
        self.keep_match(new);
    }

    /// The same players at 0–0. Whoever has no name may be somebody else from now on.
    pub(super) fn rematch(&mut self, last: &Match) -> Match {
        let mut new = last.rematch(self.new_id());
        for card in 0..2 {
            if self.roster.name(new.players[card].id).is_none() && self.typed_names[card].is_none()
            {
                new.players[card].id = self.new_id();
            }
        }
        new
    }

    pub(super) fn begin_first_match(&mut self) {
        let (first, id) = (self.rematch(&Match::new(0, [Player::default(); 2])), self.new_id());
        self.put_on_board(id, first.new_game(id));
        self.set_home(first, id);
        self.announcement = None;
    }

    /// Remembers a game's terms and how long its clock has run, since another is about to take
    /// the board.
    pub(super) fn note_leaving(&mut self) {
        let Some(place) = self.match_place() else { return };
        if self.game.session.is_paused() == Some(false) {
            self.matches[place].leave(self.game_id, self.now);
            self.store(Change::Shared);
        }
        if self.is_at_home() {
            self.keep_match(self.home_match());
        }
    }

    /// Pauses a game that comes back to the board, as of when it left, and returns whether it did.
    /// A turn that began after that is being played in another tab, and its clock runs on.
    pub(super) fn pause_since_leaving(&self, id: GameId, game: &mut Game) -> bool {
        let Some(clock) = game.session.clock().filter(|_| game.table.is_none()) else {
            return false;
        };
        let Some(since) = clock.running_since() else { return false };
        let left_at = self.matches.iter().find_map(|it| it.left_at(id));
        let is_in_play = left_at.is_some_and(|it| it < since) && clock.fallen(self.now).is_none();
        (!is_in_play).then(|| game.session.pause_as_of(left_at.unwrap_or(0))).is_some()
    }

    /// The match of the game on the board. If that is not at hand, it is made from the game.
    pub(super) fn recall_match(&mut self) -> Match {
        if let Some(known) = self.match_of_game() {
            return known.clone();
        }
        for seat in gobang_record::Seat::ALL {
            let place = seat as usize;
            if self.game.players[place] == 0 {
                self.game.players[place] = self.new_id();
            }
            if self.is_here(seat) || self.game.is_by_link() {
                self.roster.enrol(self.game.players[place], self.game.record().name(seat));
            }
        }
        let mut made = Match::of_game(self.new_id(), &self.game);
        made.admit(self.game_id, &mut self.game);
        if self.game.identity.started.is_some() {
            made.record(self.game_id, self.game.scorer());
        }
        self.store(Change::Stepped);
        made
    }

    /// Makes the game on the board this tab's, with its match.
    pub(super) fn make_home(&mut self) {
        if self.game.membership().is_some() && self.game.table.is_none() {
            let (its_match, before) = (self.recall_match(), self.home);
            self.set_home(its_match, self.game_id);
            self.board.kept_moves = 0;
            if self.home != before {
                self.store(Change::Shared);
            }
        }
    }

    pub(super) fn continue_match(&mut self) {
        if self.is_ready() {
            self.make_home();
        }
    }

    /// Playing on in an earlier game of the match makes it the present one, if it is on the same
    /// terms and no other has been begun.
    pub(super) fn come_home(&mut self) {
        let Some(own) = self.match_of_game().filter(|_| !self.is_at_home()) else { return };
        let terms = gobang_session::Terms { first: own.terms.first, ..self.game.terms() };
        if own.id == self.home.of_match
            && own.terms == terms
            && own.games().all(|id| id != self.home.game)
        {
            self.home.game = self.game_id;
        }
    }

    pub(super) fn take_shared(&mut self, roster: Roster, matches: Vec<Match>) {
        let home = self.home_match();
        (self.roster, self.matches) = (roster, matches);
        if self.place_of(self.home.of_match).is_none() {
            self.matches.push(home);
        }
        self.roster.label(&mut self.game);
        // Another tab has left the game, but it is still on this board.
        if let Some(place) = self.match_place()
            && self.game.session.is_paused() == Some(false)
            && self.matches[place].left_at(self.game_id) > Some(0)
        {
            self.matches[place].leave(self.game_id, 0);
            self.store(Change::Shared);
        }
        // Another tab has gone on to a later game.
        let last = self.match_of_game().and_then(|own| own.games().next_back());
        self.board.is_settled |=
            self.game.session.ending().is_some() && last.is_some_and(|id| id != self.game_id);
    }

    pub(super) fn take_home(&mut self, home: Home) {
        let place = self.place_of(home.of_match);
        let its_match = place.map(|place| self.matches[place].clone());
        self.set_home(its_match.unwrap_or_else(|| self.home_match()), home.game);
    }
}
