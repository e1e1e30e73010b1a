//! The board against the rules crate, in crowded random games.

use gobang_rules::{Move, Outcome, Point};

use super::*;

fn after(position: &Position, point: Point) -> Position {
    let mut next = position.clone();
    next.play(Move::Place(point)).unwrap();
    next
}

fn fives(position: &Position) -> Vec<Point> {
    let wins = |&point: &Point| {
        position.stone(point).is_none()
            && after(position, point).outcome() == Some(Outcome::Five(position.to_move()))
    };
    position.size().points().filter(wins).collect()
}

/// Calls `check` at every move of games that crowd a corner or the middle, and that never end.
fn random_games(games: u64, mut check: impl FnMut(&Position, &mut Board, &mut fastrand::Rng)) {
    for seed in 0..games {
        let mut random = fastrand::Rng::with_seed(seed);
        let size = Size::new(random.u8(9..=20)).unwrap();
        let rule = [Rule::Freestyle, Rule::Standard, Rule::Renju, Rule::Renju][seed as usize % 4];
        let mut position = Position::empty(size, rule, Color::ALL[random.usize(..2)]);
        let mut board = Board::new(&position);
        let corner = [(); 2].map(|()| random.u8(..=size.get() - 9));
        for _ in 0..90 {
            let [column, row] = corner.map(|start| start + random.u8(..9));
            let point = Point::new(column, row).unwrap();
            // White often passes, which lets Black build the shapes that Renju forbids.
            let passes = position.to_move() == Color::White && random.bool();
            let play = if passes { Move::Pass } else { Move::Place(point) };
            let mut next = position.clone();
            if next.play(play).is_ok() && next.outcome().is_none() {
                if passes {
                    board.pass()
                } else {
                    board.play(Square::of(point))
                }
                position = next;
                check(&position, &mut board, &mut random);
            }
        }
    }
}

#[test]
fn fives_and_forbidden_points_agree_with_the_rules() {
    let (mut wins, mut fouls, mut false_threes) = (0, 0, 0);
    random_games(240, |position, board, _| {
        let points = |squares: Vec<Square>| -> Vec<_> {
            squares.into_iter().filter_map(Square::point).collect()
        };
        let empty = || board.empty().into_iter();
        let ours = empty().filter(|&at| board.threat(at, board.to_move()) == Threat::Five);
        assert_eq!(points(ours.collect()), fives(position));
        wins += board.count(board.to_move(), Threat::Five) as usize;

        let suspects = empty().filter(|&at| board.cells[at].stars[0].has_two_threes()).count();
        let forbidden = empty().filter(|&at| board.is_forbidden(at, Color::Black));
        let forbidden = points(forbidden.collect());
        assert_eq!(forbidden, position.forbidden_points().collect::<Vec<_>>());
        fouls += forbidden.len();
        false_threes += usize::from(position.rule() == Rule::Renju && suspects > forbidden.len());
    });
    assert!(wins > 1000 && fouls > 1000 && false_threes > 10, "{wins} {fouls} {false_threes}");
}

#[test]
fn a_four_leaves_the_fives_that_its_threat_promises() {
    random_games(40, |position, board, _| {
        let us = board.to_move();
        for square in board.near().into_iter().filter(|_| fives(position).is_empty()).take(30) {
            let mut next = after(position, square.point().unwrap());
            if next.play(Move::Pass).is_err() {
                continue;
            }
            let fives: Vec<_> = fives(&next).into_iter().map(Square::of).collect();
            match board.threat(square, us) {
                Threat::OpenFour => assert!(fives.len() > 1),
                threat if threat >= Threat::Four => {
                    assert_eq!(fives, [board.completion(square, us)])
                }
                _ => assert_eq!(fives, []),
            }
        }
    });
}

#[test]
fn moves_made_and_taken_back_leave_what_a_fresh_board_has() {
    random_games(40, |position, board, random| {
        let empty: Vec<_> = board.empty().into_iter().collect();
        board.play(empty[random.usize(..empty.len())]);
        board.undo();
        let fresh = Board::new(position);
        let summary = |board: &Board| Summary { last: Square::NONE, changes: 0, ..board.now };
        assert_eq!(summary(board), summary(&fresh));
        assert_eq!(board.empty, fresh.empty);
        assert!(empty.iter().all(|&square| board.cells[square] == fresh.cells[square]));
    });
}
