use gobang_record::formats::{self, Detail, Flaw, Format, Warning, WriteError};
use gobang_record::{ReadError, Record, Seat};
use gobang_rules::{Color, Setup};

use crate::support::*;

fn psq(body: &str) -> String {
    format!("Piskvorky 20x20, 11:11, 0\n{body}")
}

#[test]
fn moves_count_from_the_top_left_and_end_before_the_result() {
    for end in ["\n", "\r\n", "\r"] {
        let reading = read(
            psq("1,1,0\n20,19,512\nONE.zip\nTwo.exe\n-1\n1,Freestyle15_1\n").replace('\n', end),
        );
        assert_eq!((&*line(&reading.record), names(&reading.record)), ("a20 t2", ["ONE", "Two"]));
        assert_eq!((reading.format, surprises(&reading)), (Format::Psq, vec![]));
    }
}

#[test]
fn the_header_says_who_opened() {
    assert_eq!(names(&read("Piskvorky 9x9, 0:0, 1\n5,5,0\nA\nB\n0").record), ["B", "A"]);
}

#[test]
fn a_bad_move_is_named() {
    for (body, cut) in [
        ("1,1,0\n1,1,0\n", (2, "a20", OCCUPIED, 0)),
        ("1,1,0\n21,1,0\n", (2, "u20", OFF_BOARD, 0)),
        ("1,1,0\n-1,-1,0\n", (2, "-1,-1", OFF_BOARD, 0)),
        ("1,1,0\n2;2;0\n3,3,0\n", (2, "2;2;0", Flaw::Unreadable, 1)),
        ("1,1,0\n2,1", (2, "2,1", Flaw::Unreadable, 0)),
    ] {
        let reading = read(psq(body));
        assert_eq!((&*line(&reading.record), cuts(&reading)), ("a20", vec![cut]));
    }
    assert_eq!(refusal("Piskvorky 15x20, 0:0, 0\n1,1,0"), ReadError::Field("size"));
}

#[test]
fn joined_files_are_several_games() {
    let reading =
        read_with(psq("1,1,0\n-1\n") + &psq("2,1,0\n"), |options| options.game = 1).unwrap();
    assert_eq!((reading.games.len(), &*line(&reading.record)), (2, "b20"));
}

#[test]
fn a_name_is_never_written_as_a_move() {
    let mut record = game("h8");
    record.set_name(Seat::Second, "Ana");
    let expected = "Piskvorky 15x15, 0:0, 0\r\n8,8,0\r\nhomo-1\r\nhomo-Ana\r\n-1\r\n";
    assert_eq!(text(&record, Format::Psq), expected);
    record.set_name(Seat::First, "1,2,3");
    let written = write(&record, Format::Psq);
    assert_eq!(written.warnings, [Warning::LeftOut(Detail::Names)]);
    assert_eq!(moves(written.bytes), "h8");
}

#[test]
fn people_are_told_from_programs_as_piskvork_tells_them() {
    assert_eq!(names(&read(psq("1,1,0\nhomo-1\npbrain-a.exe\n0")).record), ["", "pbrain-a"]);
    let mut record = game("h8");
    for name in ["007", "?", "a.exe", "homo-x"] {
        record.set_name(Seat::First, name);
        assert_eq!(names(&read(write(&record, Format::Psq).bytes).record), [name, ""]);
    }
    record.set_name(Seat::First, "2");
    assert_eq!(write(&record, Format::Psq).warnings, [Warning::LeftOut(Detail::Names)]);
}

#[test]
fn what_it_cannot_hold_is_reported() {
    assert_eq!(formats::write(&game("h8 pass"), Format::Psq).unwrap_err(), WriteError::Pass(2));
    let mut setup = Setup::default();
    setup.first = Color::White;
    let warnings = write(&Record::new(setup.clone()).unwrap(), Format::Psq).warnings;
    assert_eq!(warnings, [Warning::ColorsSwapped]);
    setup.rule = gobang_rules::Rule::Renju;
    for format in [Format::Psq, Format::Lib, Format::Pos] {
        let error = formats::write(&Record::new(setup.clone()).unwrap(), format).unwrap_err();
        assert_eq!(error, WriteError::WhiteOpensRenju);
    }
    setup.stones.push(("h8".parse().unwrap(), Color::Black));
    let error = formats::write(&Record::new(setup).unwrap(), Format::Psq).unwrap_err();
    assert_eq!(error, WriteError::Setup);
}
