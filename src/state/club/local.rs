//! Tournaments at one screen. Their games are ordinary ones, each in a match of its own.

use gobang_club::Refusal;
use gobang_club::tournament::{MAX_ENTRANTS, Outcome, Pairing, Plan, Tournament};
use gobang_i18n::{Key, Text, isolated, shortened};
use gobang_protocol::{Id, Name};
use gobang_session::{Match, MatchId, Player};

use super::name_list::names_in;
use super::view::round_text;
use super::{ClubErrand, Clubs, Order, Page};
use crate::state::{Arrival, Notice, State};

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
        let (names, title) = names_in(names);
        let entered = names.into_iter().try_for_each(|name| add(&mut tournament, name, state));
        match entered.and_then(|()| Ok(tournament.start(|_| 0, state.now)?)) {
            Ok(()) => {
                self.go(state, Page::Local(tournament.id));
                if !title.is_empty() {
                    let lines = Text::list(
                        title.into_iter().take(MAX_ENTRANTS).map(|line| shortened(line).into()),
                    );
                    state.notify(Notice::Remarks(vec![Key::TakenForTitle.with("lines", lines)]));
                }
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

    /// A pairing has the result of its game, also when that is taken back. While it is open, its game
    /// is whichever of its match is being played, so Restart, Undo and History lose nothing.
    pub(super) fn follow_board(&mut self, state: &mut State) {
        let (game, id) = (&state.game, Id(state.game_id));
        let is_in_play = state.is_at_home() && game.session.ending().is_none();
        let its_match = game.membership().and_then(|it| it.id).filter(|_| is_in_play);
        let is_over = game.session.ending().is_some() && game.counts();
        let outcome = is_over.then(|| game.scorer().map_or(Outcome::Drawn, Outcome::Won));
        let follow = |tournament: &Tournament| {
            let is_own = |it: &&Pairing| {
                it.game == Some(id) || it.is_open() && its_match == Some(match_of(tournament, it))
            };
            let pairing = tournament.rounds().iter().flatten().find(is_own)?;
            let mut changed = tournament.clone();
            match pairing.game == Some(id) {
                true => changed.score(id, outcome, state.now),
                false => changed.begin(tournament.ids(pairing)?, id),
            }
            Some(changed)
        };
        let Some(changed) = self.local.iter().find_map(follow).filter(|_| !state.awaits_storage())
        else {
            return;
        };
        state.tournament_game = Some(id.0);
        if !self.local.contains(&changed) {
            self.keep(state, changed);
        }
    }

    /// The tournament and the round of the game on the board.
    pub fn occasion_of_board(&self, state: &State) -> Option<Text> {
        self.local.iter().find_map(|tournament| {
            let has_game =
                |round: &Vec<Pairing>| round.iter().any(|it| it.game == Some(Id(state.game_id)));
            let round = tournament.rounds().iter().position(has_game)?;
            Some(Text::list([
                isolated(tournament.plan.name.as_str()).into(),
                round_text(tournament, round),
            ]))
        })
    }
}

/// The id of the match that a pairing's games are played in.
fn match_of(tournament: &Tournament, pairing: &Pairing) -> MatchId {
    let [first, second] = pairing.both().unwrap_or_default();
    tournament.id.0 ^ u64::from(u32::from_be_bytes([0, first, second, pairing.draws]))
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
        let mut its_match = Match::new(match_of(tournament, pairing), players);
        its_match.terms = tournament.plan.terms;
        self.close_dialog();
        self.start(its_match);
        self.typed_names = [None, None];
        tournament.begin(pair, Id(self.game_id));
        Some(())
    }
}
