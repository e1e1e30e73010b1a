//! What the coach says of one position.

use gobang_engine::{Analysis, Engine, Level, Limits, Proof, Solution, Variation};
use gobang_i18n::{Key, Text, spaced};
use gobang_rules::{Move, Point, Position};

use crate::question::{Answer, Findings, Remark};
use crate::reasons::{self, after, solver};

/// Chances below this are called lost. White starts a freestyle game with not much more than twice that.
pub const LOST: f32 = 0.05;
/// How much of an estimated line is shown.
const LINE_MOVES: usize = 8;
const PROOF_NODES: u64 = 300_000;

fn win(position: &Position, limits: Limits) -> Option<Proof> {
    solver().shortest().solve(position, limits.share(2).nodes(PROOF_NODES)).proof()
}

fn does(point: Point, reason: Text) -> Text {
    Key::CoachDoes.with("point", point).with("reason", reason)
}

fn winning(proof: &Proof) -> Option<Remark> {
    let &point = proof.line.first()?;
    Some(Remark {
        proved: does(point, reasons::of_win(proof)),
        better: point.to_string(),
        ..Remark::default()
    })
}

fn nothing(position: &Position) -> Findings {
    let phrase = if position.outcome().is_some() { Key::CoachOver } else { Key::CoachNoMove };
    Findings { summary: phrase.into(), ..Findings::default() }
}

pub fn hint(engine: &mut Engine, position: &Position, limits: Limits) -> Findings {
    let remark = win(position, limits).as_ref().and_then(winning).or_else(|| {
        let (point, chance) = match position.stones().next() {
            None => (position.size().center(), 0.5),
            Some(_) => {
                let best = engine
                    .analyze(position, 1, limits, &mut |_| {})
                    .variations
                    .into_iter()
                    .next()?;
                (*best.moves.first()?, best.score.chance())
            }
        };
        let doom = (chance < LOST).then(|| Key::CoachHintDoomed.into());
        let estimated = Text::sentences(
            [does(point, reasons::of_move(position, point))].into_iter().chain(doom),
        );
        Some(Remark { estimated, better: point.to_string(), ..Remark::default() })
    });
    remark.map_or_else(
        || nothing(position),
        |remark| Findings { remarks: vec![remark], ..Findings::default() },
    )
}

pub fn analysis(
    engine: &mut Engine,
    position: &Position,
    limits: Limits,
    report: &mut dyn FnMut(Findings),
) -> Findings {
    let proof = win(position, limits);
    let proved =
        proof.and_then(|proof| Some(Remark { line: spaced(&proof.line), ..winning(&proof)? }));
    let findings = |analysis: &Analysis| {
        let estimates =
            analysis.variations.iter().filter_map(|variation| estimate(position, variation));
        let others =
            estimates.filter(|it| proved.as_ref().is_none_or(|proved| proved.better != it.better));
        let ranked = (0..3).zip(proved.clone().into_iter().chain(others));
        let remarks: Vec<_> = ranked.map(|(number, remark)| Remark { number, ..remark }).collect();
        if remarks.is_empty() {
            return nothing(position);
        }
        Findings {
            summary: Key::CoachDepth.with("depth", analysis.depth),
            remarks,
            chances: Vec::new(),
        }
    };
    findings(&engine.analyze(position, 3, limits, &mut |so_far| report(findings(so_far))))
}

fn estimate(position: &Position, variation: &Variation) -> Option<Remark> {
    let (&point, chance) = (variation.moves.first()?, variation.score.chance());
    let seems_won = chance > 0.5 && variation.score.moves_to_five().is_some();
    let defend = || {
        solver()
            .shortest()
            .defend(&after(position, Move::Place(point)), Limits::NONE.nodes(PROOF_NODES / 10))
    };
    if let Some(mut proof) = seems_won.then(defend).and_then(Solution::proof) {
        proof.line.insert(0, point);
        proof.length += 1;
        return Some(Remark { line: spaced(&proof.line), ..winning(&proof)? });
    }
    let verdict = match variation.score.moves_to_five() {
        None => {
            Key::CoachChances.with("color", position.to_move()).with("percent", percent(chance))
        }
        Some(_) if chance > 0.5 => Key::CoachSeemsToWin.into(),
        Some(_) => Key::CoachSeemsToLose.into(),
    };
    Some(Remark {
        estimated: verdict.with("point", point),
        better: point.to_string(),
        line: spaced(variation.moves.iter().take(LINE_MOVES)),
        ..Remark::default()
    })
}

/// An estimate is never 0 or 100.
pub fn percent(chance: f32) -> u8 {
    ((100.0 * chance).round() as u8).clamp(1, 99)
}

/// The reply in a puzzle: the longest defence, or else the move that escapes.
pub fn defence(engine: &mut Engine, position: &Position, limits: Limits) -> Option<Answer> {
    let proof = solver().shortest().defend(position, limits.share(2)).proof();
    if let Some(point) = proof.and_then(|proof| proof.line.first().copied()) {
        return Some(Answer::Moves(point.to_string()));
    }
    // A quiet move may win too, though the solver proves only threats.
    let play: Move = engine.play(position, Level::Master, limits.share(3), &mut |_| {})?;
    let next = after(position, play);
    Some(match solver().solve(&next, limits) {
        Solution::Win(_) => Answer::Moves(play.to_string()),
        _ => Answer::Refutation(play.to_string()),
    })
}
