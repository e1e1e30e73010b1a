//! The rules against other people's games and positions, found through `GOBANG_TEST_DATA`.

use std::path::Path;

use gobang_rules::{Color, Outcome, Point, Position, Rule, Setup, Size};
use serde_json::Value;

use crate::diagram::{after, point};

fn cases(file: &str) -> Vec<Value> {
    let folder = std::env::var_os("GOBANG_TEST_DATA")
        .expect("GOBANG_TEST_DATA must name the folder of published data");
    let path = Path::new(&folder).join(file);
    let text = std::fs::read_to_string(&path)
        .unwrap_or_else(|error| panic!("GOBANG_TEST_DATA lacks {}: {error}", path.display()));
    assert!(!text.is_empty(), "{} is empty", path.display());
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn points(list: &Value) -> Vec<Point> {
    let mut points: Vec<_> = list.as_str().unwrap().split_whitespace().map(point).collect();
    points.sort();
    points
}

#[test]
#[ignore = "needs GOBANG_TEST_DATA"]
fn tournament_games_end_as_their_referee_said() {
    for game in cases("games.jsonl") {
        let size = Size::new(game["size"].as_u64().unwrap() as u8).unwrap();
        let rule = Rule::from_name(game["rule"].as_str().unwrap()).unwrap();
        let end = after(Position::empty(size, rule, Color::Black), game["moves"].as_str().unwrap());
        let outcome = end.outcome().unwrap();
        let reason = match outcome {
            Outcome::Five(_) => "five",
            Outcome::Forbidden(_) => "forbidden",
            _ => "full",
        };
        assert_eq!(game["winner"], outcome.winner().map_or("none", Color::name), "{game}");
        assert_eq!(game["reason"], reason, "{game}");
    }
}

#[test]
#[ignore = "needs GOBANG_TEST_DATA"]
fn forbidden_points_are_those_of_two_other_checkers() {
    for case in cases("renju-forbidden.jsonl") {
        let mut setup = Setup::default();
        setup.rule = Rule::Renju;
        for color in Color::ALL {
            setup.stones.extend(points(&case[color.name()]).into_iter().map(|p| (p, color)));
        }
        let mut found: Vec<_> = Position::new(&setup).unwrap().forbidden_points().collect();
        found.sort();
        assert_eq!(found, points(&case["forbidden"]), "{case}");
    }
}
