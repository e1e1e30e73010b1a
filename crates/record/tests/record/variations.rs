use gobang_record::{NodeId, Record};

use crate::support::{game, line, line_to, play};

/// h8 i9 j10, with the variation h8 g7 f6 on view.
fn branched() -> Record {
    let mut record = game("h8 i9 j10");
    record.go_to(record.line()[0]);
    play(&mut record, "g7 f6");
    record
}

#[test]
fn playing_from_an_earlier_move_makes_a_variation() {
    let record = branched();
    assert_eq!(
        (line(&record), line_to(&record, record.cursor())),
        ("h8 i9 j10".into(), "h8 g7 f6".into())
    );
}

#[test]
fn a_promoted_variation_is_the_game_and_the_old_game_a_variation() {
    let mut record = branched();
    record.promote();
    assert_eq!((line(&record).as_str(), record.node_count()), ("h8 g7 f6", 5));
}

#[test]
fn deleting_removes_the_branch_and_nothing_else() {
    let mut record = branched();
    record.delete(record.line()[1]);
    record.go_to(record.head());
    assert_eq!(record, game("h8 i9 j10"));

    let mut record = branched();
    record.delete(record.path(record.head())[1]);
    record.delete(NodeId::ROOT);
    assert_eq!(record, game("h8 g7 f6"));
}

#[test]
fn the_line_on_view_leaves_out_undone_moves() {
    let mut record = game("h8 i9 j10");
    record.undo();
    record.go_to(NodeId::ROOT);
    assert_eq!(record.line().len(), 2);
}

#[test]
fn a_variation_added_at_the_head_leaves_the_game_and_its_undone_moves() {
    let mut record = gobang_record::Record::default();
    record.play("h8".parse().unwrap()).unwrap();
    record.play("i9".parse().unwrap()).unwrap();
    record.undo();
    let head = record.head();
    let added = record.add_variation(head, "a1".parse().unwrap()).unwrap();
    assert_eq!(record.add_variation(head, "a1".parse().unwrap()), Ok(added));
    assert!(record.add_variation(added, "h8".parse().unwrap()).is_err());
    assert_eq!((record.head(), record.cursor(), record.node_count()), (head, head, 3));
    record.redo();
    assert_eq!(record.move_at(record.head()), "i9".parse().ok());
}
