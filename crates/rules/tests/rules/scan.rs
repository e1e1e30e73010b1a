//! The rules against a plain scan of the whole board.

use gobang_rules::{Color, Move, Outcome, Point, Position, Rule, Setup, Size};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn lines_of_five(size: Size) -> Vec<Vec<Point>> {
    let line = |start: Point, (right, up): (i8, i8)| -> Option<Vec<Point>> {
        (0..5).map(|n| start.offset(right * n, up * n).filter(|&p| size.contains(p))).collect()
    };
    let ways = [(1, 0), (0, 1), (1, 1), (-1, 1)];
    size.points().flat_map(|start| ways.map(|way| line(start, way))).flatten().collect()
}

fn scan(position: &Position, lines: &[Vec<Point>]) -> Option<Outcome> {
    for color in Color::ALL {
        if lines.iter().any(|line| line.iter().all(|&p| position.stone(p) == Some(color))) {
            return Some(Outcome::Five(color));
        }
    }
    position.size().points().all(|p| position.stone(p).is_some()).then_some(Outcome::Full)
}

#[test]
fn each_of_the_572_lines_wins_for_either_side_whichever_stone_comes_last() {
    let lines = lines_of_five(Size::default());
    assert_eq!(lines.len(), 572);
    for line in &lines {
        for (color, &last) in Color::ALL.into_iter().flat_map(|c| line.iter().map(move |p| (c, p)))
        {
            let mut setup = Setup::default();
            setup.first = color;
            setup.stones = line.iter().filter(|&&p| p != last).map(|&p| (p, color)).collect();
            let mut position = Position::new(&setup).unwrap();
            assert_eq!(position.outcome(), None);
            position.play(Move::Place(last)).unwrap();
            assert_eq!(position.outcome(), Some(Outcome::Five(color)));
            let rows = position.winning_rows();
            assert!(rows.len() == 1 && line.iter().all(|p| rows[0].contains(p)));
        }
    }
}

/// A board size, and its points in a random order.
pub fn shuffled_points() -> impl Strategy<Value = (Size, Vec<Point>)> {
    (9..=20u8)
        .prop_map(|n| Size::new(n).unwrap())
        .prop_flat_map(|size| (Just(size), Just(size.points().collect::<Vec<_>>()).prop_shuffle()))
}

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(5),
        failure_persistence: None,
        ..Default::default()
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn random_games_are_judged_as_the_scan_judges_them((size, points) in shuffled_points()) {
        let lines = lines_of_five(size);
        let mut position = Position::empty(size, Rule::Freestyle, Color::Black);
        for point in points {
            position.play(Move::Place(point)).unwrap();
            prop_assert_eq!(position.outcome(), scan(&position, &lines));
            if position.outcome().is_some() {
                break;
            }
        }
        prop_assert!(position.outcome().is_some());
    }
}
