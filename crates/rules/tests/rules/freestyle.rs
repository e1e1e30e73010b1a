use gobang_rules::Color::{Black, White};
use gobang_rules::{IllegalMove, Move, Outcome, Position, Rule, Setup, SetupError, Size};

use crate::diagram::{Diagram, after, diagram, names, point};

fn freestyle(picture: &str) -> Diagram {
    diagram(Rule::Freestyle, Black, "d4", picture)
}

#[test]
fn filling_a_gap_makes_five() {
    let end = freestyle("O X X * X X O").play_marked();
    assert_eq!(end.outcome(), Some(Outcome::Five(Black)));
    assert_eq!(names(&end.winning_rows()[0]), "e4 f4 g4 h4 i4");
}

#[test]
fn an_overline_wins() {
    let end = freestyle("X X X * X X").play_marked();
    assert_eq!(end.outcome(), Some(Outcome::Five(Black)));
    assert_eq!(end.winning_rows()[0].len(), 6);
}

#[test]
fn a_broken_or_mixed_row_does_not_win() {
    for picture in ["X X X * . X", "X X O * X X", "O O * O O"] {
        assert_eq!(freestyle(picture).play_marked().outcome(), None, "{picture}");
    }
}

#[test]
fn one_move_can_complete_two_rows() {
    let end = freestyle(
        "X . . . .
         . X . . .
         X X * X X
         . . . X .
         . . . . X",
    )
    .play_marked();
    let rows: Vec<_> = end.winning_rows().iter().map(|row| names(row)).collect();
    assert_eq!(rows, ["d6 e6 f6 g6 h6", "d8 e7 f6 g5 h4"]);
}

#[test]
fn a_row_does_not_wrap_round_the_edge() {
    let end = after(Position::default(), "m1 a9 n1 b9 o1 c9 a2 d9 b2");
    assert_eq!(end.outcome(), None);
}

#[test]
fn white_may_open() {
    let position = after(Position::empty(Size::default(), Rule::Freestyle, White), "h8");
    assert_eq!((position.stone(point("h8")), position.to_move()), (Some(White), Black));
}

#[test]
fn an_illegal_move_changes_nothing() {
    let open = after(Position::default(), "h8");
    let won = after(Position::default(), "a1 a2 b1 b2 c1 c2 d1 d2 e1");
    for (before, play, why) in [
        (&open, "h8", IllegalMove::Occupied),
        (&open, "p1", IllegalMove::OffBoard),
        (&open, "a16", IllegalMove::OffBoard),
        (&won, "e2", IllegalMove::GameOver),
    ] {
        let mut position = before.clone();
        assert_eq!(position.play(play.parse().unwrap()), Err(why));
        assert_eq!(&position, before);
    }
}

/// A board with no five, full but for `a1`. Columns b to e of row 1 are black.
fn all_but_a1(first: gobang_rules::Color) -> Position {
    let mut setup = Setup::default();
    setup.first = first;
    for at in setup.size.points().skip(1) {
        let black = match (at.column(), at.row()) {
            (1..=5, 0) => at.column() < 5,
            (column, row) => (column / 2 + row) % 2 == 0,
        };
        setup.stones.push((at, if black { Black } else { White }));
    }
    Position::new(&setup).unwrap()
}

#[test]
fn a_full_board_is_a_draw() {
    assert_eq!(after(all_but_a1(White), "a1").outcome(), Some(Outcome::Full));
}

#[test]
fn a_five_on_the_last_point_is_a_win() {
    assert_eq!(after(all_but_a1(Black), "a1").outcome(), Some(Outcome::Five(Black)));
}

#[test]
fn only_two_passes_in_a_row_draw() {
    let mut position = after(Position::default(), "pass h8 pass");
    assert_eq!((position.outcome(), position.to_move()), (None, White));
    position.play(Move::Pass).unwrap();
    assert_eq!(position.outcome(), Some(Outcome::Passes));
}

#[test]
fn a_setup_is_checked() {
    let with = |black: &str, white: &str| {
        let mut setup = Setup::default();
        setup.stones.extend(black.split(' ').map(|name| (point(name), Black)));
        setup.stones.extend(white.split(' ').map(|name| (point(name), White)));
        Position::new(&setup).map(|position| position.outcome())
    };
    assert_eq!(with("h8", "p1"), Err(SetupError::OffBoard(point("p1"))));
    assert_eq!(with("h8", "h8"), Err(SetupError::Doubled(point("h8"))));
    assert_eq!(with("a1 a2 a3 a4 a5", "b1 b2 b3 b4 b5"), Err(SetupError::BothWin));
    assert_eq!(with("h8", "b1 b2 b3 b4 b5"), Ok(Some(Outcome::Five(White))));
}
