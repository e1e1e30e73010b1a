use gobang_record::formats::{self, Format, Warning, WriteError};
use gobang_record::{ReadError, Record};
use gobang_rules::Move;

use crate::support::*;

#[test]
fn a_library_is_a_tree_with_or_without_its_root() {
    let records = b"\x78\x08ab\0\0\x01\xC0\xEF\x08\x08one\r\ntwo\0\x00\x48head\x08body\0";
    let expected = ["0 root", "1 h8 ab", "2 a15", "2 o1 one\ntwo", "3 pass head\nbody"];
    for root in [&b""[..], b"\0\0"] {
        let reading = read(library(&[root, records].concat()));
        assert_eq!(tree(&reading.record), expected);
        assert_eq!((&*line(&reading.record), surprises(&reading)), ("h8 a15", vec![]));
    }
}

#[test]
fn an_old_library_has_no_header_and_its_own_comments() {
    let records = b"\x78\x20tv\xFD \x79\xC0\x69\x60a\x08b\xE3";
    for file in [records.to_vec(), library(records)] {
        let reading = read(file);
        assert_eq!(tree(&reading.record), ["0 root", "1 h8 två", "2 i8", "2 i9 a\nbc"]);
        assert_eq!((reading.format, surprises(&reading)), (Format::Lib, vec![]));
    }
    assert_eq!(moves(b"\x78\x00\x68\x00\x38\x40"), "h8 h9 h12");
}

#[test]
fn not_all_that_starts_like_an_old_library_is_one() {
    assert_eq!(moves("x 对 y\nh8 i9"), "h8 i9");
    assert_eq!(moves(Vec::from_iter("x:h8".encode_utf16().flat_map(u16::to_le_bytes))), "h8");
    for file in [&b"xyz"[..], b"\x78\x9C\x03\x00\x00\x00\x00\x01", b"\x78\x00\x10\x40"] {
        assert_eq!(refusal(file), ReadError::Foreign);
    }
}

#[test]
fn a_damaged_library_is_read_as_far_as_it_goes() {
    for (records, warnings) in [
        (&b"\x78\x00"[..], vec![]),
        (b"\x78\x48odd\0\n", vec![]),
        (b"\x78\x80", vec![Warning::CutOff]),
        (b"\x78\xC0", vec![Warning::CutOff]),
        (b"\x78\x00\x79", vec![Warning::CutOff]),
        (b"\x78\x48never ends", vec![Warning::CutOff]),
        (b"\x78\x40\x79\x40", vec![Warning::TrailingBytes(2)]),
    ] {
        let reading = read(library(records));
        assert_eq!((&*line(&reading.record), surprises(&reading)), ("h8", warnings), "{records:?}");
    }
    assert_eq!(cuts(&read(library(b"\x10\x40"))), [(1, "p15", OFF_BOARD, 0)]);
    assert_eq!(refusal(&library(b"")[..12]), ReadError::CutOff);
}

#[test]
fn a_position_is_a_count_and_points() {
    let (file, played) = ([4, 0, 224, 240, 112], "a15 o1 pass h8");
    assert_eq!((read(file).format, &*moves(file)), (Format::Pos, played));
    assert_eq!(write(&game(played), Format::Pos).bytes, file);
    assert_eq!(refusal([3, 0, 224]), ReadError::Foreign);
}

#[test]
fn a_position_and_text_are_not_mistaken_for_each_other() {
    assert_eq!(moves("\nh8 i9 j10\n"), "h8 i9 j10");
    assert_eq!(
        refusal(format!("{:<85}", "This sentence is as long as its T says.")),
        ReadError::Foreign
    );
    // Forty moves, the first of them at byte 59, start like SGF.
    let file: Vec<u8> = [b'(', b';'].into_iter().chain((0..39).map(|n| n * 2)).collect();
    assert_eq!(read(file).format, Format::Pos);
}

#[test]
fn what_they_cannot_hold_is_refused() {
    let large = read("t20").record;
    for format in [Format::Lib, Format::Pos] {
        assert_eq!(formats::write(&large, format).unwrap_err(), WriteError::Size);
    }
    let mut long =
        Record::new(read("[Size \"15\"][Rule \"standard\"]").record.setup().clone()).unwrap();
    for point in long.setup().size.points() {
        let mut position = long.position();
        if position.play(Move::Place(point)).is_ok() && position.outcome().is_none() {
            play(&mut long, &format!("{point} pass"));
        }
    }
    assert_eq!(formats::write(&long, Format::Pos).unwrap_err(), WriteError::TooLong(255));
}
