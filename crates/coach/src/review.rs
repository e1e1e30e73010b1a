//! Where a game was lost. It is read backwards, so that what matters most is known first.

use gobang_engine::{Engine, Limits, Proof, Solution};
use gobang_i18n::{Key, Text, spaced};
use gobang_rules::{Color, Move, Outcome, Point, Position};

use crate::Puzzle;
use crate::advice::{LOST, percent};
use crate::question::{Findings, Game, Mark, Remark};
use crate::reasons::{self, after, solver};

const ESTIMATE_NODES: u64 = 20_000;
/// The solver tries harder where the search is hopeful.
const HOPEFUL: f32 = 0.8;
const PROOF_NODES: [u64; 2] = [3000, 150_000];
/// The search for a move that would have saved the game.
const RESCUE_NODES: u64 = 100_000;
/// Such a move leaves at least these chances, and withstands so many nodes of the solver.
const PLAYABLE: f32 = 0.2;
const REFUTATION_NODES: u64 = 500_000;
/// White may never have had so much: in freestyle, a central first stone is that strong. Then a move
/// with these chances will do.
const SLIM: [f32; 2] = [0.05, 0.01];
/// A move after which the search is this sure has missed no win, proved or not.
const SURE: f32 = 0.99;

/// What is known of a position, for the side to move.
struct Facts {
    position: Position,
    chance: f32,
    win: Option<Proof>,
}

/// A move, with the positions before and after it.
struct Step<'a> {
    number: usize,
    play: Move,
    before: &'a Facts,
    after: &'a Facts,
}

/// A move that might have saved the game.
struct Rescue {
    point: Point,
    chance: f32,
    /// The solver has tried every attack on it, and none wins.
    is_sound: bool,
}

struct Reviewer<'a> {
    engine: &'a mut Engine,
    findings: Findings,
    /// The side that is lost from the move in hand to the end, until its losing move is found.
    loser: Option<Color>,
    /// Where the unbroken run of forced wins against it begins, so far.
    first_proof: Option<Remark>,
    is_won: bool,
}

pub fn review(
    engine: &mut Engine,
    game: &Game,
    winner: Option<Color>,
    limits: Limits,
    report: &mut dyn FnMut(Findings),
) -> Option<Findings> {
    let (moves, mut positions) = (game.moves(), vec![game.start()?]);
    for &play in &moves {
        positions.push(after(positions.last()?, play));
    }
    let (mut later, mut known) = (judge(engine, positions.pop()?, limits.share(4)), Vec::new());
    let mover = later.position.to_move();
    let loser = [(mover, later.chance), (!mover, 1.0 - later.chance)]
        .into_iter()
        .find(|&(side, chance)| chance < LOST && winner != Some(side));
    let loser = loser.map(|(side, _)| side);
    let summary = match (loser, winner) {
        _ if moves.is_empty() => Key::CoachNoMoves.into(),
        (Some(loser), _) => Key::CoachLostFromStart.with("color", loser),
        (None, Some(winner)) => Key::CoachNotLost.with("color", !winner),
        (None, None) => Key::CoachNobodyLost.into(),
    };
    let findings = Findings { chances: vec![later.blacks_percent()], ..Findings::default() };
    let mut reviewer =
        Reviewer { engine, findings, loser, first_proof: None, is_won: winner.is_some() };

    for (index, (position, &play)) in positions.into_iter().zip(&moves).enumerate().rev() {
        // The moves that decide a game may take more than their share.
        let limits = limits.share(if reviewer.loser.is_some() { 4 } else { index as u32 / 2 + 1 });
        let facts = judge(reviewer.engine, position, limits);
        reviewer.consider(&Step { number: index + 1, play, before: &facts, after: &later }, limits);
        reviewer.findings.chances.insert(0, facts.blacks_percent());
        report(reviewer.findings.clone());
        known.push(std::mem::replace(&mut later, facts));
    }
    known.push(later);
    for least in SLIM {
        for (pair, (index, &play)) in known.windows(2).zip(moves.iter().enumerate().rev()) {
            let step = Step { number: index + 1, play, before: &pair[1], after: &pair[0] };
            reviewer.reconsider(&step, least, limits.share(2));
        }
    }
    reviewer.note_first_proof();
    if reviewer.findings.summary.is_empty() {
        reviewer.findings.summary = summary;
    }
    Some(reviewer.findings)
}

