//! Which replies hold against a threat. The solver is asked about every free point.

use std::collections::VecDeque;

use gobang_coach::question::Findings;
use gobang_coach::reading::{after, is_allowed};
use gobang_engine::{Engine, Limits, Proof, Solution};
use gobang_i18n::{Key, Text, spaced};
use gobang_rules::{Move, Point, Position};

use super::Work;
use crate::advice::PROOF_NODES;
use crate::reasons::{length, solver};

/// The nodes for a reply's first hearing, its second and its last.
const HEARINGS: [u64; 3] = [PROOF_NODES / 100, PROOF_NODES / 10, PROOF_NODES];
/// More defences than this are counted, and not named.
const MAX_NAMED: usize = 12;

pub struct Defences {
    position: Position,
    /// What the opponent would do after a pass.
    threat: Option<Proof>,
    /// The replies that are undecided, each with the number of its next hearing.
    waiting: VecDeque<(Point, usize)>,
    holding: Vec<Point>,
    /// No win was found against these, and none was ruled out.
    doubtful: Vec<Point>,
}

impl Defences {
    pub fn new(position: Position) -> Self {
        let mut setup = gobang_rules::Setup::default();
        (setup.size, setup.rule, setup.first) =
            (position.size(), position.rule(), !position.to_move());
        setup.stones = position.stones().collect();
        let attack =
            |passed| solver().shortest().solve(&passed, Limits::NONE.nodes(PROOF_NODES)).proof();
        let threat = Position::new(&setup).ok().and_then(attack);
        let is_reply = |&point: &Point| {
            threat.is_some() && position.stone(point).is_none() && is_allowed(&position, point)
        };
        let waiting = position.size().points().filter(is_reply).map(|point| (point, 0)).collect();
        Self { position, threat, waiting, holding: Vec::new(), doubtful: Vec::new() }
    }

    fn summary(&self) -> Text {
        let them = !self.position.to_move();
        let Some(threat) = &self.threat else { return Key::NoThreat.with("color", them) };
        let threatens = Key::Threatens
            .with("color", them)
            .with("length", length(threat))
            .with("point", threat.line.first().map(|&it| Text::from(it)).unwrap_or_default());
        let named = |key: Key, points: &[Point]| match points.len() {
            0 => Text::default(),
            count if count > MAX_NAMED => {
                key.with("points", Key::SoManyPoints.with("count", count))
            }
            _ => key.with("points", spaced(points).to_ascii_uppercase()),
        };
        let rest = match self.waiting.len() {
            0 if self.holding.is_empty() && self.doubtful.is_empty() => Key::NoDefence.into(),
            0 => Text::default(),
            count => Key::RepliesLeft.with("count", count),
        };
        Text::sentences([
            threatens,
            named(Key::RepliesHold, &self.holding),
            named(Key::RepliesMayHold, &self.doubtful),
            rest,
        ])
    }
}

impl Work for Defences {
    fn go_on(&mut self, _: &mut Engine, limits: Limits) -> Findings {
        while let Some((point, hearing)) = self.waiting.pop_front() {
            let next = after(&self.position, Move::Place(point));
            match solver().solve(&next, Limits::NONE.nodes(HEARINGS[hearing])) {
                Solution::Win(_) => {}
                Solution::None => self.holding.push(point),
                Solution::Unknown if hearing + 1 == HEARINGS.len() => self.doubtful.push(point),
                Solution::Unknown => self.waiting.push_back((point, hearing + 1)),
            }
            if limits.is_late() {
                break;
            }
        }
        Findings {
            summary: self.summary(),
            defences: [&self.holding, &self.doubtful].map(spaced),
            is_complete: self.waiting.is_empty(),
            ..Findings::default()
        }
    }
}
