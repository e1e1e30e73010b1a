//! Whether a move does what a lesson, a puzzle or a review asks, and if not, what follows.

use gobang_coach::Slip;
use gobang_coach::question::{Goal, Verdict};
use gobang_coach::reading::{after, blocks, fives};
use gobang_engine::{Engine, Limits, Proof, Solution, Solver};
use gobang_i18n::{Key, Text, spaced};
use gobang_rules::{Move, Outcome, Point, Position};

use crate::advice::{PROOF_NODES, REFUTING_NODES, win};
use crate::reasons::{self, solver};

/// The net orders the solver's moves, and with each net a few proofs take far longer than when their
/// puzzles were found. So that no puzzle is misjudged, an open question gets up to so many nodes.
pub const PATIENT_NODES: u64 = 2_000_000;
const REPLY_NODES: u64 = 40_000;
/// So many moves are shown after one that is merely poor.
const LINE_MOVES: usize = 3;
/// A first stone is near enough to the centre at this distance.
const CENTRAL: u8 = 2;

pub fn judge(engine: &mut Engine, position: &Position, play: Move, goal: Goal) -> Verdict {
    let next = after(position, play);
    let right = || Verdict { is_right: true, words: praise(position, play), ..Verdict::default() };
    match (next.outcome(), goal) {
        (Some(Outcome::Five(_)), _) => right(),
        (Some(Outcome::Forbidden(foul)), _) => {
            wrong(Key::CoachWasForbidden.with("foul", foul), &[])
        }
        (_, Goal::Win(limit)) => attack(engine, position, play, limit),
        (_, Goal::Block) if blocks(position).any(|point| play == Move::Place(point)) => right(),
        (_, Goal::Near) if play.point().is_some_and(|point| is_near(position, point)) => {
            Verdict { words: Text::default(), ..right() }
        }
        (_, Goal::Near) => {
            let is_first = position.stones().next().is_none();
            let why = if is_first { Key::JudgeOffCentre } else { Key::JudgeTooFar };
            wrong(why.with("color", next.to_move()), &best_line(engine, &next, LINE_MOVES))
        }
        (_, Goal::Defend) => {
            let proof = patiently(|solver, limits| solver.solve(&next, limits), REFUTING_NODES);
            proof.and_then(|proof| punishment(position, play, &proof)).unwrap_or_else(right)
        }
        (_, Goal::Hold | Goal::Block) => refutation(position, play).unwrap_or_else(right),
    }
}

/// The shortest proof in so many nodes or, if those decide nothing, any proof.
fn patiently(ask: impl Fn(Solver, Limits) -> Solution, nodes: u64) -> Option<Proof> {
    match ask(solver().shortest(), Limits::NONE.nodes(nodes)) {
        Solution::Unknown => ask(solver(), Limits::NONE.nodes(PATIENT_NODES)).proof(),
        solution => solution.proof(),
    }
}

fn wrong(words: Text, line: &[Point]) -> Verdict {
    Verdict { words, line: spaced(line), ..Verdict::default() }
}

fn praise(position: &Position, play: Move) -> Text {
    let does = |point| {
        Key::CoachDoes.with("point", point).with("reason", reasons::of_move(position, point).words)
    };
    play.point().map(does).unwrap_or_default()
}

fn is_near(position: &Position, point: Point) -> bool {
    let distance =
        |to: Point| to.column().abs_diff(point.column()).max(to.row().abs_diff(point.row()));
    let nearest = position.stones().map(|(stone, _)| distance(stone)).min();
    nearest.map_or(distance(position.size().center()) <= CENTRAL, |it| it == 1)
}

fn best_line(engine: &mut Engine, position: &Position, moves: usize) -> Vec<Point> {
    let analysis = engine.analyze(position, 1, Limits::NONE.nodes(REPLY_NODES), &mut |_| {});
    analysis.variations.into_iter().flat_map(|it| it.moves).take(moves).collect()
}

/// The opponent's forced win after a move, if it has one.
fn refutation(position: &Position, play: Move) -> Option<Verdict> {
    let next = after(position, play);
    let proof = solver().shortest().solve(&next, Limits::NONE.nodes(REFUTING_NODES)).proof()?;
    punishment(position, play, &proof)
}

fn punishment(position: &Position, play: Move, proof: &Proof) -> Option<Verdict> {
    let next = after(position, play);
    let them = next.to_move();
    let slip = match Slip::of(position, play) {
        Some(Slip::IgnoredFour) => Key::JudgeLeftFour.into(),
        Some(Slip::IgnoredThree) => Key::JudgeLeftThree.into(),
        _ => Text::default(),
    };
    let sequel = match proof.length {
        1 => Key::JudgeMakesFive.with("color", them).with("point", *proof.line.first()?),
        _ => Key::JudgeWins.with("color", them),
    };
    Some(wrong(Text::sentences([slip, sequel, reasons::key_move(&next, &proof.line)]), &proof.line))
}

/// A move is right if it still wins within the limit, unless five was there to be had.
fn attack(engine: &mut Engine, position: &Position, play: Move, limit: Option<u8>) -> Verdict {
    let (next, them) = (after(position, play), !position.to_move());
    if !fives(position, !them).is_empty() {
        return missed_five(engine, &next);
    }
    let defence = patiently(|solver, limits| solver.defend(&next, limits), PROOF_NODES)
        .or_else(|| rest_of_hint(position, play));
    if let Some(punishment) = defence.is_none().then(|| refutation(position, play)).flatten() {
        return punishment;
    }
    let reply = defence.as_ref().and_then(|proof| proof.line.first().copied());
    let reply = reply.or_else(|| best_line(engine, &next, 1).pop());
    // A quiet move may win too, though the solver proves only threats.
    let replied = || after(&next, reply.map_or(Move::Pass, Move::Place));
    let proof = defence.or_else(|| win(&replied(), Limits::NONE));
    let left = proof.map(|proof| proof.length.try_into().unwrap_or(u8::MAX));
    let why = match left {
        Some(left) if limit.is_none_or(|limit| left < limit) => {
            let line = reply.map_or(Move::Pass, Move::Place).to_string();
            return Verdict { is_right: true, words: praise(position, play), line, left };
        }
        Some(_) => Key::JudgeSlower,
        None => Key::JudgeSlipped,
    };
    wrong(Text::sentences([answer(&next, reply), why.into()]), reply.as_slice())
}

/// What is left of the win that a hint shows, if that starts with this move. Asked from one move on,
/// the solver may not find it again.
fn rest_of_hint(position: &Position, play: Move) -> Option<Proof> {
    let mut proof = win(position, Limits::NONE)
        .filter(|it| it.line.first().map(|&it| Move::Place(it)) == Some(play))?;
    proof.line.remove(0);
    proof.length -= 1;
    Some(proof)
}

fn missed_five(engine: &mut Engine, next: &Position) -> Verdict {
    let reply = best_line(engine, next, 1).pop();
    wrong(Text::sentences([Key::JudgeMissedFive.into(), answer(next, reply)]), reply.as_slice())
}

fn answer(position: &Position, reply: Option<Point>) -> Text {
    let words = |point| {
        let reason = reasons::of_move(position, point).words;
        Key::JudgeReply
            .with("color", position.to_move())
            .with("point", point)
            .with("reason", reason)
    };
    reply.map(words).unwrap_or_default()
}
