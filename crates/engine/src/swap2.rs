//! The decisions of a Swap2 opening.

use gobang_rules::{Color, Move, Point, Position};

use crate::{Engine, Level, Limits};

/// So many ways to place the stones are compared.
const PROPOSALS: u32 = 24;
/// An opening whose chances are this near to even gives the chooser nothing.
const EVEN: f32 = 0.04;

impl Engine {
    /// Points for the next `count` stones, of alternating colours, that leave the chances as even
    /// as the level can tell. There are fewer if the board has no room for a quiet opening.
    pub fn balance(
        &mut self,
        position: &Position,
        count: usize,
        level: Level,
        limits: Limits,
    ) -> Vec<Point> {
        let mut random = fastrand::Rng::with_seed(self.seed ^ position.stones().count() as u64);
        let mut best = (f32::INFINITY, Vec::new());
        for proposal in 0..PROPOSALS {
            let (points, after) = propose(position, count, &mut random);
            let limits = limits.share(PROPOSALS - proposal);
            let imbalance = (self.chance(&after, level, limits, PROPOSALS) - 0.5).abs();
            if imbalance < best.0 {
                best = (imbalance, points);
            }
        }
        best.1
    }

    /// The colour to take. Where the engine `may_add` two stones instead, `None` says that it would.
    pub fn choose_color(
        &mut self,
        position: &Position,
        may_add: bool,
        level: Level,
        limits: Limits,
    ) -> Option<Color> {
        let (chance, mover) = (self.chance(position, level, limits, 1), position.to_move());
        let is_even = (chance - 0.5).abs() < EVEN;
        (!(may_add && is_even)).then_some(if chance >= 0.5 { mover } else { !mover })
    }

    /// The chances of the side to move, by one of so many shares of the level's nodes.
    fn chance(&mut self, position: &Position, level: Level, limits: Limits, shares: u32) -> f32 {
        let limits = limits.nodes(level.handicap().nodes.div_ceil(shares.into()));
        let analysis = self.analyze(position, 1, limits, &mut |_| {});
        analysis.variations.first().map_or(0.5, |best| best.score.chance())
    }
}

/// Random stones near each other, and near any that are there, with the position after them.
fn propose(start: &Position, count: usize, random: &mut fastrand::Rng) -> (Vec<Point>, Position) {
    let (mut points, mut position, size) = (Vec::new(), start.clone(), start.size().get());
    let anywhere = Point::new(random.u8(1..size - 1), random.u8(1..size - 1));
    let anchor = start.stones().map(|(point, _)| point).next().or(anywhere);
    for _ in 0..100 * count {
        let point = anchor.and_then(|at| at.offset(random.i8(-3..=3), random.i8(-3..=3)));
        if let Some(point) = point.filter(|&point| position.fault(point).is_none())
            && points.len() < count
            && position.play(Move::Place(point)).is_ok()
        {
            points.push(point);
        }
    }
    (points, position)
}
