//! The partner: an opponent of any strength, who errs by not seeing a stone.

use gobang_coach::progress::Strength;
use gobang_coach::reading::is_allowed;
use gobang_engine::{Engine, Level, Limits};
use gobang_rules::{Move, Point, Position, Setup, Threat};

/// How it plays at strengths 0, 10, 20 and 30. In between, each figure is in between.
struct Habits {
    nodes: f32,
    /// How often it overlooks a plain three, and a plain four.
    overlooks: [f32; 2],
    /// How often it loses sight of one of its own stones.
    forgets: f32,
}

const HABITS: [Habits; 4] = [
    Habits { nodes: 8.0, overlooks: [1.0, 0.7], forgets: 1.0 },
    Habits { nodes: 45.0, overlooks: [0.38, 0.07], forgets: 0.35 },
    Habits { nodes: 400.0, overlooks: [0.08, 0.0], forgets: 0.06 },
    Habits { nodes: 1150.0, overlooks: [0.0, 0.0], forgets: 0.0 },
];
/// About what Master searches in its second.
const MOST_NODES: u64 = 600_000;

/// The partner's move. `last` is the opponent's newest stone, which draws its eye.
pub fn partners_move(
    engine: &mut Engine,
    position: &Position,
    last: Option<Point>,
    strength: Strength,
    seed: u64,
    limits: Limits,
) -> Option<Move> {
    let stones = position.stones().count() as u64;
    let mut random = fastrand::Rng::with_seed(seed.rotate_left(16) ^ stones);
    let (level, part) = strength.level();
    let limits = limits.nodes(MOST_NODES);
    let Some([below, above]) = HABITS.get(level.into()..).and_then(<[_]>::first_chunk) else {
        // From Steady up nothing is overlooked, and each move is one level's or the next one's.
        let level = Level::from_number(level + u8::from(random.f32() < part))?;
        return engine.play(position, level, limits, &mut |_| {});
    };
    let between =
        |figure: &dyn Fn(&Habits) -> f32| figure(below) + part * (figure(above) - figure(below));
    let limits = limits.nodes(between(&|it| it.nodes.ln()).exp() as u64);

    let (us, mut unseen) = (position.to_move(), Vec::new());
    for threat in position.threats(!us) {
        let plain = between(&|it| it.overlooks[usize::from(threat.is_four)]);
        if random.f32() < plain * stealth(&threat, last) {
            unseen.extend(random.choice(threat.stones));
        }
    }
    if stones > 4 && random.f32() < between(&|it| it.forgets) {
        unseen.extend(best_linked(position, &mut random));
    }
    let blind = without(position, &unseen).filter(|_| !unseen.is_empty()).and_then(|seen| {
        let analysis = engine.analyze(&seen, unseen.len() + 1, limits, &mut |_| {});
        let mut moves = analysis.variations.into_iter().filter_map(|it| it.moves.first().copied());
        moves.find(|&point| is_allowed(position, point))
    });
    blind.map(Move::Place).or_else(|| engine.play(position, Level::Steady, limits, &mut |_| {}))
}

/// How much more easily than a plain one a threat is overlooked: if it slants, has a gap, or was
/// not made by the last move.
fn stealth(threat: &Threat, last: Option<Point>) -> f32 {
    let (Some(first), Some(end)) = (threat.stones.first(), threat.stones.last()) else {
        return 1.0;
    };
    let spans = [first.column().abs_diff(end.column()), first.row().abs_diff(end.row())];
    let traits = [
        !spans.contains(&0),
        spans.iter().any(|&span| usize::from(span) >= threat.stones.len()),
        last.is_none_or(|last| !threat.stones.contains(&last)),
    ];
    traits.into_iter().fold(0.7, |stealth, has| if has { 1.5 * stealth } else { stealth })
}

/// One of the mover's stones, from a threat if it has one.
fn best_linked(position: &Position, random: &mut fastrand::Rng) -> Option<Point> {
    let us = position.to_move();
    let mut stones: Vec<_> = position.threats(us).into_iter().flat_map(|it| it.stones).collect();
    if stones.is_empty() {
        stones.extend(position.stones().filter(|stone| stone.1 == us).map(|stone| stone.0));
    }
    random.choice(stones)
}

fn without(position: &Position, unseen: &[Point]) -> Option<Position> {
    let mut setup = Setup::default();
    (setup.size, setup.rule, setup.first) = (position.size(), position.rule(), position.to_move());
    setup.stones = position.stones().filter(|stone| !unseen.contains(&stone.0)).collect();
    Position::new(&setup).ok()
}
