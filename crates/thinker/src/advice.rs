//! What the coach says of one position.

use gobang_coach::question::{Findings, Remark};
use gobang_coach::reading::{after, fives};
use gobang_engine::{Engine, Limits, Proof, Score, Variation};
use gobang_i18n::{Key, Text};
use gobang_rules::{Move, Point, Position};

use crate::reasons::{self, row, solver};

/// Chances below this are called lost. White starts a freestyle game with not much more than twice that.
pub(crate) const LOST: f32 = 0.05;
pub(crate) const PROOF_NODES: u64 = 300_000;
/// A move that holds is looked for among so many, with so many nodes of the search.
const HOLD_MOVES: usize = 5;
const HOLD_NODES: u64 = 80_000;
/// A move holds if the solver finds no win against it in so many nodes. Whatever suggests a move
/// and whatever judges one use the same number, and so cannot disagree.
pub(crate) const REFUTING_NODES: u64 = 120_000;

/// A move after which no forced win against it was found.
#[derive(Clone, Copy)]
pub struct Hold {
    pub point: Point,
    pub score: Score,
}

/// The length of the other side's win, if the search has seen it to its end.
pub(crate) fn moves_to_loss(score: Score) -> Option<u32> {
    score.moves_to_five().filter(|_| score.chance() < 0.5).map(|plies| plies.div_ceil(2))
}

/// The best move but `other_than` that holds. A four may only put the question off, so it comes
/// last, and not at all in a game that seems lost.
pub fn hold(engine: &mut Engine, position: &Position, other_than: Option<Point>) -> Option<Hold> {
    best_hold(engine, position, REFUTING_NODES, |it| {
        Some(it.point) != other_than && moves_to_loss(it.score).is_none()
    })
}

fn best_hold(
    engine: &mut Engine,
    position: &Position,
    refuting_nodes: u64,
    is_wanted: impl Fn(&Hold) -> bool,
) -> Option<Hold> {
    let analysis =
        engine.analyze(position, HOLD_MOVES, Limits::NONE.nodes(HOLD_NODES), &mut |_| {});
    if position.stones().next().is_none() {
        let score = analysis.variations.first()?.score;
        return Some(Hold { point: position.size().center(), score }).filter(is_wanted);
    }
    let is_four = |it: &Variation| {
        it.moves.first().is_some_and(|&point| {
            !fives(&after(position, Move::Place(point)), position.to_move()).is_empty()
        })
    };
    let mut candidates: Vec<_> =
        analysis.variations.iter().filter(|it| !is_four(it) || it.score.chance() >= LOST).collect();
    candidates.sort_by_key(|it| is_four(it));
    let moves = candidates
        .into_iter()
        .filter_map(|it| Some(Hold { point: *it.moves.first()?, score: it.score }));
    moves.filter(is_wanted).find(|it| holds(position, it.point, refuting_nodes))
}

fn holds(position: &Position, point: Point, refuting_nodes: u64) -> bool {
    solver()
        .solve(&after(position, Move::Place(point)), Limits::NONE.nodes(refuting_nodes))
        .proof()
        .is_none()
}

pub fn win(position: &Position, limits: Limits) -> Option<Proof> {
    solver().shortest().solve(position, limits.share(2).nodes(PROOF_NODES)).proof()
}

fn does(point: Point, reason: Text) -> Text {
    Key::CoachDoes.with("point", point).with("reason", reason)
}

pub fn winning(position: &Position, proof: &Proof) -> Option<Remark> {
    let (&point, reason) = (proof.line.first()?, reasons::of_win(position, proof));
    Some(Remark {
        proved: does(point, reason.words),
        rows: reason.rows,
        better: point.to_string(),
        ..Remark::default()
    })
}

pub fn nothing(position: &Position) -> Findings {
    let phrase = if position.outcome().is_some() { Key::CoachOver } else { Key::CoachNoMove };
    Findings { summary: phrase.into(), ..Findings::default() }
}

/// A move that the solver finds no win against in `refuting_nodes`, if there is one.
pub fn hint(
    engine: &mut Engine,
    position: &Position,
    limits: Limits,
    refuting_nodes: u64,
) -> Findings {
    let won = || winning(position, &win(position, Limits::NONE)?);
    let remark = trapped(position)
        .or_else(won)
        .or_else(|| suggestion(engine, position, limits, refuting_nodes));
    remark.map_or_else(
        || nothing(position),
        |remark| Findings { remarks: vec![remark], ..Findings::default() },
    )
}

/// No move helps where the only block is forbidden, so none is named.
fn trapped(position: &Position) -> Option<Remark> {
    let (point, them) = (reasons::forbidden_block(position)?, !position.to_move());
    let proved = Key::CoachTrapped.with("point", point).with("foul", position.fault(point)?.foul);
    let rows = position.threats(them).iter().filter(|it| it.is_four).map(row).collect();
    Some(Remark { proved, rows, ..Remark::default() })
}

fn suggestion(
    engine: &mut Engine,
    position: &Position,
    limits: Limits,
    refuting_nodes: u64,
) -> Option<Remark> {
    let (point, chance) = match position.stones().next() {
        None => (position.size().center(), 0.5),
        Some(_) => {
            let analysis = engine.analyze(position, 1, limits.share(2), &mut |_| {});
            let (best, chance) = (analysis.best()?, analysis.variations.first()?.score.chance());
            // The search prunes, and may not see what the solver does. A move that only quiet moves
            // can beat is still the better one.
            match (!holds(position, best, refuting_nodes))
                .then(|| best_hold(engine, position, refuting_nodes, |it| it.point != best))
            {
                None => (best, chance),
                Some(held) => held.map_or((best, 0.0), |it| (it.point, it.score.chance())),
            }
        }
    };
    let reason = reasons::of_move(position, point);
    let warning = (chance < LOST / 5.0).then(|| Key::CoachHintDoomed.into());
    let estimated = Text::sentences([does(point, reason.words)].into_iter().chain(warning));
    Some(Remark { estimated, better: point.to_string(), rows: reason.rows, ..Remark::default() })
}
