use encoding_rs::{BIG5, EUC_KR, Encoding, GB18030, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};
use gobang_record::formats::Warning;

use crate::support::*;

/// Reads a game with this `CA` and name, checks both it and the move, and gives the warnings.
fn warnings(encoding: &'static Encoding, declared: &str, name: &str) -> Vec<Warning> {
    let declared = if declared.is_empty() { String::new() } else { format!("CA[{declared}]") };
    let reading = read(encoding.encode(&format!("(;{declared}PB[{name}];B[hh])")).0);
    assert_eq!((names(&reading.record)[0], &*line(&reading.record)), (name, "h8"), "{declared}");
    surprises(&reading)
}

#[test]
fn the_bytes_decide_the_encoding() {
    let file = "(;CA[gb2312]PB[天元];B[hh])";
    let utf16 = |unit: fn(u16) -> [u8; 2], mark: &str| -> Vec<u8> {
        format!("{mark}{file}").encode_utf16().flat_map(unit).collect()
    };
    for bytes in [
        file.into(),
        b"(;CA[UTF-8]PB[\xCC\xEC\xD4\xAA];B[hh])".into(),
        utf16(u16::to_le_bytes, ""),
        utf16(u16::to_be_bytes, ""),
        utf16(u16::to_le_bytes, "\u{feff}"),
        utf16(u16::to_be_bytes, "\u{feff}"),
    ] {
        let reading = read(bytes);
        assert_eq!((names(&reading.record)[0], surprises(&reading)), ("天元", vec![]));
    }
    // The second byte of this character is a closing bracket.
    assert_eq!(names(&read(b"(;PB[\xCC\xEC\x81]];B[hh])").record)[0], "天乚");
    let latin = read(b"(;PB[Jos\xE9];B[hh])");
    assert_eq!((names(&latin.record)[0], &*line(&latin.record)), ("José", "h8"));
    assert_eq!(surprises(&latin), [Warning::Encoding]);
}

#[test]
fn the_callers_decoder_is_used() {
    let lend = |_: &[u8]| Some("(;PB[lent])".to_owned());
    let reading = read_with(b"(;PB[\xCC\xEC])", |options| options.gb18030 = Some(lend)).unwrap();
    assert_eq!(names(&reading.record)[0], "lent");
}

#[test]
fn a_declared_encoding_counts_if_it_decodes() {
    // The first two names end in a byte that is a backslash in ASCII.
    for (encoding, declared, name) in [
        (BIG5, "Big5", "陳成功"),
        (SHIFT_JIS, "shift-jis", "山田十"),
        (EUC_KR, " EUC-KR ", "김철수"),
        (WINDOWS_1251, "windows-1251", "ИВАН"),
        (WINDOWS_1252, "ISO-8859-1", "Jääskeläinen"),
        (GB18030, "GB2312", "王玥"),
    ] {
        assert_eq!(warnings(encoding, declared, name), []);
    }
}

#[test]
fn a_wrong_declaration_is_overruled() {
    for declared in ["UTF-8", "UTF-16", "ISO-8859-1", "ISO-2022-KR", "nonsense"] {
        assert_eq!(warnings(GB18030, declared, "张三"), []);
    }
    for declared in ["Big5", "windows-1251", "ISO-8859-1"] {
        assert_eq!(warnings(encoding_rs::UTF_8, declared, "Иван 林"), []);
    }
}

#[test]
fn an_undeclared_encoding_is_guessed_with_a_warning() {
    for (encoding, name) in [
        (BIG5, "這是一盤在台北舉行的五子棋比賽，雙方都下得很好"),
        (SHIFT_JIS, "これは東京で行われた連珠の大会の記録です。黒が勝ちました"),
        (EUC_KR, "서울에서 열린 오목 대회의 기록입니다 흑이 먼저 두고 이겼습니다"),
        (WINDOWS_1251, "Запись партии из весеннего турнира, которую выиграли белые"),
        (WINDOWS_1252, "Größe, Müller et René"),
    ] {
        assert_eq!(warnings(encoding, "", name), [Warning::Encoding]);
    }
}

#[test]
fn a_few_characters_of_chinese_stay_chinese() {
    for name in ["林", "妙手", "王伟", "曹冬梅", "黄立勤 艾显平", "李娜 ".repeat(50).trim()]
    {
        assert_eq!(warnings(GB18030, "", name), []);
    }
    for name in ["王玥", "玥儿", "吴镝", "林書玄", "王𠮷"] {
        warnings(GB18030, "", name);
    }
    let short_russian = read(WINDOWS_1251.encode("(;PB[Иван])").0);
    assert_eq!(surprises(&short_russian), [Warning::Encoding]);
}

#[test]
fn a_stray_byte_does_not_spoil_the_rest() {
    let reading = read(["(;PB[天元]PW[".as_bytes(), b"\xE9 ];B[hh])"].concat());
    assert_eq!(
        (names(&reading.record), surprises(&reading)),
        (["天元", "é"], vec![Warning::Encoding])
    );
    let reading = read(library(b"\x78\x08\xCC\xEC\0\0\x79\x48\xD4\0"));
    assert_eq!(
        (&*tree(&reading.record)[1], surprises(&reading)),
        ("1 h8 天", vec![Warning::Encoding])
    );
}

#[test]
fn the_comments_of_a_library_are_guessed_together() {
    let comments =
        ["Ничья", "Ход", "Лучшая защита в этом дебюте", "Белые выигрывают серией четвёрок"];
    let mut records = Vec::new();
    for (point, comment) in (1..).zip(comments) {
        records.extend([point, 0x08].iter().chain(&*WINDOWS_1251.encode(comment).0));
        records.resize((records.len() + 1).next_multiple_of(2), 0);
    }
    let record = read(library(&records)).record;
    assert_eq!(
        Vec::from_iter(record.line().into_iter().map(|node| record.comment(node))),
        comments
    );
}
