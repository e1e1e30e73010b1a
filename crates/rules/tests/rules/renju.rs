use gobang_rules::Color::{Black, White};
use gobang_rules::{Foul, Outcome, Position, Rule, Size};

use crate::diagram::{Diagram, after, diagram, names};

fn renju(picture: &str) -> Diagram {
    diagram(Rule::Renju, Black, "d4", picture)
}

fn foul(picture: &str) -> Option<Foul> {
    match renju(picture).play_marked().outcome() {
        Some(Outcome::Forbidden(foul)) => Some(foul),
        other => other.map(|outcome| panic!("{outcome:?}")),
    }
}

#[test]
fn six_wins_only_in_freestyle_and_for_white_in_renju() {
    for (rule, color, outcome) in [
        (Rule::Freestyle, Black, Some(Outcome::Five(Black))),
        (Rule::Standard, Black, None),
        (Rule::Standard, White, None),
        (Rule::Renju, Black, Some(Outcome::Forbidden(Foul::Overline))),
        (Rule::Renju, White, Some(Outcome::Five(White))),
    ] {
        let picture = "X X * X X X".replace('X', if color == Black { "X" } else { "O" });
        let six = diagram(rule, color, "d4", &picture);
        assert_eq!(six.play_marked().outcome(), outcome, "{rule:?} {color:?}");
        assert_eq!(names(&six.play_marked().overlines(six.marked)[0]), "d4 e4 f4 g4 h4 i4");
    }
}

#[test]
fn a_double_three_loses_and_its_threes_are_named() {
    let picture = "
        . . X
        . . .
        . . X
        X X *";
    assert_eq!(foul(picture), Some(Foul::DoubleThree));
    let board = renju(picture);
    let shapes = board.position.fault(board.marked).unwrap().shapes;
    assert_eq!([names(&shapes[0]), names(&shapes[1])], ["d4 e4 f4", "f4 f5 f7"]);
}

#[test]
fn two_fours_may_share_a_line() {
    for picture in ["X . X * X . X", "X X . * X . X X", "X X X . * . X X X"] {
        assert_eq!(foul(picture), Some(Foul::DoubleFour), "{picture}");
    }
    assert_eq!(foul(". X X * X ."), None);
}

#[test]
fn four_three_is_legal() {
    let picture = "
        . . . . X
        . . . . X
        O X X X *";
    assert_eq!(foul(picture), None);
}

#[test]
fn a_five_wins_even_when_it_also_makes_a_double_four() {
    let position = renju(
        "
        . . . . X . .
        . . . . X . X
        . . . . X X .
        X X X X * . .
        . . . X . . .",
    );
    assert_eq!(position.play_marked().outcome(), Some(Outcome::Five(Black)));
}

#[test]
fn a_three_with_no_room_for_an_open_four_does_not_count() {
    let picture = "
        . . . . X . .
        . . . . X . .
        O . X X * . O";
    assert_eq!(foul(picture), None);
}

#[test]
fn a_three_that_only_a_forbidden_move_would_extend_does_not_count() {
    let three = "
        . . . X
        . . . X
        X . X *";
    assert_eq!(foul(three), Some(Foul::DoubleThree));
    let four_at_the_gap = "
        . X . .
        . X . X
        . X . X
        X . X *";
    assert_eq!(foul(four_at_the_gap), None);
}

#[test]
fn white_is_not_restricted() {
    let board = diagram(Rule::Renju, White, "d4", "O . O * O . O");
    assert_eq!(board.play_marked().outcome(), None);
}

#[test]
fn two_passes_in_a_row_draw() {
    let start = Position::empty(Size::default(), Rule::Renju, Black);
    assert_eq!(after(start.clone(), "h8 pass i9 pass").outcome(), None);
    assert_eq!(after(start, "h8 pass pass").outcome(), Some(Outcome::Passes));
}
