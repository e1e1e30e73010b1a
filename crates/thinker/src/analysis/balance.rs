//! The moves that leave the chances most even. Every free point gets a short search. Then the more
//! even half get one twice as long, and so on.

use std::cmp::Ordering;

use gobang_coach::question::Findings;
use gobang_coach::reading::{after, is_allowed};
use gobang_engine::{Engine, Limits, Score};
use gobang_i18n::Key;
use gobang_rules::{Move, Point, Position};

use super::{Work, estimate};
use crate::advice::nothing;

const FIRST_NODES: u64 = 1000;
const ROUNDS: u32 = 9;
/// So many more stay in the running than are shown.
const RESERVES: usize = 3;

struct Candidate {
    /// The move, and the best play after it.
    line: Vec<Point>,
    /// For the side that replies, once it has been searched.
    score: Option<Score>,
    /// The mover's. Estimates swing from one depth to the next, so the earlier rounds count for half.
    chance: f32,
}

impl Candidate {
    fn imbalance(&self) -> f32 {
        self.score.map_or(1.0, |_| (self.chance - 0.5).abs())
    }

    /// The more even first. Where the result is known, that is the longer game.
    fn compare(&self, other: &Self) -> Ordering {
        let length = |it: &Self| it.score.and_then(Score::moves_to_five).unwrap_or(u32::MAX);
        self.imbalance().total_cmp(&other.imbalance()).then(length(other).cmp(&length(self)))
    }

    fn add(&mut self, score: Score) {
        let chance = 1.0 - score.chance();
        let is_blended = self.score.is_some() && score.moves_to_five().is_none();
        self.chance = if is_blended { self.chance.midpoint(chance) } else { chance };
        self.score = Some(score);
    }
}

pub struct Balance {
    position: Position,
    lines: usize,
    candidates: Vec<Candidate>,
    round: u32,
    /// So many have been searched in this round.
    searched: usize,
}

impl Balance {
    pub fn new(position: Position, lines: usize, ruled_out: &[Point]) -> Self {
        let is_open = |&it: &Point| {
            position.stone(it).is_none() && is_allowed(&position, it) && !ruled_out.contains(&it)
        };
        let candidates = position
            .size()
            .points()
            .filter(is_open)
            .map(|it| Candidate { line: vec![it], score: None, chance: 0.5 })
            .collect();
        Self { position, lines, candidates, round: 0, searched: 0 }
    }

    fn step(&mut self, engine: &mut Engine) {
        let Some(candidate) = self.candidates.get_mut(self.searched) else {
            self.candidates.sort_by(Candidate::compare);
            self.candidates.truncate((self.candidates.len() / 2).max(self.lines + RESERVES));
            (self.round, self.searched) = (self.round + 1, 0);
            return;
        };
        candidate.line.truncate(1);
        let next = after(&self.position, Move::Place(candidate.line[0]));
        let reply = engine
            .analyze(&next, 1, Limits::NONE.nodes(FIRST_NODES << self.round), &mut |_| {})
            .variations
            .pop();
        if let Some(reply) = reply {
            candidate.add(reply.score);
            candidate.line.extend(reply.moves);
        }
        self.searched += 1;
    }
}

impl Work for Balance {
    fn go_on(&mut self, engine: &mut Engine, limits: Limits) -> Findings {
        while self.round < ROUNDS {
            self.step(engine);
            if limits.is_late() {
                break;
            }
        }
        if self.candidates.is_empty() {
            return Findings { is_complete: true, ..nothing(&self.position) };
        }
        let mut ranked: Vec<_> = self.candidates.iter().collect();
        ranked.sort_by(|a, b| a.compare(b));
        let remark =
            |it: &&Candidate| estimate(self.position.to_move(), &it.line, it.score?, it.chance);
        Findings {
            summary: Key::MostEven.with("round", ROUNDS.min(self.round + 1)).with("rounds", ROUNDS),
            remarks: ranked.iter().filter_map(remark).take(self.lines).collect(),
            is_complete: self.round == ROUNDS,
            ..Findings::default()
        }
    }
}
