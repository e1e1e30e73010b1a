//! Tournaments at one screen. Their games are ordinary ones, each in a match of its own.

use gobang_club::Refusal;
use gobang_club::tournament::{Outcome, Plan, Tournament};
use gobang_i18n::{Key, Text, isolated};
use gobang_protocol::{Id, Name};
use gobang_session::{Match, Player};

use super::{ClubErrand, Clubs, Order, Page};
use crate::state::{Arrival, Notice, State};

/// The names in a list. On one line, they may have commas between them.
fn names_in(list: &str) -> impl Iterator<Item = Name> {
    let is_one_line = list.trim().lines().count() == 1;
    let is_gap = move |letter| letter == '\n' || is_one_line && ",;\t，；、".contains(letter);
    list.split(is_gap).map(Name::new).filter(|name| !name.as_str().is_empty())
}

/// Adds a name. One that has withdrawn comes back.
fn add(tournament: &mut Tournament, name: Name, state: &State) -> Result<(), Text> {
    let entrants = tournament.entrants();
    let known =
        entrants.iter().find(|it| it.name.as_str().to_lowercase() == name.as_str().to_lowercase());
    let id = match known {
        _ if name.as_str().is_empty() => return Err(Refusal::NoName.into()),
        Some(known) if known.has_left => known.id,
        Some(_) => return Err(Key::EntrantTwice.with("name", isolated(name.as_str()))),
        None => Id(entrants.len() as u64 + 1),
    };
    Ok(tournament.enter(id, name, state.now)?)
}

impl Clubs {
    pub(super) fn take_tournaments(&mut self, tournaments: Vec<Tournament>) {
        self.local = tournaments;
        if matches!(self.page, Page::Local(_)) && self.tournament().is_none() {
            self.page = Page::Lobby;
        }
    }

    pub(super) fn tournament_of_board(&self, state: &State) -> Option<Id> {
        self.local.iter().find(|it| it.pairing_of(Id(state.game_id)).is_some()).map(|it| it.id)
    }

    fn keep(&mut self, state: &mut State, tournament: Tournament) {
        state.run_club(ClubErrand::KeepTournament(tournament.clone().into()));
        match self.local.iter_mut().find(|it| it.id == tournament.id) {
            Some(kept) => *kept = tournament,
            None => self.local.insert(0, tournament),
        }
    }

    pub(super) fn plan_local(&mut self, state: &mut State, plan: Plan, names: &str) {
        let mut tournament = Tournament::new(Id(state.new_id()), plan);
        let entered = names_in(names).try_for_each(|name| add(&mut tournament, name, state));
        match entered.and_then(|()| Ok(tournament.start(|_| 0, state.now)?)) {
            Ok(()) => {
                self.go(state, Page::Local(tournament.id));
                self.keep(state, tournament);
            }
            Err(refusal) => state.refuse(refusal),
        }
    }

    pub(super) fn order_local(&mut self, state: &mut State, id: Id, order: Order) {
        let Some(mut tournament) = self.tournament().cloned() else { return };
        let done = match order {
            Order::Add(name) => add(&mut tournament, Name::new(&name), state),
            Order::Withdraw(player) => tournament.withdraw(player, state.now).map_err(Into::into),
            Order::Decide(pair, outcome) => {
                tournament.decide(pair, outcome, state.now).map_err(Into::into)
            }
            Order::Play(pair) => {
                state.play_pairing(&mut tournament, pair).ok_or(Refusal::Stale.into())
            }
            Order::Discard => {
                self.local.retain(|it| it.id != id);
                state.run_club(ClubErrand::ForgetTournament(id));
                return self.go(state, Page::Lobby);
            }
            Order::Enter(_) | Order::Start => return,
        };
        match done {
            Ok(()) => self.keep(state, tournament),
            Err(refusal) => state.refuse(refusal),
        }
    }

    /// A pairing has the result of its game, also when that is taken back. Restart begins it afresh.
    pub(super) fn follow_board(&mut self, state: &mut State) {
        let (game, id) = (&state.game, Id(state.game_id));
        let is_same_match = game.membership().is_some_and(|it| it.id == self.local_match);
        let is_restart = is_same_match && state.is_at_home() && game.session.moves() == 0;
        let last = state.tournament_game.filter(|_| is_restart).map_or(id, Id);
        let own = self.local.iter().find_map(|it| Some((it, it.pairing_of(last)?)));
        let Some((tournament, pairing)) = own.filter(|_| !state.awaits_storage()) else { return };
        let is_over = game.session.ending().is_some() && game.counts();
        let outcome = is_over.then(|| game.scorer().map_or(Outcome::Drawn, Outcome::Won));
        let mut changed = tournament.clone();
        match tournament.ids(pairing) {
            _ if last == id => changed.score(id, outcome, state.now),
            Some(pair) if pairing.is_open() => changed.begin(pair, id),
            _ => return,
        }
        state.tournament_game = Some(id.0);
        self.local_match = game.membership().and_then(|it| it.id);
        if changed != *tournament {
            self.keep(state, changed);
        }
    }
}

impl State {
    /// Brings a pairing's game to the board: the one that it has begun, or a new one.
    fn play_pairing(&mut self, tournament: &mut Tournament, pair: [Id; 2]) -> Option<()> {
        let mut pairings = tournament.rounds().iter().flatten();
        let pairing = pairings.find(|it| it.is_open() && tournament.ids(it) == Some(pair))?;
        if let Some(Id(game)) = pairing.game.filter(|game| self.is_in_a_match(game.0)) {
            self.open_stored(game, Arrival::Home);
            return Some(());
        }
        let mut players = [Player::default(); 2];
        for (card, player) in pairing.both()?.into_iter().enumerate() {
            let (name, fresh) = (tournament.entrant(player)?.name.as_str(), self.new_id());
            players[card].id = self.roster.player_called(name, players[0].id, fresh);
        }
        let mut its_match = Match::new(self.new_id(), players);
        its_match.terms = tournament.plan.terms;
        self.close_dialog();
        self.start(its_match);
        self.typed_names = [None, None];
        tournament.begin(pair, Id(self.game_id));
        self.notify(Notice::Live(isolated(tournament.plan.name.as_str()).into()));
        Some(())
    }
}
