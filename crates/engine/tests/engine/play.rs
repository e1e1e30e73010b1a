use std::collections::HashSet;

use gobang_engine::{Engine, Level, Limits};
use gobang_rules::Color::{Black, White};
use gobang_rules::Rule::{Freestyle, Renju, Standard};
use gobang_rules::{Move, Outcome, Position, Rule, Size};

use crate::support::{after, reply, stones};

/// Every move that these levels make here, over several seeds.
fn replies(position: &Position, levels: &[Level]) -> Vec<String> {
    let at = |&level| (0..8).map(move |seed| reply(position, level, seed).unwrap().to_string());
    let mut all: Vec<_> = levels.iter().flat_map(at).collect();
    all.sort();
    all.dedup();
    all
}

#[test]
fn there_is_no_move_after_a_five() {
    let won = after(Freestyle, "h8 h9 i8 i9 j8 j9 k8 k9 l8");
    assert!(Level::ALL.iter().all(|&level| reply(&won, level, 0).is_none()));
}

#[test]
fn every_level_wins_rather_than_blocks() {
    for &rule in Rule::ALL {
        let position = stones(rule, "h8 i8 j8 k8 b2", "c3 d4 e5 f6", White);
        assert_eq!(replies(&position, Level::ALL), ["g7"]);
    }
}

#[test]
fn a_six_is_not_taken_for_a_win() {
    let position = |rule| stones(rule, "c8 d8 e8 g8 h8 b2", "c3 d4 e5 f6", Black);
    assert_eq!(replies(&position(Freestyle), Level::ALL), ["f8"]);
    for rule in [Standard, Renju] {
        assert_eq!(replies(&position(rule), &Level::ALL[1..]), ["g7"]);
    }
}

#[test]
fn a_forbidden_block_is_not_played() {
    let position = after(Renju, "h8 g6 f6 g5 f7 g4 h7 g3 g2 a1");
    assert!(position.fault("g7".parse().unwrap()).is_some());
    for play in replies(&position, Level::ALL) {
        assert_eq!(position.fault(play.parse().unwrap()), None);
    }
}

#[test]
fn a_nearly_full_board_is_played_out() {
    for &rule in Rule::ALL {
        let mut sides = [String::new(), String::new()];
        for point in Size::default().points().skip(6) {
            sides[usize::from(point.column() / 2 + point.row()) % 2] += &format!("{point} ");
        }
        let mut position = stones(rule, &sides[0], &sides[1], Black);
        let mut engine = Engine::new(1 << 16);
        while let Some(play) = engine.play(&position, Level::Master, Limits::NONE, &mut |_| {}) {
            position.play(play).unwrap();
        }
        assert_eq!(position.outcome(), Some(Outcome::Full));
    }
}

#[test]
fn whole_games_are_legal_on_every_board_and_the_better_level_wins_most() {
    let mut wins = 0;
    for lines in 9..=20 {
        let rule = Rule::ALL[usize::from(lines) % 3];
        let mut position = Position::empty(Size::new(lines).unwrap(), rule, Black);
        let level = |color| if color == White { Level::Skilled } else { Level::Beginner };
        while let Some(play) = reply(&position, level(position.to_move()), lines.into()) {
            position.play(play).unwrap();
        }
        assert!(!matches!(position.outcome(), Some(Outcome::Forbidden(_))));
        wins += usize::from(position.outcome() == Some(Outcome::Five(White)));
    }
    assert!(wins >= 10, "{wins}");
}

#[test]
fn the_lowest_level_sometimes_overlooks_a_three_but_stays_in_the_fight() {
    let position = after(Freestyle, "h8 h9 i8 i10 j8");
    let moves = replies(&position, &[Level::Beginner]);
    let blocks = |play: &String| ["f8", "g8", "k8", "l8"].contains(&play.as_str());
    assert!(moves.iter().any(blocks) && !moves.iter().all(blocks), "{moves:?}");
    assert!(moves.iter().all(|play| ("e".."m").contains(&play.as_str())), "{moves:?}");
    assert!(replies(&position, &Level::ALL[2..]).iter().all(blocks));
}

#[test]
fn a_seed_and_a_node_limit_fix_the_search_and_other_seeds_vary_the_opening() {
    let position = after(Standard, "h8 i9 j6 g7");
    let analysis =
        || Engine::new(1 << 20).analyze(&position, 3, Limits::NONE.nodes(20_000), &mut |_| {});
    assert_eq!(analysis(), analysis());
    assert_eq!(analysis().variations.len(), 3);

    let opening = |seed| {
        let mut position = Position::default();
        [(); 4].map(|()| {
            let play = reply(&position, Level::Master, seed).unwrap();
            position.play(play).unwrap();
            play
        })
    };
    assert!((0..12).map(opening).collect::<HashSet<_>>().len() >= 10);
}

#[test]
fn the_search_stops_when_its_clock_says_so() {
    let readings = std::cell::Cell::new(0);
    let clock = || std::time::Duration::from_millis(readings.replace(readings.get() + 1));
    let limits = Limits::NONE.time(std::time::Duration::from_millis(10), &clock);
    let analysis =
        Engine::new(1 << 20).analyze(&after(Freestyle, "c3 e4 d6"), 1, limits, &mut |_| {});
    assert!(analysis.best().is_some() && (10..20).contains(&readings.get()));
}

#[test]
fn swap2_takes_the_better_side_and_proposes_openings_with_none() {
    let (mut engine, limits) = (Engine::new(1 << 20), Limits::NONE.nodes(5000));
    let mut choice =
        |moves| engine.choose_color(&after(Freestyle, moves), true, Level::Master, limits);
    assert_eq!(choice("h8 a1 h9"), Some(Black));
    assert_eq!(choice("a1 h8 o15"), Some(White));

    let mut position = Position::default();
    for count in [3, 2] {
        let points = engine.balance(&position, count, Level::Master, limits);
        assert_eq!(points.len(), count);
        points.into_iter().for_each(|point| position.play(Move::Place(point)).unwrap());
        let chance = engine.analyze(&position, 1, limits, &mut |_| {}).variations[0].score.chance();
        assert!((0.25..0.75).contains(&chance), "{chance}");
    }
}
