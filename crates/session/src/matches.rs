//! A match: its players, terms and games. The score follows from the games.

use std::ops::Not;

use gobang_record::{Ending, Record, Seat};
use gobang_rules::Color;
use serde::{Deserialize, Serialize};

use crate::{
    Controller, Game, GameId, Identity, MatchId, Membership, Millis, PlayerId, Purpose, Session,
    Terms,
};

/// A player's place in a match. It stays while seats and colours change from game to game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "u8", into = "u8")]
pub enum Card {
    /// The card that is shown first.
    #[default]
    First,
    /// The other.
    Second,
}

impl Card {
    /// First, then second.
    pub const ALL: [Self; 2] = [Self::First, Self::Second];
}

impl Not for Card {
    type Output = Self;

    fn not(self) -> Self {
        Self::ALL[1 - self as usize]
    }
}

impl From<u8> for Card {
    fn from(index: u8) -> Self {
        if index == 0 { Self::First } else { Self::Second }
    }
}

impl From<Card> for u8 {
    fn from(card: Card) -> Self {
        card as Self
    }
}

/// Who has a card.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    /// The person. While the computer has the card, it is whoever made room for it.
    pub id: PlayerId,
    /// The computer's level, or 0.
    pub computer: u8,
}

/// Who opens the next game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Opener {
    /// The side that did not make the last move, or that gave up.
    #[default]
    Other,
    /// The side that did not open the last game.
    Alternate,
    /// The side that did.
    Same,
}

