use gobang_record::Choice::{AddTwo, Take};
use gobang_record::Seat::{First, Second};
use gobang_record::Stage::{Choose, Place};
use gobang_record::{Choice, Record};
use gobang_rules::Color::{Black, White};

use crate::support::play;

fn opened(choices: &[Choice]) -> Record {
    let mut record = Record::default();
    assert!(record.use_swap2());
    play(&mut record, "h8 h9 i8");
    for &choice in choices {
        assert!(record.choose(choice));
        if choice == AddTwo {
            play(&mut record, "a1 b1");
        }
    }
    record
}

#[test]
fn each_way_through_settles_the_colours_with_white_to_move() {
    for (choices, black) in [
        (&[Take(Black)][..], Second),
        (&[Take(White)], First),
        (&[AddTwo, Take(Black)], First),
        (&[AddTwo, Take(White)], Second),
    ] {
        let record = opened(choices);
        assert_eq!((record.seat_of(Black), record.seat_of(White)), (black, !black));
        assert_eq!((record.stage(), record.position().to_move()), (None, White));
    }
    assert!(!opened(&[AddTwo]).choose(AddTwo));
}

#[test]
fn undo_and_redo_step_through_the_choices() {
    let mut record = opened(&[AddTwo, Take(White)]);
    let whole = record.clone();
    let mut stages = Vec::new();
    while record.undo() {
        stages.push(record.stage().unwrap());
    }
    let places = |seat, count| (1..=count).map(move |left| Place(seat, left));
    let expected = [Choose(First)].into_iter().chain(places(Second, 2)).chain([Choose(Second)]);
    assert_eq!(stages, expected.chain(places(First, 3)).collect::<Vec<_>>());
    while let Some(stage) = stages.pop() {
        assert_eq!(record.stage(), Some(stage));
        assert!(record.redo());
    }
    assert_eq!(record, whole);
}

#[test]
fn a_different_third_stone_asks_for_the_choice_again() {
    let mut record = opened(&[Take(Black)]);
    record.undo();
    record.undo();
    play(&mut record, "o15");
    assert_eq!((record.stage(), record.can_redo()), (Some(Choose(Second)), false));
}
