use gobang_record::formats::{Flaw, Format, Warning};
use gobang_record::{Choice, Ending, ReadError};
use gobang_rules::Color::{Black, White};
use gobang_rules::{Rule, Size};

use crate::support::*;

#[test]
fn every_spelling_gives_the_same_game() {
    for file in [
        "h8 i9 j10",
        "h8i9j10",
        "1. H8, I9 2. J10",
        "1.h8 2.i9 3.j10",
        "1) h8 i9\r\n2) j10\r\n",
        "1. h8 i9 2.\nj10 *",
        "1 h8 2 i9 3 j10",
        "h8\ni9\n\nj10\n",
        "h8 i9\nj10",
        "h08-i09->j10.",
        "Ｈ８，Ｉ９、Ｊ１０。",
        "\u{feff} h8\u{a0}i9\tj10\u{200b}",
        "Moves: h8; i9!; j10?",
        "Ana (10:32): h8 i9 j10",
        "[10:32] Ana: h8 i9 j10",
        "10:32 Ana: h8 i9 j10",
    ] {
        let reading = read(file);
        assert_eq!((&*line(&reading.record), surprises(&reading)), ("h8 i9 j10", vec![]), "{file}");
        assert_eq!((reading.format, reading.games.len()), (Format::Text, 1));
    }
    assert_eq!(moves("h8passi9 PASS"), "h8 pass i9 pass");
}

#[test]
fn lines_are_games_and_share_a_board() {
    let reading = read("d3e5f6\nq3o5o7p8\n");
    assert_eq!(reading.games.iter().map(|game| game.moves).collect::<Vec<_>>(), [3, 4]);
    assert!(reading.warnings.contains(&Warning::SizeAssumed(Size::MAX)));
    assert_eq!(read("1. h8 i9 2. j10\n1. a1 b2").games.len(), 2);
}

#[test]
fn a_line_names_the_size() {
    for (heading, lines) in
        [("Size: 20", 20), ("Board: 13 x 13", 13), ("棋盘：19路", 19), ("Board: 12", 15)]
    {
        assert_eq!(read(format!("{heading}\nh8 i9")).record.setup().size.get(), lines, "{heading}");
    }
}

#[test]
fn lines_are_counted_however_they_end() {
    assert_eq!(surprises(&read("\n\r\n\r \r\r\nhello\rh8 i9")), [Warning::Skipped(6)]);
    assert_eq!(surprises(&read("(;B[hh])\r\rhello")), [Warning::Skipped(3)]);
}

#[test]
fn a_wrapped_game_is_one_game() {
    let row =
        |row| ('a'..='o').map(|column| format!("{column}{row}")).collect::<Vec<_>>().join("  ");
    let reading = read(format!("{}\n{}\na1 b1 c1", row(10), row(12)));
    assert_eq!(
        (reading.record.node_count(), surprises(&reading)),
        (33, vec![Warning::LinesJoined])
    );
    assert_eq!(read(format!("{0}\n{0}", row(10))).games.len(), 2);
}

#[test]
fn swap2_words_are_choices_and_the_score_names_a_seat() {
    let tags = "[Black \"first\"]\n[White \"second\"]\n[Result \"1-0\"]\n[GameType \"61,15\"]\n\n";
    for (body, choices, black) in [
        ("1. h8 i9 2. j10 black 3. a1 b1", vec![Choice::Take(Black)], "second"),
        ("1. h8 i9 2. j10 white 3. -- a1 4. b1", vec![Choice::Take(White)], "first"),
        (
            "1. h8 i9 2. j10 a1 3. b1 -- 4.\nwhite -- 1-0",
            vec![Choice::AddTwo, Choice::Take(White)],
            "second",
        ),
    ] {
        let reading = read(format!("{tags}{body}"));
        assert_eq!(line(&reading.record), "h8 i9 j10 a1 b1");
        assert_eq!((reading.record.choices(), names(&reading.record)[0]), (Some(&*choices), black));
        assert_eq!(reading.games[0].black, black);
        let winner = if black == "first" { Black } else { White };
        assert_eq!(surprises(&reading), [Warning::ResultIgnored(Some(winner))]);
    }
    let reading = read(format!("{tags}1. h8 1/2-1/2\n\n{tags}1. a1"));
    assert_eq!(reading.games.len(), 2);
    assert_eq!(reading.record.ending_at(reading.record.head()), Some(Ending::Agreed));
}

#[test]
fn a_slip_ends_the_game_there() {
    for (file, cut) in [
        ("h8 i9 jj k7", (3, "jj", Flaw::Unreadable, 1)),
        ("h8 i9 10 k7", (3, "10", Flaw::Unreadable, 1)),
        ("h8\ni9\njj\nk7", (3, "jj", Flaw::Unreadable, 1)),
        ("h8 i9 z3 k7", (3, "z3", OFF_BOARD, 1)),
        ("h8 i9 a0", (3, "a0", OFF_BOARD, 0)),
        ("h8i9h8", (3, "h8", OCCUPIED, 0)),
    ] {
        let reading = read(file);
        assert_eq!((&*line(&reading.record), cuts(&reading)), ("h8 i9", vec![cut]), "{file}");
    }
}

#[test]
fn a_heading_is_skipped_and_prose_is_refused() {
    let reading = read("\nFriday's game\nh8 i9\nGood luck!");
    assert_eq!(
        (&*line(&reading.record), surprises(&reading)),
        ("h8 i9", vec![Warning::Skipped(2)])
    );
    for file in [
        "hello",
        "A4 is a size of paper",
        "1. e4 e5 2. Nf3 Nc6 3. Bb5 Nf6",
        "8,8 9,9",
        "h2o",
        "for(;;) {}",
    ] {
        assert_eq!(refusal(file), ReadError::Foreign, "{file}");
    }
    assert_eq!(refusal(" \r\n"), ReadError::Empty);
}

#[test]
fn play_past_an_overline_means_standard() {
    for (file, rule) in
        [(OVERLINE.into(), Rule::Freestyle), (format!("{OVERLINE} o15"), Rule::Standard)]
    {
        let reading = read(&file);
        assert_eq!((line(&reading.record), reading.record.setup().rule), (file, rule));
        assert_eq!(reading.warnings[0], Warning::RuleAssumed(rule));
    }
    let told = read_with(format!("{OVERLINE} o15"), |options| options.rule = Some(Rule::Freestyle));
    assert_eq!(cuts(&told.unwrap()), [(12, "o15", GAME_OVER, 0)]);
    let past_five = read("a1 a9 b1 c9 c1 e9 d1 g9 e1 o15 o14");
    assert_eq!(past_five.record.setup().rule, Rule::Freestyle);
    assert_eq!(cuts(&past_five), [(10, "o15", GAME_OVER, 1)]);
}

#[test]
fn tags_are_written_only_where_they_are_needed() {
    assert_eq!(text(&game("h8 pass i9"), Format::Text), "h8 pass i9\n");
    let file = "[Size \"9\"]\n[Rule \"renju\"]\n[BlackStones \"a1 b2\"]\n[First \"white\"]\ne5\n";
    assert_eq!(text(&read(file).record, Format::Text), file);
}