fn judge(engine: &mut Engine, position: Position, limits: Limits) -> Facts {
    let analysis = engine.analyze(&position, 1, limits.share(2).nodes(ESTIMATE_NODES), &mut |_| {});
    let chance = match position.outcome().map(Outcome::winner) {
        Some(Some(winner)) => f32::from(winner == position.to_move()),
        _ => analysis.variations.first().map_or(0.5, |best| best.score.chance()),
    };
    let limits = limits.nodes(PROOF_NODES[usize::from(chance > HOPEFUL)]);
    let win = solver().shortest().solve(&position, limits).proof();
    Facts { chance: if win.is_some() { 1.0 } else { chance }, position, win }
}

impl Facts {
    fn blacks_percent(&self) -> u8 {
        let is_proved =
            self.win.is_some() || self.position.outcome().and_then(Outcome::winner).is_some();
        let movers = if is_proved { (100.0 * self.chance) as u8 } else { percent(self.chance) };
        if self.position.to_move() == Color::Black { movers } else { 100 - movers }
    }
}

impl Reviewer<'_> {
    fn consider(&mut self, step: &Step, limits: Limits) {
        let is_losers = self.loser == Some(step.mover());
        if let Some(proof) = step.before.win.as_ref().filter(|proof| step.misses(proof, limits)) {
            let mut remark = step.missed_win(proof);
            if is_losers {
                remark.proved =
                    Text::sentences([remark.proved].into_iter().chain(step.consequence()));
                remark.mark = Mark::Losing;
                self.name_losing_move(step, true);
            }
            self.add(remark);
        } else if is_losers {
            match self.rescue(step, PLAYABLE, limits) {
                Some(rescue) => {
                    self.name_losing_move(step, rescue.is_sound);
                    self.add(step.losing_move(&rescue));
                }
                None if step.is_foul() => self.add(step.lost_already()),
                None if step.after.win.is_some() => self.first_proof = Some(step.lost_already()),
                None => {}
            }
        }
    }

    /// Looks again for the losing move, if none has been found, and asks less of a better one.
    fn reconsider(&mut self, step: &Step, least: f32, limits: Limits) {
        if self.loser == Some(step.mover())
            && let Some(rescue) = self.rescue(step, least, limits)
            && rescue.chance > 1.0 - step.after.chance
        {
            self.name_losing_move(step, false);
            self.findings.remarks.retain(|remark| usize::from(remark.number) != step.number);
            self.add(step.losing_move(&rescue));
        }
    }

    /// Another move that leaves at `least` such chances, and that the solver does not refute.
    fn rescue(&mut self, step: &Step, least: f32, limits: Limits) -> Option<Rescue> {
        let position = &step.before.position;
        (step.before.chance >= least / 4.0).then_some(())?;
        let analysis =
            self.engine.analyze(position, 3, limits.share(3).nodes(RESCUE_NODES), &mut |_| {});
        let playable = analysis.variations.iter().filter(|it| it.score.chance() >= least);
        playable
            .filter_map(|it| it.moves.first().copied())
            .filter(|&point| Move::Place(point) != step.play)
            .find_map(|point| {
                let next = after(position, Move::Place(point));
                let reply =
                    self.engine.analyze(&next, 1, limits.share(3).nodes(RESCUE_NODES), &mut |_| {});
                let chance = reply.variations.first().map_or(0.5, |it| 1.0 - it.score.chance());
                match (chance >= least)
                    .then(|| solver().solve(&next, limits.nodes(REFUTATION_NODES)))?
                {
                    Solution::Win(_) => None,
                    solution => {
                        Some(Rescue { point, chance, is_sound: solution == Solution::None })
                    }
                }
            })
    }

    fn name_losing_move(&mut self, step: &Step, had_a_way_out: bool) {
        let phrase = match step.consequence() {
            _ if !self.is_won => Key::CoachWentWrongAt,
            Some(_) if had_a_way_out => Key::CoachLostAt,
            _ => Key::CoachProbablyLostAt,
        };
        self.findings.summary = phrase.with("color", step.mover()).with("number", step.number);
        self.first_proof.take_if(|_| step.consequence().is_some());
        self.note_first_proof();
        self.loser = None;
    }

    fn note_first_proof(&mut self) {
        if let Some(remark) = self.first_proof.take() {
            self.add(remark);
        }
    }

    fn add(&mut self, remark: Remark) {
        self.findings.remarks.push(remark);
        self.findings.remarks.sort_by_key(|remark| remark.number);
    }
}

