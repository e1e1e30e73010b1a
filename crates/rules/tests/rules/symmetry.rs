use gobang_rules::{Color, Move, Outcome, Point, Position, Rule, Size};
use proptest::prelude::*;

use crate::scan::{seeded, shuffled_points};

/// One of the eight symmetries, by its three bits.
fn turned(size: Size, symmetry: u8, point: Point) -> Point {
    let flip = |bit: u8, at: u8| if symmetry & bit == 0 { at } else { size.get() - 1 - at };
    let (column, row) = (flip(1, point.column()), flip(2, point.row()));
    if symmetry & 4 == 0 { Point::new(column, row) } else { Point::new(row, column) }.unwrap()
}

/// How long the game lasts, how it ends, and what is forbidden then.
fn verdict(size: Size, rule: Rule, points: &[Point], symmetry: u8) -> (usize, Outcome, Vec<bool>) {
    let mut position = Position::empty(size, rule, Color::Black);
    let turn = |point| turned(size, symmetry, point);
    let length =
        points.iter().take_while(|&&p| position.play(Move::Place(turn(p))).is_ok()).count();
    let forbidden = size.points().map(|point| position.fault(turn(point)).is_some()).collect();
    (length, position.outcome().unwrap(), forbidden)
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn verdicts_are_the_same_under_all_eight_symmetries((size, points) in shuffled_points()) {
        for &rule in Rule::ALL {
            for symmetry in 1..8 {
                prop_assert_eq!(verdict(size, rule, &points, symmetry), verdict(size, rule, &points, 0));
            }
        }
    }
}
