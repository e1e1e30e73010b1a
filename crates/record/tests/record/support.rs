use gobang_record::{Choice, Ending, NodeId, Record, Seat};
use gobang_rules::{Color, Move, Point, Rule, Setup, Size};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub const GOLDEN_V1: &str = include_str!("../golden/v1.json");

pub fn play(record: &mut Record, moves: &str) {
    for play in moves.split_whitespace() {
        record.play(play.parse().unwrap()).unwrap();
    }
}

pub fn game(moves: &str) -> Record {
    let mut record = Record::default();
    play(&mut record, moves);
    record
}

pub fn line_to(record: &Record, node: NodeId) -> String {
    record.moves_to(node).iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
}

/// The line played.
pub fn line(record: &Record) -> String {
    line_to(record, record.head())
}

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(5),
        failure_persistence: None,
        ..Default::default()
    }
}

/// A record under any rule, after random plays, undos, jumps, choices, edits and endings.
pub fn any_record() -> impl Strategy<Value = Record> {
    let steps = prop::collection::vec((0..40u8, 0..15u8, 0..15u8), 0..120);
    (9..=20u8, 0..3usize, 0..4u8, "\\PC{0,8}", steps).prop_map(
        |(size, rule, start, text, steps)| {
            let mut setup = Setup::default();
            (setup.size, setup.rule) = (Size::new(size).unwrap(), Rule::ALL[rule]);
            if start == 0 {
                setup.first = Color::White;
                setup.stones = vec![
                    (Point::new(0, 0).unwrap(), Color::Black),
                    (Point::new(3, 8).unwrap(), Color::White),
                ];
            }
            let mut record = Record::new(setup).unwrap();
            if start == 1 {
                record.use_swap2();
            }
            record.set_name(Seat::First, &text);
            for (kind, column, row) in steps {
                let on_line = record.line().get(usize::from(row)).copied().unwrap_or_default();
                match kind {
                    _ if kind > 5 && record.choose(Choice::ALL[usize::from(row % 3)]) => {}
                    0..=3 => _ = record.undo(),
                    4 | 5 => _ = record.redo(),
                    6 => _ = record.go_to(on_line),
                    7 => record.promote(),
                    8 if row > 9 => record.delete(on_line),
                    9 => record.set_comment(on_line, &text),
                    10 if row > 9 => _ = record.end(Ending::Resigned(Color::White)),
                    11 => _ = record.play(Move::Pass),
                    _ => _ = record.play(Move::Place(Point::new(column, row).unwrap())),
                }
            }
            record
        },
    )
}
