use gobang_record::{NodeId, Record};
use gobang_rules::{Move, Point};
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

/// A record after random plays, undos and redos.
pub fn any_record() -> impl Strategy<Value = Record> {
    prop::collection::vec((0..8u8, 0..15u8, 0..15u8), 0..120).prop_map(|steps| {
        let mut record = Record::default();
        for (kind, column, row) in steps {
            match kind {
                0 | 1 => _ = record.undo(),
                2 => _ = record.redo(),
                _ => _ = record.play(Move::Place(Point::new(column, row).unwrap())),
            }
        }
        record
    })
}
