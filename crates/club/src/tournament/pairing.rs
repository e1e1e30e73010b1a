//! Two players in a round.

use gobang_protocol::Id;
use gobang_session::{Card, Millis};
use serde::{Deserialize, Serialize};

/// How a pairing ended. A card is a place among its players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    /// This player won the game.
    Won(Card),
    /// It was drawn.
    Drawn,
    /// This player won, since the other did not come.
    Forfeit(Card),
    /// Neither came.
    Absent,
    /// The first player had no opponent.
    Bye,
}

impl Outcome {
    /// The same, with the players in the other order.
    pub(super) fn reversed(self) -> Self {
        match self {
            Self::Won(card) => Self::Won(!card),
            Self::Forfeit(card) => Self::Forfeit(!card),
            even => even,
        }
    }

    /// Who has the point.
    pub fn winner(self) -> Option<Card> {
        if let Self::Won(card) | Self::Forfeit(card) = self { Some(card) } else { None }
    }

    /// Whether it comes of a game.
    pub fn is_played(self) -> bool {
        matches!(self, Self::Won(_) | Self::Drawn)
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Two players in a round.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Pairing {
    /// Their places among the entrants. The first opens. A bye lacks the second, and a knockout's
    /// later rounds lack those who are not known yet.
    pub players: [Option<u8>; 2],
    /// How it ended.
    #[serde(skip_serializing_if = "is_default")]
    pub outcome: Option<Outcome>,
    /// The game that is under way, or that the outcome comes from.
    #[serde(skip_serializing_if = "is_default")]
    pub game: Option<Id>,
    /// How many drawn games a knockout has had replayed.
    #[serde(skip_serializing_if = "is_default")]
    pub draws: u8,
    /// By when its game has to begin.
    #[serde(skip_serializing_if = "is_default")]
    pub due: Option<Millis>,
    /// Which players have asked for that game.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) asked: [bool; 2],
}

impl Pairing {
    pub(super) fn between(first: u8, second: Option<u8>) -> Self {
        let outcome = second.is_none().then_some(Outcome::Bye);
        Self { players: [Some(first), second], outcome, ..Self::default() }
    }

    /// Both players, if it has both.
    pub fn both(&self) -> Option<[u8; 2]> {
        Some([self.players[0]?, self.players[1]?])
    }

    /// A player's place in it.
    pub fn card_of(&self, player: u8) -> Option<Card> {
        Card::ALL.into_iter().find(|&card| self.players[card as usize] == Some(player))
    }

    pub(super) fn is_between(&self, players: [u8; 2]) -> bool {
        players[0] != players[1] && players.into_iter().all(|it| self.card_of(it).is_some())
    }

    /// Whether it has its players, and no outcome.
    pub fn is_open(&self) -> bool {
        self.outcome.is_none() && self.both().is_some()
    }

    /// Whether anything would be lost if it were paired again.
    pub(super) fn has_begun(&self) -> bool {
        self.game.is_some() || self.outcome.is_some_and(|it| it != Outcome::Bye)
    }
}
