use gobang_engine::{Engine, Level, Limits};
use gobang_rules::{Color, Move, Position, Rule, Setup, Size};

/// The position after these moves, on the usual board.
pub fn after(rule: Rule, moves: &str) -> Position {
    let mut position = Position::empty(Size::default(), rule, Color::Black);
    moves.split_whitespace().for_each(|play| position.play(play.parse().unwrap()).unwrap());
    position
}

/// A position from each side's stones.
pub fn stones(rule: Rule, black: &str, white: &str, to_move: Color) -> Position {
    let mut setup = Setup::default();
    (setup.rule, setup.first) = (rule, to_move);
    for (list, color) in [black, white].into_iter().zip(Color::ALL) {
        setup.stones.extend(list.split_whitespace().map(|point| (point.parse().unwrap(), color)));
    }
    Position::new(&setup).unwrap()
}

pub fn reply(position: &Position, level: Level, seed: u64) -> Option<Move> {
    let mut engine = Engine::new(1 << 16);
    engine.reset(seed);
    engine.play(position, level, Limits::NONE.nodes(3000), &mut |_| {})
}
