//! Whether a position is a puzzle, what it is about, and how hard it is.

use gobang_coach::Puzzle;
use gobang_coach::collection::{Listed, Theme};
use gobang_coach::question::{Answer, Game, Question, Task};
use gobang_engine::{Attack, Engine, Limits, Proof, Solution, Solver};
use gobang_record::Record;
use gobang_rules::{Color, Move, Point, Position};
use gobang_thinker::{Fork, Thinker, fork};

/// A puzzle has to be proved within so many nodes. The page's coach has several times as many.
pub const NODES: u64 = 60_000;
/// A search of so many nodes is a glance.
const GLANCE_NODES: u64 = 1;

fn after(position: &Position, play: Move) -> Option<Position> {
    let mut next = position.clone();
    next.play(play).ok().map(|()| next)
}

fn solve(position: &Position, nodes: u64) -> Solution {
    Solver::new(Attack::Threats).solve(position, Limits::NONE.nodes(nodes))
}

fn shortest(position: &Position, attack: Attack, nodes: u64) -> Option<Proof> {
    Solver::new(attack).shortest().solve(position, Limits::NONE.nodes(nodes)).proof()
}

fn has_four(position: &Position, color: Color) -> bool {
    position.threats(color).iter().any(|threat| threat.is_four)
}

/// A position is a puzzle if its shortest win is known, and starts with no forced block.
pub fn attack(position: &Position, nodes: u64) -> Option<(Puzzle, Listed)> {
    let us = position.to_move();
    let proof = shortest(position, Attack::Threats, nodes).filter(|proof| proof.is_shortest)?;
    (proof.length == 1 || !has_four(position, !us)).then_some(())?;
    let is_by_fours =
        shortest(position, Attack::Fours, nodes).is_some_and(|it| it.length == proof.length);
    let theme = match (fork(position, &proof.line).map(|it| it.0), proof.length) {
        (Some(Fork::Trap), _) => Theme::Trap,
        _ if us == Color::Black && position.forbidden_points().next().is_some() => Theme::Fouls,
        (_, 1) => Theme::Five,
        (_, 2) => Theme::Two,
        (Some(Fork::DoubleThree), 3 | 4) => Theme::DoubleThree,
        (_, 4..) if is_by_fours => Theme::Fours,
        (Some(Fork::FourThree), 3 | 4) => Theme::FourThree,
        _ => Theme::Threats,
    };
    let first = *proof.line.first()?;
    let is_quiet = proof.length > 1
        && after(position, Move::Place(first))?
            .threats(us)
            .iter()
            .all(|it| !it.stones.contains(&first));
    let depth = [250, 520, 720, 980, 1180, 1340, 1480]
        .get(proof.length as usize - 1)
        .copied()
        .unwrap_or(1600);
    let extras =
        [(!is_by_fours && proof.length > 3, 120), (is_quiet, 200), (theme == Theme::Trap, 200)];
    let rating = depth + extras.iter().filter(|it| it.0).map(|it| it.1).sum::<u16>();
    Some(listed(position, proof.length.try_into().ok()?, theme, rating, first))
}

/// The one move after which the opponent has no forced win, if there is just one.
pub fn only_defence(position: &Position, nodes: u64) -> Option<Point> {
    let mut holds = None;
    for point in position.size().points() {
        // A foul holds nothing.
        let Some(next) = after(position, Move::Place(point)).filter(|it| it.outcome().is_none())
        else {
            continue;
        };
        match solve(&next, nodes) {
            Solution::Win(_) => {}
            Solution::None if holds.is_none() => holds = Some(point),
            _ => return None,
        }
    }
    holds
}

/// What the page's Hint says on the slowest of devices.
fn hint(position: &Position) -> Option<Point> {
    let game = Game::new(&Record::new(Puzzle::new(position, 0).setup).ok()?, &[]);
    let question = Question { game, task: Task::Hint, level: 6, milliseconds: 0, seed: 0 };
    match Thinker::new().answer(&question, Limits::NONE.nodes(2000), &mut |_| {})? {
        Answer::Findings(findings) => findings.remarks.first()?.better.parse().ok(),
        _ => None,
    }
}

/// A position is a puzzle if the side to move has no win, one move alone holds against a short one,
/// and Hint finds that move.
pub fn defence(position: &Position) -> Option<(Puzzle, Listed)> {
    let threat = shortest(&after(position, Move::Pass)?, Attack::Threats, NODES / 20)
        .filter(|it| it.length <= 5)?;
    (solve(position, NODES / 10) == Solution::None).then_some(())?;
    let point = only_defence(position, NODES).filter(|&point| hint(position) == Some(point))?;
    // The longer the best of the other moves holds out, the harder it is to rule out.
    let others = position.size().points().filter(|&other| other != point);
    let nexts = others.filter_map(|other| after(position, Move::Place(other)));
    let lengths = nexts
        .filter_map(|next| solve(&next, NODES).proof())
        .map(|proof| proof.length.min(9) as u16);
    let rating = match threat.length {
        1 => 300,
        length => 250 + 130 * length as u16 + 70 * lengths.max()?,
    };
    Some(listed(position, 0, Theme::Defence, rating, point))
}

/// A crowded board makes a puzzle harder, and so does an answer that the engine would not guess.
fn listed(
    position: &Position,
    length: u8,
    theme: Theme,
    rating: u16,
    answer: Point,
) -> (Puzzle, Listed) {
    let guess = Engine::new(1 << 16)
        .analyze(position, 1, Limits::NONE.nodes(GLANCE_NODES), &mut |_| {})
        .best();
    let surprise = if guess == Some(answer) || (1..=2).contains(&length) { 0 } else { 120 };
    let rating = rating + surprise + 7 * position.stones().count() as u16;
    let puzzle = Puzzle::new(position, length);
    let listed = Listed { id: puzzle.id(), rating: rating / 10 * 10, theme };
    (puzzle, listed)
}
