//! The C5 record of China's computer games contest.

use encoding_rs::GB18030;
use gobang_record::formats::{self, Detail, Flaw, Format, Warning, WriteError};
use gobang_record::{Ending, Seat};
use gobang_rules::Rule;

use crate::support::*;

const GAME: &str = "{[C5][北队][南队][和棋][2026.08.01 14:00 大连][秋季赛];B(H,8);W(I,9);B(J,10)}";

#[test]
fn a_record_is_renju_and_comes_back_byte_for_byte() {
    let file = GB18030.encode(GAME).0;
    let reading = read(&file);
    let record = &reading.record;
    assert_eq!((reading.format, &reading.warnings[..]), (Format::C5, &[][..]));
    assert_eq!((&*line(record), names(record)), ("h8 i9 j10", ["北队", "南队"]));
    assert_eq!(
        (record.setup().rule, record.ending_at(record.head())),
        (Rule::Renju, Some(Ending::Agreed))
    );
    let written = write(record, Format::C5);
    assert_eq!((&written.bytes[..], &written.warnings[..]), (&file[..], &[][..]));
}

#[test]
fn it_reads_the_same_however_it_is_typed() {
    for file in [
        GAME.to_lowercase(),
        GAME.replace(';', ";\r\n  "),
        GAME.replace("][", "]\n["),
        GAME.replace('(', "（").replace(',', "， ").replace(')', "）").replace(';', "；"),
        GAME.replace("9)", "9)MARK[-1]").replace('}', ";}\n"),
        format!("\u{feff}\n\n{GAME}"),
    ] {
        let reading = read(&file);
        assert_eq!((reading.record, reading.warnings), (read(GAME).record, vec![]), "{file}");
    }
    assert_eq!(read(format!("第一轮\n{GAME}")).warnings, [Warning::Skipped(1)]);
    assert_eq!(moves("{[C5][a][b];B(H,8)}"), "h8");
}

#[test]
fn a_slip_is_named_and_the_moves_before_it_are_kept() {
    assert_eq!(cuts(&read(GAME.replace("W(", "B("))), [(2, "i9", Flaw::OutOfTurn, 1)]);
    assert_eq!(cuts(&read(GAME.replace("I,9", "I9"))), [(2, "W(I9)", Flaw::Unreadable, 1)]);
    assert_eq!(cuts(&read(GAME.replace("I,9", "P,9"))), [(2, "p9", OFF_BOARD, 1)]);
    assert_eq!(read(GAME.replace('}', "")).warnings, [Warning::CutOff]);
}

#[test]
fn records_that_are_joined_are_several_games() {
    let file = format!("{GAME}\n{}", GAME.replace("H,8", "A,1"));
    let reading = read_with(file, |options| options.game = 1).unwrap();
    assert_eq!((reading.games.len(), &*line(&reading.record)), (2, "a1 i9 j10"));
}

#[test]
fn a_name_stays_a_name_and_what_is_lost_is_said() {
    let mut record = read("(;RU[freestyle]RE[W+R]C[note];B[hh])").record;
    record.set_name(Seat::First, "a];B(A,1)}(;B[aa]");
    let written = write(&record, Format::C5);
    assert_eq!(
        GB18030.decode(&written.bytes).0,
        "{[C5][a］;B(A,1)}(;B［aa］][][后手胜][][];B(H,8)}"
    );
    let lost = [Detail::Rule, Detail::Comments, Detail::Reason].map(Warning::LeftOut);
    assert_eq!(written.warnings, [&lost[..], &[Warning::Undated]].concat());
    assert_eq!(moves(written.bytes), "h8");
    assert_eq!(
        formats::write(&read("h8 pass").record, Format::C5).unwrap_err(),
        WriteError::Pass(2)
    );
}

#[test]
fn a_record_in_an_sgf_comment_is_a_comment() {
    assert_eq!(moves("(;C[see\n{[C5\\]};B(A,1)];B[hh])"), "h8");
}

#[test]
fn a_win_without_a_five_is_written_again_only_for_the_same_moves() {
    let mut record = read("{[C5][A][B][后手胜][][];B(H,8);W(I,9)}").record;
    let stated = |record: &_| read(write(record, Format::C5).bytes).record.stated_winner();
    assert_eq!(stated(&record), Some(gobang_rules::Color::White));
    record.play("j10".parse().unwrap()).unwrap();
    assert_eq!(stated(&record), None);
    assert!(record.undo() && record.undo());
    record.play("a1".parse().unwrap()).unwrap();
    assert_eq!(stated(&record), None);
}
