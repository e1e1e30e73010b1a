//! Players within this process. All count nodes, so a seed fixes their game.

use gobang_coach::progress::Strength;
use gobang_engine::{Engine, Level, Limits};
use gobang_rules::{Color, Move, Point, Position};
use gobang_thinker::partners_move;

const TABLE_BYTES: usize = 1 << 20;
/// After so many moves a game is drawn.
const LONGEST_GAME: usize = 150;
/// About what Master searches in its second.
const MASTER_NODES: u64 = 600_000;

/// To a script, about what a point in line with a stone or two is worth.
const NEAR: u32 = 200;

#[derive(Clone, Copy, Debug)]
pub enum Player {
    Level(Level),
    Partner(Strength),
    /// It has no search and none of the engine: it adds to its longest line, or blocks the
    /// opponent's. In so many moves of 100 it merely plays near some stone.
    Script(u8),
}

impl Player {
    fn choose(
        self,
        engine: &mut Engine,
        game: &[Position],
        last: Option<Point>,
        seed: u64,
    ) -> Option<Move> {
        let position = game.last()?;
        match self {
            Self::Level(level) => {
                engine.play(position, level, Limits::NONE.nodes(MASTER_NODES), &mut |_| {})
            }
            Self::Partner(strength) => {
                partners_move(engine, position, last, strength, seed, Limits::NONE)
            }
            Self::Script(careless) => {
                let random = &mut fastrand::Rng::with_seed(seed << 8 | game.len() as u64);
                let (us, looks) = (position.to_move(), random.u8(..100) >= careless);
                let worth = |&point: &Point| {
                    let worth =
                        3 * promise(position, point, us) + 2 * promise(position, point, !us);
                    worth.min(if looks { u32::MAX } else { NEAR }) * 4 + random.u32(..16)
                };
                let free =
                    position.size().points().filter(|&point| position.stone(point).is_none());
                free.max_by_key(worth).map(Move::Place)
            }
        }
    }
}

/// Adds up the fives that a point could still be part of, the fuller the more.
fn promise(position: &Position, point: Point, color: Color) -> u32 {
    let stones = |(right, up): (i8, i8), first: i8| {
        (first..first + 5).try_fold(0, |count, steps| {
            let at = point
                .offset(right * steps, up * steps)
                .filter(|&at| position.size().contains(at))?;
            position.stone(at).map_or(Some(count), |stone| (stone == color).then_some(count + 1))
        })
    };
    let ways = [(1, 0), (0, 1), (1, 1), (1, -1)].into_iter();
    ways.flat_map(|way| (-4..=0).filter_map(move |first| stones(way, first)))
        .map(|count| 8_u32.pow(count))
        .sum()
}

/// Every position of a game between Black's player and White's.
pub fn play(start: Position, players: [Player; 2], seed: u64) -> Vec<Position> {
    let mut engines = [0, 1].map(|side| {
        let mut engine = Engine::new(TABLE_BYTES);
        engine.reset(2 * seed + side);
        engine
    });
    let (mut position, mut game, mut last) = (start.clone(), vec![start], None);
    while position.outcome().is_none() && game.len() <= LONGEST_GAME {
        let side = position.to_move() as usize;
        match players[side].choose(&mut engines[side], &game, last, seed) {
            Some(play) if position.play(play).is_ok() => last = play.point(),
            _ => break,
        }
        game.push(position.clone());
    }
    game
}

/// A colour's score in a game, in half points.
pub fn score(game: &[Position], color: Color) -> u8 {
    let winner = game.last().and_then(|end| end.outcome()?.winner());
    winner.map_or(1, |winner| 2 * u8::from(winner == color))
}

/// The first player's score, in half points, in a game from the empty board. They have Black if the seed is even.
pub fn meet(one: Player, other: Player, seed: u64) -> u8 {
    let color = Color::ALL[seed as usize % 2];
    let players = if color == Color::Black { [one, other] } else { [other, one] };
    score(&play(Position::default(), players, seed), color)
}

/// The mean of some scores, from 0 to 1.
pub fn mean(scores: &[u8]) -> f64 {
    scores.iter().map(|&score| f64::from(score)).sum::<f64>() / (2 * scores.len()) as f64
}
