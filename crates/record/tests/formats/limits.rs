//! Files that are very large or very deep. Anything worse than linear would not finish.

use gobang_record::formats::Format;
use gobang_record::{MAX_BYTES, MAX_GAMES, MAX_NODES, ReadError};

use crate::support::*;

const MANY: usize = 100_000;

#[test]
fn a_large_library_keeps_every_node() {
    // Ten replies to each move, five moves deep, each ply on a row of its own.
    let mut records = Vec::new();
    for leaf in 0..MANY {
        let digit = |ply: u32| (leaf / 10usize.pow(4 - ply) % 10) as u8;
        for ply in (0..5).filter(|&ply| leaf % 10usize.pow(4 - ply) == 0) {
            let flags = if digit(ply) < 9 { 0x80 } else { 0 } | if ply == 4 { 0x40 } else { 0 };
            records.extend([ply as u8 * 16 + digit(ply) + 1, flags]);
        }
    }
    let record = read(library(&records)).record;
    assert_eq!(record.node_count(), 111_110);
    for format in [Format::Lib, Format::Sgf] {
        assert!(read(write(&record, format).bytes).record == record, "{format:?}");
    }
}

#[test]
fn depth_does_not_overflow_the_stack() {
    assert_eq!(moves(format!("{};B[hh]{}", "(;".repeat(MANY), ")".repeat(MANY))), "h8");
    for file in ["(;B[hh](;W[hh]".repeat(MANY / 2).into_bytes(), library(&b"\x78\x80".repeat(MANY))]
    {
        assert_eq!(cuts(&read(file)), [(2, "h8", OCCUPIED, MANY - 2)]);
    }
    let nested = "[".repeat(MANY) + &"]".repeat(MANY);
    let save = format!(r#"{{"format": "gobang", "version": 1, "x": {nested}, "nodes": []}}"#);
    assert_eq!(moves(save), "");
}

#[test]
fn repetition_costs_no_more_than_its_length() {
    let comments = read(format!("(;{})", ";C[x]".repeat(MANY))).record;
    assert_eq!(comments.comment(comments.head()).len(), 2 * MANY - 1);
    assert_eq!(moves(format!("(;C[{}];B[hh])", "] x ".repeat(MANY))), "h8");
    assert_eq!(refusal(format!("(;AB{})", "[aa:oo]".repeat(MANY))), ReadError::Field("AB"));
    for piece in ["( ", "[\"", "word ", "#", "1"] {
        assert_eq!(refusal(piece.repeat(MANY)), ReadError::Foreign, "{piece}");
    }
}

#[test]
fn the_limits_are_refusals() {
    assert_eq!(refusal(vec![0; MAX_BYTES + 1]), ReadError::TooLarge);
    assert_eq!(refusal(library(&b"\x78\xC0".repeat(MAX_NODES + 1))), ReadError::TooManyNodes);
    assert_eq!(refusal("(;)".repeat(MAX_GAMES + 1)), ReadError::TooManyGames);
}

#[test]
fn endless_junk_is_given_up_on() {
    let many = 2 * MAX_NODES + 2;
    for (start, piece) in [("(;B[hh]", "!"), ("Piskvorky 15x15\n", "a\n"), ("h8 ", "2."), ("", ",")]
    {
        assert_eq!(refusal(start.to_owned() + &piece.repeat(many)), ReadError::Foreign, "{start}");
    }
    let save = |rest: String| format!(r#"{{"format": "gobang", "version": 1, {rest}}}"#);
    assert_eq!(refusal(save(r#""a": 0, "#.repeat(MANY) + r#""nodes": []"#)), ReadError::Syntax(1));
    let nodes = format!(r#""nodes": [{}0]"#, "0,".repeat(MAX_NODES + 9));
    assert_eq!(refusal(save(nodes)), ReadError::TooManyNodes);
    assert_eq!(refusal("\u{200b}\r\n".repeat(MANY)), ReadError::Empty);
    assert_eq!(moves("\n".repeat(many) + "h8"), "h8");
}
