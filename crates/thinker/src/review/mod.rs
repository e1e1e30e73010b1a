//! The review of a game. Every search in it is limited by nodes alone, so each device gives the
//! same verdict.

mod facts;
mod fault;
mod lesson;
mod words;

use std::cmp::Reverse;

use gobang_coach::question::{Findings, Game, Kind, Moment};
use gobang_coach::reading::after;
use gobang_engine::Engine;
use gobang_i18n::{Key, Text};
use gobang_rules::Color;

pub use facts::between_people;
use facts::{Facts, Step};
use fault::Fault;
use words::Voice;

/// A review opens on so many moments.
const KEY_MOMENTS: usize = 3;
/// In choosing them, a mistake weighs what it cost, in points of chance, and this much more if it
/// could be seen on the board.
const PLAIN_TO_SEE: i32 = 20;
/// The same oversight within so many moves is no new moment.
const REPEAT_MOVES: u16 = 4;

/// Reviews a game that `winner` won, if either side did. It speaks to the player of one colour as
/// "you". `report` hears of each move that is done.
pub fn review(
    engine: &mut Engine,
    game: &Game,
    winner: Option<Color>,
    you: Option<Color>,
    report: &mut dyn FnMut(Findings),
) -> Option<Findings> {
    engine.reset(0);
    let (voice, moves) = (Voice(you), game.moves());
    let (mut findings, mut known) = (Findings::default(), vec![Facts::of(engine, game.start()?)]);
    for &play in &moves {
        known.push(Facts::of(engine, after(&known.last()?.position, play)));
        findings.chances = known.iter().map(Facts::chance_for_graph).collect();
        report(findings.clone());
    }
    let pairs = (1..).zip(moves).zip(known.windows(2));
    let steps: Vec<_> = pairs
        .map(|((number, play), it)| Step { number, play, before: &it[0], after: &it[1] })
        .collect();
    let mut faults: Vec<_> = steps.iter().map(|step| fault::find(engine, step)).collect();

    let loser = known.last()?.loser().filter(|&loser| winner != Some(loser));
    let decisive = loser.and_then(|loser| decisive_move(engine, &steps, &mut faults, loser));
    let is_estimate = |number: u16| {
        faults[usize::from(number) - 1].as_ref().is_some_and(|it| it.kind == Kind::Weak)
    };
    findings.summary = match decisive.filter(|&number| winner.is_some() && is_estimate(number)) {
        Some(number) => Key::ReviewProbablyAt.with("number", number),
        None => summary(voice, game, winner, loser, decisive),
    };

    let judged = || steps.iter().zip(&faults);
    let weigh = |(step, fault): (&Step, &Option<Fault>)| {
        fault.as_ref().map(|it| Weighed {
            moment: voice.fault(step, it),
            mover: step.mover(),
            weight: it.cost + if it.is_plain_to_see() { PLAIN_TO_SEE } else { 0 },
        })
    };
    let mut mistakes: Vec<_> = judged().filter_map(weigh).collect();
    findings.opens_on = choose_key_moments(&mut mistakes, decisive, you);
    let sound = judged().filter(|(_, fault)| fault.is_none()).map(|(step, _)| step);
    let own = sound.filter(|step| you.is_none_or(|you| you == step.mover()));
    let ranked = own.filter_map(|step| Some((step.merit()?, step)));
    let praise =
        ranked.rev().max_by_key(|&(rank, _)| rank).and_then(|(_, step)| voice.praise(step));
    findings.moments = mistakes.into_iter().map(|it| it.moment).chain(praise).collect();
    findings.moments.sort_by_key(|moment| moment.number);
    Some(findings)
}

struct Weighed {
    moment: Moment,
    mover: Color,
    weight: i32,
}

/// The one rule: a game was decided by the loser's last move that had a way out. If that move has
/// no fault yet, it gets one.
fn decisive_move(
    engine: &mut Engine,
    steps: &[Step],
    faults: &mut [Option<Fault>],
    loser: Color,
) -> Option<u16> {
    let mut own = steps.iter().zip(faults).rev().filter(|(step, _)| step.mover() == loser);
    own.find_map(|(step, fault)| {
        *fault = fault.take().or_else(|| fault::last_chance(engine, step));
        fault.as_ref()?.had_a_way_out().then_some(step.number)
    })
}

fn summary(
    voice: Voice,
    game: &Game,
    winner: Option<Color>,
    loser: Option<Color>,
    decided_at: Option<u16>,
) -> Text {
    match (decided_at, loser, winner) {
        _ if game.moves().is_empty() => Key::CoachNoMoves.into(),
        (Some(number), _, Some(_)) => Key::ReviewDecidedAt.with("number", number),
        (Some(number), _, None) => Key::ReviewTurnedAt.with("number", number),
        (None, Some(_), Some(_)) => Key::ReviewNoSingleMove.into(),
        (None, None, Some(winner)) => Key::ReviewNotLost.with("who", voice.subject(!winner)),
        (None, _, None) => Key::ReviewUndecided.into(),
    }
}

/// The decisive move, and then the weightiest mistakes of whoever is spoken to. A mere estimate
/// is added only where there is nothing else. Returns the first that is no estimate, if any is.
fn choose_key_moments(
    faults: &mut [Weighed],
    decisive: Option<u16>,
    you: Option<Color>,
) -> Option<u16> {
    let decisive = faults.iter().position(|it| Some(it.moment.number) == decisive);
    let is_estimate = |place: usize| faults[place].moment.kind == Kind::Weak;
    let mut others: Vec<_> = (0..faults.len())
        .filter(|&place| you.is_none_or(|you| faults[place].mover == you))
        .collect();
    others.sort_by_key(|&place| (is_estimate(place), Reverse(faults[place].weight)));
    let mut chosen: Vec<usize> = Vec::new();
    for place in decisive.into_iter().chain(others) {
        let is_repeat = |&other: &usize| {
            let is_same_mover = faults[place].mover == faults[other].mover;
            let (one, other) = (&faults[place].moment, &faults[other].moment);
            one.number == other.number
                || is_same_mover
                    && one.number.abs_diff(other.number) <= REPEAT_MOVES
                    && !one.rows.is_empty()
                    && one.rows == other.rows
        };
        let room = if is_estimate(place) { 1 } else { KEY_MOMENTS };
        if chosen.len() < room && !chosen.iter().any(is_repeat) {
            chosen.push(place);
        }
    }
    let first = chosen.iter().copied().min_by_key(|&place| is_estimate(place));
    chosen.into_iter().for_each(|place| faults[place].moment.is_key = true);
    first.map(|place| faults[place].moment.number)
}
