//! The computer's part in an opening. Whoever lays a position out makes it even, and whoever
//! chooses takes the better side. With `n` fifth moves offered, Black gets the `n`th best.

use gobang_coach::Duty;
use gobang_coach::question::Answer;
use gobang_coach::reading::after;
use gobang_engine::{Engine, Inquiry, Level, Limits, Variation};
use gobang_i18n::spaced;
use gobang_record::Decision;
use gobang_rules::{Color, Move, Point, Position};

/// The nodes for one line of one search, by level.
const NODES: [u64; 6] = [500, 1000, 1500, 4000, 10_000, 40_000];
/// So many of White's best fourth moves are looked into.
const FOURTHS: usize = 3;
/// So many third stones are compared, and so many fifth stones before a swap.
const THIRDS: usize = 5;
const FIFTHS: usize = 24;
/// With chances above this, Black is better off offering ten moves than allowing a swap.
const WORTH_OFFERING: f32 = 0.55;

/// The points that mirror an earlier one.
pub fn twins(position: &Position) -> Vec<Point> {
    let (mut distinct, mut twins) = (Vec::new(), Vec::new());
    for point in position.size().points() {
        let is_twin = distinct.iter().any(|&other| position.are_symmetrical(other, point));
        if is_twin { &mut twins } else { &mut distinct }.push(point);
    }
    twins
}

pub struct Opener<'a> {
    pub engine: &'a mut Engine,
    pub level: Level,
    pub random: fastrand::Rng,
}

impl Opener<'_> {
    pub fn answer(
        &mut self,
        duty: Duty,
        position: &Position,
        closed: &[Point],
        limits: Limits,
    ) -> Option<Answer> {
        let decision = match duty {
            Duty::Stones(count) => {
                return Some(Answer::Moves(spaced(self.engine.balance(
                    position,
                    count.into(),
                    self.level,
                    limits,
                ))));
            }
            Duty::Stone(offers) => {
                return Some(Answer::Moves(
                    self.stone(position, closed, offers, limits)?.to_string(),
                ));
            }
            Duty::Pick => {
                let offered = open_points(position, closed);
                let worst = self.least(position, &offered, limits, &mut |it, next, limits| {
                    it.blacks(next, 0, limits)
                });
                return Some(Answer::Moves(worst?.to_string()));
            }
            Duty::Choice(may_add) => self
                .engine
                .choose_color(position, may_add, self.level, limits)
                .map_or(Decision::AddTwo, Decision::Take),
            Duty::Swap(offers) if self.blacks(position, offers, limits) > 0.5 => {
                Decision::Take(Color::Black)
            }
            Duty::SwapOrOffer(count) if self.blacks(position, count, limits) > WORTH_OFFERING => {
                Decision::Declare(count)
            }
            // Without offers, White has the last swap.
            Duty::Swap(_) | Duty::SwapOrOffer(_) => Decision::Take(Color::White),
            Duty::Declare(least, most) => {
                let chances = self.by_offers(position, most, limits);
                let imbalance = |count: u8| {
                    chances.get(usize::from(count) - 1).map_or(1.0, |it| (it - 0.5).abs())
                };
                Decision::Declare(
                    (least..=most).min_by(|&a, &b| imbalance(a).total_cmp(&imbalance(b)))?,
                )
            }
            Duty::Offer => {
                Decision::Offer(*self.best(position, 1, closed, limits).first()?.moves.first()?)
            }
        };
        Some(Answer::Decision(decision.to_string()))
    }

    fn stone(
        &mut self,
        position: &Position,
        closed: &[Point],
        offers: u8,
        limits: Limits,
    ) -> Option<Point> {
        let mut open = open_points(position, closed);
        self.random.shuffle(&mut open);
        match position.stones().count() {
            0 | 1 => open.pop(),
            3 if offers > 0 => {
                let fourths = self.fourths(position, closed, limits.share(4));
                self.least(position, &fourths, limits, &mut |it, next, limits| {
                    it.blacks(next, offers, limits)
                })
            }
            // The number of offers, or a swap, has yet to even it out.
            3 => {
                let fourths = self.fourths(position, closed, limits);
                self.random.choice(fourths)
            }
            stones => {
                open.truncate(if stones == 2 { THIRDS } else { FIFTHS });
                self.least(position, &open, limits, &mut |it, next, limits| {
                    (it.blacks(next, offers, limits) - 0.5).abs()
                })
            }
        }
    }

    /// The point after which `cost` is lowest.
    fn least(
        &mut self,
        position: &Position,
        points: &[Point],
        limits: Limits,
        cost: &mut dyn FnMut(&mut Self, &Position, Limits) -> f32,
    ) -> Option<Point> {
        let costs = points.iter().zip((1..=points.len() as u32).rev()).map(|(&point, left)| {
            (point, cost(self, &after(position, Move::Place(point)), limits.share(left)))
        });
        costs.min_by(|a, b| a.1.total_cmp(&b.1)).map(|least| least.0)
    }

    /// Black's chances, with so many fifth moves to offer.
    fn blacks(&mut self, position: &Position, offers: u8, limits: Limits) -> f32 {
        if offers > 0 && position.stones().count() < 5 {
            return self.by_offers(position, offers, limits).pop().unwrap_or(0.5);
        }
        let movers =
            self.best(position, 1, &[], limits).first().map_or(0.5, |it| it.score.chance());
        if position.to_move() == Color::Black { movers } else { 1.0 - movers }
    }

    /// Black's chances after three or four stones, with one offer, with two, and so on.
    fn by_offers(&mut self, position: &Position, most: u8, limits: Limits) -> Vec<f32> {
        if position.to_move() == Color::Black {
            let fifths = self.best(position, most.into(), &twins(position), limits);
            return fifths.iter().map(|it| it.score.chance()).collect();
        }
        let mut chances = vec![1.0_f32; most.into()];
        let fourths = self.fourths(position, &[], limits.share(4));
        for (&fourth, left) in fourths.iter().zip((1..=fourths.len() as u32).rev()) {
            let theirs =
                self.by_offers(&after(position, Move::Place(fourth)), most, limits.share(left));
            chances.iter_mut().zip(theirs).for_each(|(least, chance)| *least = least.min(chance));
        }
        chances
    }

    fn fourths(&mut self, position: &Position, closed: &[Point], limits: Limits) -> Vec<Point> {
        let best = self.best(position, FOURTHS, closed, limits);
        best.iter().filter_map(|it| it.moves.first().copied()).collect()
    }

    fn best(
        &mut self,
        position: &Position,
        count: usize,
        closed: &[Point],
        limits: Limits,
    ) -> Vec<Variation> {
        let nodes = NODES[usize::from(self.level.number() - 1).min(NODES.len() - 1)] * count as u64;
        let mut inquiry = Inquiry::new(position, count).without(closed.iter().copied());
        self.engine.inquire(&mut inquiry, limits.nodes(nodes), &mut |_| {}).variations
    }
}

fn open_points(position: &Position, closed: &[Point]) -> Vec<Point> {
    position
        .size()
        .points()
        .filter(|it| position.stone(*it).is_none() && !closed.contains(it))
        .collect()
}
