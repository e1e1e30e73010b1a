//! Finished games, and a member's page.

use std::collections::BTreeMap;

use gobang_protocol::{Id, Name};
use gobang_record::{Record, Seat, link};
use gobang_rules::Color;
use gobang_session::{Card, Millis};
use serde::{Deserialize, Serialize};

use crate::tournament::Outcome;
use crate::{Member, Occasion};

const GAMES_PER_PAGE: usize = 20;

/// A finished game of the club.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Played {
    /// The game's id. A live game's table has the same.
    pub id: Id,
    /// When it was counted.
    pub at: Millis,
    /// Who had Black, and who White.
    pub players: [Id; 2],
    /// The winner's place among those.
    pub winner: Option<Card>,
    /// What it was played for.
    pub occasion: Occasion,
    /// Its tournament's name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub event: Option<Name>,
    /// An organiser has struck it out.
    pub is_void: bool,
    /// The game without its names, as a link's fragment.
    pub record: String,
}

/// Adds a game that was won, lost or drawn.
pub(crate) fn count(tally: &mut [u32; 3], is_won: Option<bool>) {
    tally[is_won.map_or(2, |is_won| usize::from(!is_won))] += 1;
}

impl Played {
    /// A game between the holders of its first and second seats, if it is over.
    pub(crate) fn of(
        id: Id,
        mut record: Record,
        seated: [Id; 2],
        occasion: Occasion,
        at: Millis,
    ) -> Option<Self> {
        let ending = record.ending_at(record.head())?;
        record.go_to(record.head());
        Seat::ALL.into_iter().for_each(|seat| record.set_name(seat, ""));
        Some(Self {
            id,
            at,
            players: Color::ALL.map(|color| seated[record.seat_of(color) as usize]),
            winner: ending.winner().map(|color| Card::from(color as u8)),
            occasion,
            event: None,
            is_void: false,
            record: link::write(&record),
        })
    }

    /// Whether it counts for the ladder.
    pub fn is_rated(&self) -> bool {
        self.occasion != Occasion::Friendly && !self.is_void
    }

    /// Whether a player won it, unless it was drawn.
    pub fn is_won_by(&self, player: Id) -> Option<bool> {
        self.winner.map(|card| self.players[card as usize] == player)
    }

    /// How it ended, with this player as the first card.
    pub fn outcome_for(&self, player: Id) -> Outcome {
        let winner = |is_won| Outcome::Won(if is_won { Card::First } else { Card::Second });
        self.is_won_by(player).map_or(Outcome::Drawn, winner)
    }

    /// The other player.
    pub fn opponent_of(&self, player: Id) -> Id {
        self.players[usize::from(self.players[0] == player)]
    }

    /// The game, with its id and these names for Black and White.
    pub fn record(&self, names: [&str; 2]) -> Option<Record> {
        let mut record = link::read(&self.record).ok()?;
        for (color, name) in Color::ALL.into_iter().zip(names) {
            record.set_name(record.seat_of(color), name);
        }
        record.set_tag("id", &self.id.0.to_string());
        Some(record)
    }
}

/// A member's page.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profile {
    /// The member.
    pub member: Member,
    /// The time of each of their last rated games, and the rating after it.
    pub graph: Vec<(Millis, u32)>,
    /// Whom they have played, most often first, with their wins, losses and draws.
    pub opponents: Vec<(Member, [u32; 3])>,
    /// A page of their games, the newest first.
    pub games: Vec<Played>,
    /// Whether there are older ones.
    pub has_more: bool,
}

impl Profile {
    /// From all of a member's games, the newest first. Pages count from 0.
    pub fn of(
        member: Member,
        graph: Vec<(Millis, u32)>,
        games: Vec<Played>,
        page: u32,
        mut opponents: Vec<Member>,
    ) -> Self {
        let mut tallies = BTreeMap::<Id, [u32; 3]>::new();
        for game in &games {
            let tally = tallies.entry(game.opponent_of(member.id)).or_default();
            (!game.is_void).then(|| count(tally, game.is_won_by(member.id)));
        }
        let tally = |id| tallies.get(&id).copied().unwrap_or_default();
        opponents.sort_by_key(|it| std::cmp::Reverse(tally(it.id).iter().sum::<u32>()));
        let opponents = opponents.into_iter().map(|it| (tally(it.id), it)).map(|(a, b)| (b, a));
        let mut older = games.into_iter().skip((page as usize).saturating_mul(GAMES_PER_PAGE));
        let games = older.by_ref().take(GAMES_PER_PAGE).collect();
        Self { member, graph, opponents: opponents.collect(), games, has_more: older.len() > 0 }
    }
}
