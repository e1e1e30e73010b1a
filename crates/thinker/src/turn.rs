//! Hands each question to whoever answers it, and takes the computer's turns.

use gobang_coach::question::{Answer, Question, Task};
use gobang_engine::{Engine, Level, Limits};
use gobang_i18n::spaced;
use gobang_rules::{Color, Move, Position};

use crate::analysis::Analyst;
use crate::opening::Opener;
use crate::{advice, judge, partners_move, review};

/// The engine's table. With another size, a review might give another verdict.
pub const TABLE_BYTES: usize = 16 << 20;
/// A draw is judged by a search of so many nodes.
const DRAW_NODES: u64 = 30_000;
/// From so many stones on, the computer takes a draw in an even game too.
const LONG_GAME: usize = 60;

/// Answers questions, one at a time, with one engine.
pub struct Thinker {
    engine: Engine,
    /// The seed of the game that the top level is playing. Only then is the engine's memory kept.
    game: Option<u32>,
    analyst: Analyst,
}

impl Default for Thinker {
    fn default() -> Self {
        Self::new()
    }
}

impl Thinker {
    /// Allocates the engine's table.
    pub fn new() -> Self {
        Self { engine: Engine::new(TABLE_BYTES), game: None, analyst: Analyst::default() }
    }

    /// The answer, unless the question has none. `report` gets the best answers so far.
    pub fn answer(
        &mut self,
        question: &Question,
        limits: Limits,
        report: &mut dyn FnMut(Answer),
    ) -> Option<Answer> {
        let (position, level) = (question.game.end()?, Level::from_number(question.level)?);
        let remembers =
            level == Level::Master && matches!(question.task, Task::Move | Task::Analysis(_));
        let game = remembers.then_some(question.seed);
        if std::mem::replace(&mut self.game, game) != game || game.is_none() {
            self.engine.reset(question.seed.into());
        }
        let engine = &mut self.engine;
        let mut findings = |so_far| report(Answer::Findings(so_far));
        Some(match question.task {
            Task::Move => {
                let mut report = |best| report(Answer::Moves(spaced([best])));
                Answer::Moves(engine.play(&position, level, limits, &mut report)?.to_string())
            }
            Task::Opening(duty) => {
                let random = fastrand::Rng::with_seed(
                    u64::from(question.seed) << 8 | position.stones().count() as u64,
                );
                Opener { engine, level, random }.answer(
                    duty,
                    &position,
                    &question.game.ruled_out(),
                    limits,
                )?
            }
            Task::Draw(is_black) => Answer::Draw(takes_draw(engine, &position, is_black, limits)),
            Task::Partner(strength) => {
                let last = question.game.moves().pop().and_then(Move::point);
                Answer::Moves(
                    partners_move(engine, &position, last, strength, question.seed.into(), limits)?
                        .to_string(),
                )
            }
            Task::Judge(goal) => {
                let moves = question.game.moves();
                let (&play, earlier) = moves.split_last()?;
                Answer::Verdict(judge::judge(engine, &question.game.after(earlier)?, play, goal))
            }
            Task::Hint => {
                Answer::Findings(advice::hint(engine, &position, limits, advice::REFUTING_NODES))
            }
            Task::Defence => {
                Answer::Findings(advice::hint(engine, &position, limits, judge::PATIENT_NODES))
            }
            Task::Analysis(study) => {
                Answer::Findings(self.analyst.go_on(engine, &question.game, study, limits)?)
            }
            Task::Review(black_won, you_are_black) => {
                let [winner, you] = [black_won, you_are_black].map(|it| {
                    it.map(|is_black| if is_black { Color::Black } else { Color::White })
                });
                Answer::Findings(review(engine, &question.game, winner, you, &mut findings)?)
            }
            Task::Count(depth) => {
                let nodes = engine.analyze(&position, 1, limits.depth(depth), &mut |_| {}).nodes;
                Answer::Count(nodes, memory_bytes())
            }
        })
    }
}

fn takes_draw(engine: &mut Engine, position: &Position, is_black: bool, limits: Limits) -> bool {
    let analysis = engine.analyze(position, 1, limits.nodes(DRAW_NODES), &mut |_| {});
    let movers = analysis.variations.first().map_or(0.5, |best| best.score.chance());
    let ours = if is_black == (position.to_move() == Color::Black) { movers } else { 1.0 - movers };
    let stones = position.stones().count();
    stones >= 10 && ours < if stones >= LONG_GAME { 0.65 } else { 0.25 }
}

fn memory_bytes() -> u32 {
    #[cfg(target_arch = "wasm32")]
    return (core::arch::wasm32::memory_size(0) << 16) as u32;
    #[cfg(not(target_arch = "wasm32"))]
    0
}
