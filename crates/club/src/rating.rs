//! Glicko-2. Each game is a rating period of its own, and so is each week without one.

use gobang_session::{Card, Millis};
use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2_rating_period};

use crate::Standing;
use crate::results::count;

const WEEK: Millis = 7 * 24 * 3600 * 1000;
/// A rating with a greater deviation is provisional.
const SURE: f64 = 110.0;

/// A rating, its deviation and its volatility.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Strength(pub f64, pub f64, pub f64);

impl Default for Strength {
    fn default() -> Self {
        Glicko2Rating::new().into()
    }
}

impl From<Glicko2Rating> for Strength {
    fn from(Glicko2Rating { rating, deviation, volatility }: Glicko2Rating) -> Self {
        Self(rating, deviation, volatility)
    }
}

impl From<Strength> for Glicko2Rating {
    fn from(Strength(rating, deviation, volatility): Strength) -> Self {
        Self { rating, deviation, volatility }
    }
}

impl Strength {
    /// After one period's games, each against an opponent and won, lost or (`None`) drawn.
    #[must_use]
    pub fn after(self, games: &[(Self, Option<bool>)]) -> Self {
        let outcome = |is_won| if is_won { Outcomes::WIN } else { Outcomes::LOSS };
        let games: Vec<_> = games
            .iter()
            .map(|&(opponent, is_won)| (opponent.into(), is_won.map_or(Outcomes::DRAW, outcome)))
            .collect();
        glicko2_rating_period(&self.into(), &games, &Glicko2Config::new()).into()
    }
}

/// All that follows from a member's rated games.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Career {
    strength: Strength,
    tally: [u32; 3],
    /// The time of each of the last games, and the rating after it.
    pub graph: Vec<(Millis, u32)>,
}

impl Career {
    /// The rating of someone who has not played.
    pub const FIRST_RATING: u32 = 1500;
    /// So many games are in the graph.
    pub const GRAPH_POINTS: usize = 200;

    /// Rates a game between two members, by card.
    pub fn rate(players: [&mut Self; 2], winner: Option<Card>, at: Millis) {
        let before = players.each_ref().map(|career| career.strength_at(at));
        for (card, career) in Card::ALL.into_iter().zip(players) {
            let game = (before[!card as usize], winner.map(|winner| winner == card));
            career.strength = before[card as usize].after(&[game]);
            count(&mut career.tally, game.1);
            if career.graph.len() >= Self::GRAPH_POINTS {
                career.graph.remove(0);
            }
            career.graph.push((at, career.strength.0.round() as u32));
        }
    }

    fn strength_at(&self, time: Millis) -> Strength {
        let weeks = self.graph.last().map_or(0, |&(last, _)| time.saturating_sub(last) / WEEK);
        (0..weeks).fold(self.strength.into(), |rating, _| decay_deviation(&rating)).into()
    }

    /// Their line on the ladder.
    pub fn standing(&self) -> Option<Standing> {
        let &(_, rating) = self.graph.last()?;
        Some(Standing { rating, is_provisional: self.strength.1 > SURE, tally: self.tally })
    }
}
