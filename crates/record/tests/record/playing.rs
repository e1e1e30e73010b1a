use gobang_record::{Ending, save};
use gobang_rules::{Color, IllegalMove};

use crate::support::{GOLDEN_V1, game, line, play};

#[test]
fn undo_and_redo_walk_the_whole_game() {
    let mut record = game("a1 a2 b1 b2 c1 c2 d1 d2 e1");
    let won = record.position();
    assert_eq!(std::iter::from_fn(|| record.undo().then_some(())).count(), 9);
    assert_eq!(record.position().stones().count(), 0);
    while record.redo() {}
    assert_eq!(record.position(), won);
}

#[test]
fn a_new_move_replaces_undone_ones() {
    let mut record = game("h8 i9 j10");
    record.undo();
    record.undo();
    play(&mut record, "g7");
    assert_eq!(record, game("h8 g7"));
}

#[test]
fn a_whole_undone_game_outlasts_a_stray_move() {
    let mut record = game("h8 h9 i8 i9 j8");
    while record.undo() {}
    play(&mut record, "a1");
    assert_eq!((line(&record).as_str(), record.node_count()), ("a1", 6));
}

#[test]
fn repeating_an_undone_move_keeps_the_rest_for_redo() {
    let mut record = game("h8 i9");
    record.undo();
    record.undo();
    play(&mut record, "h8");
    assert!(record.redo());
    assert_eq!(line(&record), "h8 i9");
}

#[test]
fn undone_moves_with_comments_or_variations_are_kept() {
    let mut record = save::read(GOLDEN_V1.as_bytes()).unwrap();
    record.undo();
    record.undo();
    play(&mut record, "a1");
    assert_eq!((line(&record).as_str(), record.node_count()), ("a1", 5));
    assert!(save::write(&record).contains("better"));
}

#[test]
fn an_illegal_move_changes_nothing() {
    let mut record = game("h8 i9");
    record.undo();
    let before = record.clone();
    assert_eq!(record.play("h8".parse().unwrap()), Err(IllegalMove::Occupied));
    assert_eq!(record, before);
}

#[test]
fn an_ending_is_undone_and_redone_like_a_move() {
    let resigned = Some(Ending::Resigned(Color::White));
    let mut record = game("h8");
    assert!(record.end(Ending::Resigned(Color::White)) && !record.end(Ending::Agreed));
    let state = |record: &gobang_record::Record| (line(record), record.ending_at(record.head()));
    record.undo();
    assert_eq!(state(&record), ("h8".into(), None));
    record.undo();
    record.redo();
    assert_eq!(state(&record), ("h8".into(), None));
    record.redo();
    play(&mut record, "i9");
    assert_eq!(state(&record), ("h8".into(), resigned));
}
