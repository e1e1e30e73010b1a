//! Analysis. It comes a slice at a time, so that the worker is free for the next position without
//! being stopped, and keeps all that it has learned.

mod balance;
mod best;
mod defences;

use gobang_coach::question::{Aim, Findings, Game, Remark, Study};
use gobang_engine::{Engine, Limits, Score};
use gobang_i18n::{Key, Text, spaced};
use gobang_rules::{Color, Point};

use crate::advice::nothing;
use crate::opening::twins;
use balance::Balance;
use best::Best;
use defences::Defences;

/// So many analyses can be taken up again where they were left.
const KEPT: usize = 64;
/// How much of an estimated line is shown.
const LINE_MOVES: usize = 10;

trait Work {
    /// Does at least one step, and more while there is time.
    fn go_on(&mut self, engine: &mut Engine, limits: Limits) -> Findings;
}

/// The recent analyses, the latest last.
#[derive(Default)]
pub struct Analyst(Vec<(Game, Study, Box<dyn Work>)>);

impl Analyst {
    pub fn go_on(
        &mut self,
        engine: &mut Engine,
        game: &Game,
        study: Study,
        limits: Limits,
    ) -> Option<Findings> {
        let position = game.end()?;
        if position.outcome().is_some() {
            return Some(Findings { is_complete: true, ..nothing(&position) });
        }
        let known = self.0.iter().position(|it| (&it.0, it.1) == (game, study));
        let mut work = known.map(|place| self.0.remove(place).2).unwrap_or_else(|| {
            let (mut ruled_out, lines) = (game.ruled_out(), study.lines.into());
            ruled_out.extend(study.is_offering.then(|| twins(&position)).into_iter().flatten());
            match study.aim {
                Aim::Best => Box::new(Best::new(position, lines, ruled_out)),
                Aim::Defences => Box::new(Defences::new(position)),
                Aim::Balance => Box::new(Balance::new(position, lines, &ruled_out)),
            }
        });
        let findings = work.go_on(engine, limits);
        self.0.push((game.clone(), study, work));
        self.0.drain(..self.0.len().saturating_sub(KEPT));
        Some(findings)
    }
}

/// What the search believes of a line, which gives this colour this chance.
fn estimate(color: Color, line: &[Point], score: Score, chance: f32) -> Option<Remark> {
    let &point = line.first()?;
    let verdict: Text = match score.moves_to_five() {
        // An estimate is never 0 or 100.
        None => Key::CoachChances
            .with("color", color)
            .with("percent", ((100.0 * chance).round() as u8).clamp(1, 99)),
        Some(_) if chance > 0.5 => Key::CoachSeemsToWin.into(),
        Some(_) => Key::CoachSeemsToLose.into(),
    };
    Some(Remark {
        estimated: verdict.with("point", point),
        better: point.to_string(),
        line: spaced(line.iter().take(LINE_MOVES)),
        ..Remark::default()
    })
}
