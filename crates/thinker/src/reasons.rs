//! What a move does, in the game's own terms. It is read off the board by the rules crate.

use gobang_coach::reading::{after, fives, is_allowed};
use gobang_engine::{Attack, Limits, Proof, Solution, Solver};
use gobang_i18n::{Key, Text, spaced};
use gobang_rules::{Color, Move, Outcome, Point, Position, Threat};

/// With the engine's table, this keeps the worker within 64 MB.
const SOLVER_BYTES: usize = 16 << 20;
/// How hard a quiet move's purpose is looked for.
const PURPOSE_NODES: u64 = 30_000;

pub fn solver() -> Solver {
    Solver::new(Attack::Threats).memory(SOLVER_BYTES)
}

/// What a move does, as the predicate of a sentence, and the rows that it speaks of.
pub struct Reason {
    pub words: Text,
    pub rows: Vec<String>,
    /// It names no threat that is made or met.
    pub is_vague: bool,
}

/// A threat's stones.
pub fn row(threat: &Threat) -> String {
    spaced(&threat.stones)
}

/// What the first move of a win does.
pub(crate) fn of_win(position: &Position, proof: &Proof) -> Reason {
    let words = match proof.length {
        1 => Key::CoachMakesFive.into(),
        _ => Key::CoachWinsIn.with("length", length(proof)),
    };
    let rows = proof.line.first().map(|&point| of_move(position, point).rows);
    Reason { words, rows: rows.unwrap_or_default(), is_vague: false }
}

/// A proof's length. Its line may be shorter, where the longest defence was not found.
pub fn length(proof: &Proof) -> Text {
    let is_shown = proof.line.len().div_ceil(2) == proof.length as usize;
    if is_shown { Key::CoachMoves } else { Key::CoachMovesOrFewer }.with("count", proof.length)
}

/// What a move does that is not known to win.
pub(crate) fn of_move(position: &Position, point: Point) -> Reason {
    let (us, next) = (position.to_move(), after(position, Move::Place(point)));
    let (before, left) = (position.threats(!us), next.threats(!us));
    let rows = |threats: &[Threat], is_four, is_meant: &dyn Fn(&Threat) -> bool| -> Vec<String> {
        threats.iter().filter(|it| it.is_four == is_four && is_meant(it)).map(row).collect()
    };
    let is_gone = |threat: &Threat| left.iter().all(|other| other.stones != threat.stones);
    let blocked_fours = rows(&before, true, &|it| it.points.contains(&point));
    let blocked_threes = rows(&before, false, &is_gone);
    let [fours, threes] =
        [true, false].map(|is_four| rows(&made(&next, us, point), is_four, &|_| true));
    let trap = forbidden_block(&next).and_then(|block| Some((block, next.fault(block)?.foul)));
    if let Some((block, foul)) = trap.filter(|_| !fours.is_empty()) {
        let words = Key::CoachMakesTrap.with("point", block).with("foul", foul);
        return Reason { words, rows: fours, is_vague: false };
    }
    let stands = |is_four| left.iter().any(|threat| threat.is_four == is_four);
    let (phrase, rows) = match () {
        () if next.outcome() == Some(Outcome::Five(us)) => {
            (Key::CoachMakesFive, next.winning_rows().iter().map(spaced).collect())
        }
        () if !blocked_fours.is_empty() && stands(true) => (Key::CoachBlocksOneFour, blocked_fours),
        () if !blocked_fours.is_empty() => (Key::CoachBlocksFour, blocked_fours),
        () if !blocked_threes.is_empty() && stands(false) => {
            (Key::CoachBlocksOneThree, blocked_threes)
        }
        () if !blocked_threes.is_empty() => (Key::CoachBlocksThree, blocked_threes),
        () if fives(&next, us).len() > 1 => (Key::CoachMakesTwoWays, fours),
        () if !fours.is_empty() => (Key::CoachMakesFour, fours),
        () if threes.len() > 1 => (Key::CoachMakesDoubleThree, threes),
        () if !threes.is_empty() => (Key::CoachMakesThree, threes),
        () => return of_quiet_move(position, &next, point),
    };
    Reason { words: phrase.into(), rows, is_vague: false }
}