impl Opener {
    /// Whose turn it is to open, after this game.
    pub fn after(self, session: &Session) -> Seat {
        match (self, session.ending()) {
            (Self::Same, _) => Seat::First,
            (Self::Alternate, _) | (_, Some(Ending::Agreed)) => Seat::Second,
            (_, Some(Ending::Resigned(loser) | Ending::Time(loser))) => {
                session.record().seat_of(loser)
            }
            _ => session.record().seat_of(session.to_move()),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Played {
    id: GameId,
    winner: Option<Card>,
    /// When it last left the board with a clock running, or 0.
    #[serde(default)]
    left_at: Millis,
}

/// Two players' run of games.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Match {
    /// Its games name it by this.
    pub id: MatchId,
    /// By card.
    pub players: [Player; 2],
    /// The terms of its next game.
    pub terms: Terms,
    /// Who has Black in that game, or places the first stones of its opening.
    pub black: Card,
    /// Wins, by card, from games that are not on this device.
    carried: [u8; 2],
    /// In the order of their results.
    games: Vec<Played>,
}

impl Match {
    /// A match at 0–0.
    pub fn new(id: MatchId, players: [Player; 2]) -> Self {
        Self { id, players, ..Self::default() }
    }

    /// The match as far as one of its games tells of it, before that game.
    pub fn of_game(id: MatchId, game: &Game) -> Self {
        let earlier_wins = game.membership().unwrap_or_default().earlier_wins;
        let carried = Card::ALL.map(|card| earlier_wins[game.seat(card) as usize]);
        let mut new = Self { id, carried, ..Self::default() };
        new.follow(game);
        new
    }

    /// The same players and terms, at 0–0.
    pub fn rematch(&self, id: MatchId) -> Self {
        Self { terms: self.terms, black: self.black, ..Self::new(id, self.players) }
    }

    /// Takes its players, terms and colours from this game.
    pub fn follow(&mut self, game: &Game) {
        self.players = Card::ALL.map(|card| game.seat(card)).map(|seat| Player {
            id: game.players[seat as usize],
            computer: game.session.controller(seat).level().unwrap_or(0),
        });
        self.terms = game.terms();
        self.black =
            if self.terms.first == Color::Black { game.first_card } else { !game.first_card };
    }

    /// Lets a seat of the last game open the next. The players keep their colours if the terms
    /// allow it.
    pub fn let_open(&mut self, last: &Game, seat: Seat) {
        self.terms.first = last.session.color(seat);
        let opener = last.card(seat);
        self.black = if self.terms.opening_color() == Color::Black { opener } else { !opener };
    }

    /// Its next game.
    pub fn new_game(&self, id: GameId) -> Game {
        let black = self.terms.black(self.black);
        let mut game = self.game_with(id, self.terms.record(black), black);
        self.terms.handicap.inspect(|&handicap| game.give(handicap, 0));
        self.admit(id, &mut game);
        game
    }

    /// A game between its players, with their colours and clocks, that is no part of it.
    pub fn game_outside(&self, id: GameId, record: Record) -> Game {
        self.game_with(id, record, self.black)
    }

    fn game_with(&self, id: GameId, record: Record, black: Card) -> Game {
        let is_black_first = record.setup().first == Color::Black;
        let first_card = if is_black_first { black } else { !black };
        let players = [first_card, !first_card].map(|card| self.players[card as usize]);
        let controllers = players.map(|player| Controller::at_level(player.computer));
        Game {
            session: Session::new(record, controllers, self.terms.time),
            identity: Identity { id: Some(id), started: None },
            players: players.map(|player| player.id),
            first_card,
            ..Game::default()
        }
    }

    /// Makes a game one of this match's, and tells it the score before it.
    pub fn admit(&self, id: GameId, game: &mut Game) {
        let wins = self.score_of(self.games.iter().take_while(|played| played.id != id));
        game.purpose = Purpose::Match(Membership {
            id: Some(self.id),
            earlier_wins: Seat::ALL.map(|seat| wins[game.card(seat) as usize]),
            first_to: game.membership().map_or(self.terms.first_to, |place| place.first_to),
        });
    }

    /// Notes who has the point for a game, if anyone.
    pub fn record(&mut self, id: GameId, winner: Option<Card>) {
        if !self.games.iter().any(|played| (played.id, played.winner) == (id, winner)) {
            self.remove(id);
            self.games.push(Played { id, winner, left_at: 0 });
        }
    }

    /// Notes that a game leaves the board with a clock running.
    pub fn leave(&mut self, id: GameId, now: Millis) {
        self.games.iter_mut().filter(|it| it.id == id).for_each(|played| played.left_at = now);
    }

    /// When a game last did, if it is one of this match's.
    pub fn left_at(&self, id: GameId) -> Option<Millis> {
        self.games.iter().find(|played| played.id == id).map(|played| played.left_at)
    }

    /// Takes a game out, with its point.
    pub fn remove(&mut self, id: GameId) {
        self.games.retain(|played| played.id != id);
    }

    /// Its games, the one with the oldest result first.
    pub fn games(&self) -> impl DoubleEndedIterator<Item = GameId> {
        self.games.iter().map(|played| played.id)
    }

    /// Wins, by card.
    pub fn score(&self) -> [u8; 2] {
        self.score_of(self.games.iter())
    }

    /// Wins as they stood after a game, or now if it is not one of the match's.
    pub fn score_after(&self, id: GameId) -> [u8; 2] {
        let place = self.games().position(|other| other == id);
        self.score_of(self.games.iter().take(place.map_or(usize::MAX, |place| place + 1)))
    }

    fn score_of<'a>(&self, games: impl Iterator<Item = &'a Played>) -> [u8; 2] {
        games.filter_map(|played| played.winner).fold(self.carried, |mut wins, winner| {
            wins[winner as usize] = wins[winner as usize].saturating_add(1);
            wins
        })
    }

    /// Who has lost its last game, and how many running.
    pub fn losing_run(&self) -> Option<(Card, usize)> {
        let winner = self.games.last()?.winner?;
        Some((!winner, self.games.iter().rev().take_while(|it| it.winner == Some(winner)).count()))
    }

    /// Whether a player has the wins that take it.
    pub fn is_decided(&self) -> bool {
        self.score().iter().any(|wins| (1..=*wins).contains(&self.terms.first_to))
    }
}
