//! What is wrong with a move, and what would have been better.

use gobang_coach::Slip;
use gobang_coach::question::Kind;
use gobang_coach::reading::{after, blocks};
use gobang_engine::{Engine, Limits, Proof};
use gobang_rules::{Move, Outcome, Point};

use super::facts::{LONGEST_WIN, PROOF_NODES, Step, between_people};
use crate::advice::{Hold, hold, moves_to_loss};
use crate::reasons::solver;

/// Where the search is this sure, a game is taken for won, proved or not.
const SURE: f32 = 0.99;
/// With no proof against it, a move is a mistake if it costs so many points of chance.
const COSTLY: i32 = 15;

pub struct Fault<'a> {
    pub kind: Kind,
    pub better: Better<'a>,
    /// In points of chance between people.
    pub cost: i32,
}

/// What could have been played.
pub enum Better<'a> {
    Win(&'a Proof),
    Hold(Hold),
    /// It meets the threat, though it may not hold.
    Block {
        point: Point,
        /// The opponent would have had a short win even so.
        is_hopeless: bool,
    },
    Nothing,
}

impl Fault<'_> {
    pub(crate) fn is_plain_to_see(&self) -> bool {
        match (self.kind, &self.better) {
            (Kind::MissedWin, Better::Win(proof)) => proof.length <= 2,
            (kind, _) => !matches!(kind, Kind::Losing | Kind::Weak),
        }
    }

    pub(crate) fn had_a_way_out(&self) -> bool {
        matches!(
            self.better,
            Better::Win(_) | Better::Hold(_) | Better::Block { is_hopeless: false, .. }
        )
    }
}

pub fn find<'a>(engine: &mut Engine, step: &Step<'a>) -> Option<Fault<'a>> {
    let (before, after) = (step.before, step.after);
    let plain = match (Slip::of(&before.position, step.play), after.position.outcome()) {
        (_, Some(Outcome::Five(_))) => return None,
        (Some(slip), _) => Some(slip.into()),
        (None, Some(Outcome::Forbidden(_))) => Some(Kind::Forbidden),
        _ => None,
    };
    let cost = |chance: f32| (100.0 * (chance - (1.0 - after.chance()))).round() as i32;
    if let Some(proof) = &before.win {
        let is_missed = || proof.length <= LONGEST_WIN && !still_wins(step);
        let losing = after.win.as_ref().map(|_| Kind::Losing);
        let kind = plain.or_else(|| is_missed().then_some(Kind::MissedWin)).or(losing)?;
        return Some(Fault { kind, better: Better::Win(proof), cost: cost(before.chance()) });
    }
    let is_doubtful = plain.is_some() || after.win.is_some() || cost(before.chance()) >= COSTLY;
    let is_open = is_doubtful && moves_to_loss(before.score).is_none();
    let held = is_open.then(|| hold(engine, &before.position, step.play.point())).flatten();
    let cost = cost(held.as_ref().map_or(before.chance(), |it| between_people(it.score, None)));
    let (kind, better) = match (plain, held) {
        (Some(kind), Some(held)) => (kind, Better::Hold(held)),
        (Some(Kind::Forbidden), None) => (Kind::Forbidden, Better::Nothing),
        (Some(kind), None) => (kind, block(step).unwrap_or(Better::Nothing)),
        (None, Some(held)) if after.win.is_some() => (Kind::Losing, Better::Hold(held)),
        (None, Some(held)) if cost >= COSTLY => (Kind::Weak, Better::Hold(held)),
        (None, _) => return None,
    };
    Some(Fault { kind, better, cost })
}

/// For a move of the loser's that is no mistake by itself: another that would have left them a chance.
pub(crate) fn last_chance(engine: &mut Engine, step: &Step) -> Option<Fault<'static>> {
    let played = 1.0 - step.after.score.chance();
    moves_to_loss(step.before.score).is_none().then_some(())?;
    let held = hold(engine, &step.before.position, step.play.point())?;
    (held.score.chance() > played.max(1.0 - SURE)).then_some(Fault {
        kind: Kind::Weak,
        better: Better::Hold(held),
        cost: 0,
    })
}

fn still_wins(step: &Step) -> bool {
    let limits = Limits::NONE.nodes(PROOF_NODES[1]);
    step.keeps_win().is_some()
        || step.after.win.is_none()
            && (1.0 - step.after.score.chance() >= SURE
                || solver().defend(&step.after.position, limits).proof().is_some())
}

/// Of the points that meet a threat, the one that the search prefers.
fn block(step: &Step) -> Option<Better<'static>> {
    let blocks: Vec<_> =
        blocks(&step.before.position).filter(|&it| Move::Place(it) != step.play).collect();
    let point =
        step.before.best.filter(|best| blocks.contains(best)).or(blocks.first().copied())?;
    let next = after(&step.before.position, Move::Place(point));
    let win = solver().shortest().solve(&next, Limits::NONE.nodes(PROOF_NODES[1])).proof();
    Some(Better::Block { point, is_hopeless: win.is_some_and(|proof| proof.length <= LONGEST_WIN) })
}
