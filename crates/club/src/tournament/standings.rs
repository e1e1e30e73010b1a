//! Scores, tie-breaks and places. Scores count half points, so that all of it is whole numbers.

use std::cmp::Reverse;

use gobang_session::Card;

use super::{Format, Outcome, Pairing, Tournament, knockout};

/// A player's line in the standings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Place {
    /// From 1. Players whom no tie-break parts share one.
    pub rank: usize,
    /// Their place among the entrants.
    pub player: u8,
    /// In half points. In a knockout, the rounds that they have come through.
    pub score: u32,
    /// The sum of their opponents' scores, in half points.
    pub buchholz: u32,
    /// The sum of each opponent's score times the score against them, in quarter points.
    pub sonneborn_berger: u32,
}

impl Tournament {
    /// A player's pairings, each with their card in it.
    pub fn games_of(&self, player: u8) -> impl Iterator<Item = (&Pairing, Card)> {
        self.pairings().filter_map(move |pairing| Some((pairing, pairing.card_of(player)?)))
    }

    /// The half points that a pairing gives one of its players.
    pub fn points(&self, pairing: &Pairing, card: Card) -> u32 {
        match pairing.outcome {
            Some(Outcome::Won(winner) | Outcome::Forfeit(winner)) if winner == card => 2,
            Some(Outcome::Bye) if self.plan.format == Format::Swiss => 2,
            Some(Outcome::Drawn) => 1,
            _ => 0,
        }
    }

    /// Who goes on from a pairing of a knockout.
    pub fn goes_on(pairing: &Pairing) -> Option<u8> {
        knockout::winner(pairing)
    }

    pub(super) fn score_of(&self, player: u8) -> u32 {
        let points = |(pairing, card)| match self.plan.format {
            Format::Knockout => (knockout::winner(pairing) == Some(player)).into(),
            Format::RoundRobin | Format::Swiss => self.points(pairing, card),
        };
        self.games_of(player).map(points).sum()
    }

    /// Everyone, best first.
    pub fn standings(&self) -> Vec<Place> {
        let players = 0..self.entrants.len() as u8;
        let scores: Vec<_> = players.clone().map(|player| self.score_of(player)).collect();
        let mut places: Vec<_> = players.map(|player| self.place_of(player, &scores)).collect();
        places.sort_by_key(|(merits, _)| Reverse(*merits));
        let rank = |merits| 1 + places.iter().filter(|other| other.0 > merits).count();
        places.iter().map(|&(merits, place)| Place { rank: rank(merits), ..place }).collect()
    }

    /// With what it is ranked by.
    fn place_of(&self, player: u8, scores: &[u32]) -> ([u32; 4], Place) {
        let score = scores[usize::from(player)];
        let [mut buchholz, mut sonneborn_berger, mut among_equals, mut wins] = [0; 4];
        for (pairing, card) in self.games_of(player) {
            let Some(outcome) = pairing.outcome else { continue };
            let opponent = pairing.players[!card as usize].map(|it| scores[usize::from(it)]);
            let is_real = outcome.is_played() || self.plan.format != Format::Swiss;
            // In a Swiss, a round without a game counts as one against an equal.
            let theirs = opponent.filter(|_| is_real).unwrap_or(score);
            let points = self.points(pairing, card);
            buchholz += theirs;
            sonneborn_berger += theirs * points;
            among_equals += if opponent == Some(score) { points } else { 0 };
            wins += u32::from(outcome == Outcome::Won(card));
        }
        let merits = match self.plan.format {
            Format::RoundRobin => [score, among_equals, sonneborn_berger, wins],
            Format::Swiss => [score, buchholz, sonneborn_berger, wins],
            Format::Knockout => [score, 0, 0, 0],
        };
        (merits, Place { rank: 0, player, score, buchholz, sonneborn_berger })
    }

    /// The players in the first, second and third places.
    pub fn podium(&self) -> [Vec<u8>; 3] {
        let places = self.standings();
        [1, 2, 3]
            .map(|rank| places.iter().filter(|it| it.rank == rank).map(|it| it.player).collect())
    }
}
