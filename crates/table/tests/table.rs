//! The match, the clocks and play by link.

use gobang_record::Seat::{First, Second};
use gobang_record::{Choice, Ending, Record, link, save};
use gobang_rules::Color;
use gobang_table::{Clock, Kinship, Letter, Table, TimeControl, follow, isolated, kinship};

/// A game from moves and the words `swap2`, `add`, `black`, `white` and `resign`.
fn game(steps: &str) -> Record {
    let mut record = Record::default();
    for step in steps.split_whitespace() {
        assert!(match step {
            "swap2" => record.use_swap2(),
            "add" => record.choose(Choice::AddTwo),
            "black" | "white" => record.choose(Choice::Take(Color::from_name(step).unwrap())),
            "resign" => record.end(Ending::Resigned(record.position().to_move())),
            _ => record.play(step.parse().unwrap()).is_ok(),
        });
    }
    record
}

#[test]
fn the_score_follows_the_people_and_a_won_match_starts_afresh() {
    let won_by_first = game("h8 resign");
    let table = Table { first_to: 2, ..Table::default() }.next(&won_by_first, Second);
    assert_eq!((table.earlier_wins, table.cards()), ([0, 1], [Second, First]));
    assert_eq!(table.champion(&won_by_first), None);

    let won_by_second = game("swap2 h8 i9 j8 black resign");
    assert_eq!(
        (table.score(&won_by_second), table.champion(&won_by_second)),
        ([0, 2], Some(Second))
    );
    assert_eq!(table.next(&won_by_second, First).earlier_wins, [0, 0]);
}

#[test]
fn a_move_earns_the_increment_and_an_undo_does_not() {
    let mut clock = Clock::new(TimeControl::Total(60, 2));
    clock.run(Some(First), 1000);
    clock.hand_over(Some(Second), 11_000, true);
    assert_eq!([First, Second].map(|seat| clock.left(seat, 16_000)), [52_000, 55_000]);
    clock.hand_over(Some(First), 16_000, false);
    assert_eq!(clock.left(Second, 99_000), 55_000);
    assert_eq!([67_999, 68_000].map(|now| clock.fallen(now)), [None, Some(First)]);
    assert_eq!(clock.left(First, 0), 52_000, "a clock set back gives no time");
}

#[test]
fn time_per_move_starts_afresh_at_a_move_but_not_after_a_pause() {
    let mut clock = Clock::new(TimeControl::PerMove(30));
    clock.run(Some(First), 0);
    clock.run(None, 10_000);
    clock.run(Some(First), 500_000);
    assert_eq!(clock.left(First, 501_000), 19_000);
    clock.hand_over(Some(Second), 501_000, true);
    assert_eq!(clock.left(First, 502_000), 30_000);
}

#[test]
fn a_table_survives_a_save() {
    for control in [TimeControl::Total(300, 0), TimeControl::PerMove(30)] {
        let mut clock = Clock::new(control);
        clock.run(Some(Second), 5);
        clock.hand_over(Some(First), 700, true);
        let here = matches!(control, TimeControl::PerMove(_)).then_some(First);
        let table = Table {
            swapped: true,
            earlier_wins: [0, 3],
            first_to: 5,
            started: Some(5),
            here,
            draw_offer: Some(Second),
            clock: here.is_none().then_some(clock),
            stowed_clock: here.map(|_| clock),
            refuted_at: 4,
            sparring: [0, 2],
            is_unsent: true,
            is_aided: true,
            levels: [6, 0],
            puzzle: Some((u32::MAX, 3)),
        };
        let mut record = game("h8");
        table.store(&mut record);
        assert_eq!(Table::of(&save::read(save::write(&record).as_bytes()).unwrap()), table);
    }
}

#[test]
fn a_letter_seats_its_reader_opposite_the_sender() {
    let mut record = game("h8");
    let sent = Table {
        earlier_wins: [2, 1],
        here: Some(First),
        draw_offer: Some(First),
        ..Table::default()
    };
    sent.store(&mut record);
    let (record, enclosure) = link::read_with(&Letter::write(u64::MAX - 1, &record)).unwrap();
    let letter = Letter::read(record, &enclosure).unwrap();
    assert_eq!(
        (letter.id, Table::of(&letter.record)),
        (u64::MAX - 1, Table { here: Some(Second), ..sent })
    );
}

#[test]
fn versions_of_a_game_are_told_apart_and_any_can_be_followed() {
    for (ours, theirs, expected) in [
        ("h8 i9", "h8 i9", Kinship::Same),
        ("h8", "h8 i9 resign", Kinship::Newer),
        ("h8 resign", "h8", Kinship::Older),
        ("h8 i9 j8", "h8 a1 j8 b2", Kinship::Changed(2)),
        ("h8 resign", "h8 i9", Kinship::Changed(2)),
        ("swap2 h8 i9 j8", "swap2 h8 i9 j8 add a1 a2 white b1", Kinship::Newer),
        ("swap2 h8 i9 j8 black a1", "swap2 h8 i9 j8 white a1", Kinship::Changed(4)),
    ] {
        let (mut ours, theirs) = (game(ours), game(theirs));
        let nodes = ours.node_count();
        assert_eq!(kinship(&ours, &theirs), expected);
        follow(&mut ours, &theirs);
        assert_eq!(kinship(&ours, &theirs), Kinship::Same, "{expected:?}");
        assert!(ours.node_count() >= nodes);
    }
    assert_eq!(kinship(&game("h8"), &game("swap2 h8")), Kinship::Unrelated);
}

#[test]
fn only_a_name_that_can_turn_the_text_is_isolated() {
    assert_eq!(isolated(" 林 🙂 "), "林 🙂");
    assert_eq!(isolated("a\u{2069}\u{202e}b"), "\u{2068}a\u{202e}b\u{2069}");
}

#[test]
fn a_puzzle_keeps_its_id_however_it_is_written() {
    let puzzle = gobang_table::Puzzle::parse("renju 15 white 2 i9 h8;a1").unwrap();
    assert_eq!(puzzle.to_string(), "renju 15 white 2 h8 i9; a1");
    assert_eq!(puzzle.id(), 1363152757);
    assert_eq!(gobang_table::Puzzle::parse("renju 15 white 2 h8; h8"), None);
}
