use gobang_record::save;
use gobang_rules::IllegalMove;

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
