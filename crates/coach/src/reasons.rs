//! What a move does, in the game's own terms. It is read off the board by the rules crate.

use gobang_engine::{Attack, Limits, Proof, Solution, Solver};
use gobang_i18n::{Key, Text};
use gobang_rules::{Color, Move, Outcome, Point, Position, Threat};

/// With the engine's table, this keeps the worker within 64 MB.
const SOLVER_BYTES: usize = 16 << 20;
/// How hard a quiet move's purpose is looked for.
const PURPOSE_NODES: u64 = 30_000;

pub fn solver() -> Solver {
    Solver::new(Attack::Threats).memory(SOLVER_BYTES)
}

pub fn after(position: &Position, play: Move) -> Position {
    let mut next = position.clone();
    _ = next.play(play);
    next
}

/// What the first move of a win does.
pub fn of_win(proof: &Proof) -> Text {
    match proof.length {
        1 => Key::CoachMakesFive.into(),
        _ => Key::CoachWinsIn.with("length", length(proof)),
    }
}

/// A proof's length. Its line may be shorter, where the longest defence was not found.
pub fn length(proof: &Proof) -> Text {
    let is_shown = proof.line.len().div_ceil(2) == proof.length as usize;
    if is_shown { Key::CoachMoves } else { Key::CoachMovesOrFewer }.with("count", proof.length)
}

/// What a move does that is not known to win.
pub fn of_move(position: &Position, point: Point) -> Text {
    let (us, next) = (position.to_move(), after(position, Move::Place(point)));
    let (before, left) = (position.threats(!us), next.threats(!us));
    let stops = |is_four| {
        let is_gone = |threat: &Threat| left.iter().all(|other| other.stones != threat.stones);
        before.iter().any(|it| {
            it.is_four == is_four && (is_gone(it) || is_four && it.points.contains(&point))
        })
    };
    let makes = |is_four| made(&next, us, point).iter().any(|threat| threat.is_four == is_four);
    let phrase = match () {
        () if next.outcome() == Some(Outcome::Five(us)) => Key::CoachMakesFive,
        () if stops(true) && left.iter().any(|threat| threat.is_four) => Key::CoachBlocksOneFour,
        () if stops(true) => Key::CoachBlocksFour,
        () if stops(false) => Key::CoachBlocksThree,
        () if makes(true) => Key::CoachMakesFour,
        () if makes(false) => Key::CoachMakesThree,
        () if breaks_attack(position, &next) => Key::CoachBreaksAttack,
        () => match [us, !us].map(|color| company(position, point, color)) {
            [0, 0] if position.stones().next().is_none() => Key::CoachOpens,
            [0, 0] => Key::CoachQuiet,
            [ours, theirs] if ours >= theirs => Key::CoachBuilds,
            _ => Key::CoachHinders,
        },
    };
    phrase.into()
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

/// The most stones of a colour that could share a five with `point`.
fn company(position: &Position, point: Point, color: Color) -> usize {
    let count = |(right, up): (i8, i8), first: i8| {
        (first..first + 5).try_fold(0, |count, steps| {
            let at = point
                .offset(right * steps, up * steps)
                .filter(|&at| position.size().contains(at))?;
            position.stone(at).map_or(Some(count), |stone| (stone == color).then_some(count + 1))
        })
    };
    let ways = [(1, 0), (0, 1), (1, 1), (1, -1)].into_iter();
    ways.flat_map(|way| (-4..=0).filter_map(move |first| count(way, first))).max().unwrap_or(0)
}

/// The threat that a move has left standing.
pub fn neglect(position: &Position, next: &Position) -> Option<Text> {
    let them = next.to_move();
    let (before, left) = (position.threats(them), next.threats(them));
    let stands = |is_four| before.iter().any(|it| it.is_four == is_four && left.contains(it));
    let has_four = next.threats(!them).iter().any(|threat| threat.is_four);
    let phrase = if stands(true) {
        Some(Key::CoachLeftFour)
    } else {
        (stands(false) && !has_four).then_some(Key::CoachLeftThree)
    };
    phrase.map(Text::from)
}

/// The move of a winning line that cannot be answered.
pub fn key_move(start: &Position, line: &[Point]) -> Option<Text> {
    let (us, mut position, mut key) = (start.to_move(), start.clone(), None);
    for &point in line {
        position.play(Move::Place(point)).ok()?;
        let threats = made(&position, us, point);
        let (fours, threes): (Vec<_>, Vec<_>) = threats.iter().partition(|threat| threat.is_four);
        let is_trap =
            |four: &Threat| us == Color::White && position.fault(four.points[0]).is_some();
        let phrase = match (&fours[..], threes.len()) {
            _ if position.outcome().is_some() => continue,
            ([_, _, ..], _) => Key::CoachKeyDoubleFour,
            // An open four only harvests an earlier fork.
            ([four], _) if four.points.len() > 1 && key.is_some() => continue,
            ([four], _) if four.points.len() > 1 => Key::CoachKeyOpenFour,
            ([four], _) if is_trap(four) => Key::CoachKeyForbidden,
            ([_], 1..) => Key::CoachKeyFourThree,
            ([], 2..) => Key::CoachKeyDoubleThree,
            _ => continue,
        };
        key = Some(phrase.with("point", point));
    }
    key
}