fn of_quiet_move(position: &Position, next: &Position, point: Point) -> Reason {
    let us = position.to_move();
    let [ours, theirs] = [us, !us].map(|color| company(position, point, color));
    let (phrase, line) = match (ours.len(), theirs.len()) {
        _ if breaks_attack(position, next) => (Key::CoachBreaksAttack, theirs),
        (1, 1) if position.stones().next().is_none() => (Key::CoachOpens, ours),
        (1, 1) => (Key::CoachQuiet, ours),
        (own, other) if own >= other => (Key::CoachBuilds, ours),
        _ => (Key::CoachHinders, theirs),
    };
    let rows = Vec::from_iter((line.len() > 1).then(|| spaced(line)));
    Reason { words: phrase.into(), rows, is_vague: phrase != Key::CoachBreaksAttack }
}

/// The threats that the stone at `point` is part of.
fn made(position: &Position, color: Color, point: Point) -> Vec<Threat> {
    position.threats(color).into_iter().filter(|threat| threat.stones.contains(&point)).collect()
}

fn breaks_attack(position: &Position, next: &Position) -> bool {
    let solve = |position| solver().solve(position, Limits::NONE.nodes(PURPOSE_NODES));
    let passed = after(position, Move::Pass);
    matches!(solve(&passed), Solution::Win(_)) && !matches!(solve(next), Solution::Win(_))
}

/// `point`, and the most stones of a colour that could share a five with it, in their order.
fn company(position: &Position, point: Point, color: Color) -> Vec<Point> {
    let five = |(right, up): (i8, i8), first: i8| {
        (first..first + 5).try_fold(Vec::new(), |mut line, steps| {
            let at = point
                .offset(right * steps, up * steps)
                .filter(|&at| position.size().contains(at))?;
            line.extend((at == point || position.stone(at).is_some()).then_some(at));
            (position.stone(at) != Some(!color)).then_some(line)
        })
    };
    let ways = [(1, 0), (0, 1), (1, 1), (1, -1)].into_iter();
    let lines = ways.flat_map(|way| (-4..=0).filter_map(move |first| five(way, first)));
    lines.max_by_key(Vec::len).unwrap_or(vec![point])
}

/// The point at which Black must block a five, if it is forbidden.
pub(crate) fn forbidden_block(position: &Position) -> Option<Point> {
    let us = position.to_move();
    let points = fives(position, !us);
    let is_hopeless =
        fives(position, us).is_empty() && points.iter().all(|&it| !is_allowed(position, it));
    points.first().copied().filter(|_| is_hopeless)
}

/// A move that cannot be answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fork {
    /// A four with both ends free.
    OpenFour,
    /// Two fours.
    DoubleFour,
    /// A four and an open three.
    FourThree,
    /// Two open threes.
    DoubleThree,
    /// A four of White's, whose one block is forbidden.
    Trap,
}

/// As the object of a sentence.
impl From<Fork> for Text {
    fn from(fork: Fork) -> Self {
        Self::from(match fork {
            Fork::OpenFour => Key::CoachOpenFour,
            Fork::DoubleFour => Key::DoubleFour,
            Fork::FourThree => Key::CoachFourThree,
            Fork::DoubleThree => Key::DoubleThree,
            Fork::Trap => Key::CoachTrap,
        })
    }
}

/// The move that decides a winning line. The winner moves first in it.
pub fn fork(start: &Position, line: &[Point]) -> Option<(Fork, Point)> {
    let (us, mut position, mut last) = (start.to_move(), start.clone(), None);
    for &point in line {
        position.play(Move::Place(point)).ok()?;
        let threats = made(&position, us, point);
        let (fours, threes): (Vec<_>, Vec<_>) = threats.iter().partition(|threat| threat.is_four);
        let fork = match (&fours[..], threes.len()) {
            _ if position.outcome().is_some() => continue,
            ([_, _, ..], _) => Fork::DoubleFour,
            // An open four only harvests an earlier fork.
            ([four], _) if four.points.len() > 1 && last.is_some() => continue,
            ([four], _) if four.points.len() > 1 => Fork::OpenFour,
            ([_], _) if forbidden_block(&position).is_some() => Fork::Trap,
            ([_], 1..) => Fork::FourThree,
            ([], 2..) => Fork::DoubleThree,
            _ => continue,
        };
        last = Some((fork, point));
    }
    last
}

/// A sentence about that move, or nothing.
pub(crate) fn key_move(start: &Position, line: &[Point]) -> Text {
    let words =
        |(fork, point): (Fork, Point)| Key::CoachKeyMove.with("point", point).with("shape", fork);
    fork(start, line).map(words).unwrap_or_default()
}

/// The same, after a sentence that has named the line's first move.
pub(crate) fn key_move_after_first(start: &Position, line: &[Point]) -> Text {
    match fork(start, line) {
        Some((fork, key)) if line.first() == Some(&key) => Key::CoachItMakes.with("shape", fork),
        _ => key_move(start, line),
    }
}