impl Step<'_> {
    fn mover(&self) -> Color {
        self.before.position.to_move()
    }

    fn is_foul(&self) -> bool {
        matches!(self.after.position.outcome(), Some(Outcome::Forbidden(_)))
    }

    /// Whether the move gave up a win. Any other way to win is as good, unless five was there to be had.
    fn misses(&self, proof: &Proof, limits: Limits) -> bool {
        let next = &self.after.position;
        let still_wins = || {
            1.0 - self.after.chance >= SURE
                || solver().defend(next, limits.nodes(PROOF_NODES[1])).proof().is_some()
        };
        next.outcome() != Some(Outcome::Five(self.mover()))
            && self.play.point() != proof.line.first().copied()
            && (proof.length == 1 || !still_wins())
    }

    fn remark(&self, mark: Mark, proved: [Option<Text>; 3]) -> Remark {
        let played = match self.play.point() {
            Some(point) => Key::CoachPlayed.with("point", point),
            None => Key::CoachPassed.into(),
        };
        let played = played.with("number", self.number).with("color", self.mover());
        let proved = Text::sentences([played].into_iter().chain(proved.into_iter().flatten()));
        Remark { number: self.number as u16, mark, proved, ..Remark::default() }
    }

    /// What is certain to follow.
    fn consequence(&self) -> Option<Text> {
        if self.is_foul() {
            return Some(Key::CoachWasForbidden.into());
        }
        let (proof, them) = (self.after.win.as_ref()?, !self.mover());
        Some(match proof.length {
            1 => Key::CoachCanMakeFive.with("color", them).with("point", *proof.line.first()?),
            _ => Key::CoachNowWins.with("color", them).with("length", reasons::length(proof)),
        })
    }

    fn missed_win(&self, proof: &Proof) -> Remark {
        let had = proof.line.first().map(|&point| match proof.length {
            1 => Key::CoachHadFive.with("point", point),
            _ => Key::CoachHadWin.with("point", point).with("length", reasons::length(proof)),
        });
        let key = reasons::key_move(&self.before.position, &proof.line);
        Remark {
            better: spaced(proof.line.first()),
            line: spaced(&proof.line),
            puzzle: Puzzle::new(&self.before.position, proof.length as u8).to_string(),
            ..self.remark(Mark::Missed, [had, key, None])
        }
    }

    /// A remark that shows the other side's win, if that is proved.
    fn punished(&self, mark: Mark) -> Remark {
        let line = self.after.win.as_ref().map_or(&[][..], |proof| &proof.line);
        let neglect = reasons::neglect(&self.before.position, &self.after.position);
        let key = reasons::key_move(&self.after.position, line);
        Remark { line: spaced(line), ..self.remark(mark, [neglect, self.consequence(), key]) }
    }

    fn lost_already(&self) -> Remark {
        Remark { estimated: Key::CoachLostAlready.into(), ..self.punished(Mark::Plain) }
    }

    fn losing_move(&self, &Rescue { point, chance, .. }: &Rescue) -> Remark {
        let (mut remark, side) = (self.punished(Mark::Losing), self.mover());
        let mut estimates = Vec::new();
        if self.consequence().is_none() {
            estimates.push(std::mem::take(&mut remark.proved));
            estimates.push(Key::CoachSeemsLost.with("color", side));
        }
        let reason = reasons::of_move(&self.before.position, point);
        estimates
            .push(Key::CoachBetter.with("color", side).with("point", point).with("reason", reason));
        estimates.push(Key::CoachLeft.with("percent", percent(chance)));
        Remark { estimated: Text::sentences(estimates), better: point.to_string(), ..remark }
    }
}
