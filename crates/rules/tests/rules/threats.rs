use gobang_rules::Color::Black;
use gobang_rules::Rule::{self, Freestyle, Renju, Standard};

use crate::diagram::{diagram, names};

/// Black's threats, each as its kind and the points that carry it out.
fn threats(rule: Rule, picture: &str) -> Vec<String> {
    let threats = diagram(rule, Black, "c3", picture).position.threats(Black);
    let kind = |is_four| if is_four { "four" } else { "three" };
    threats.iter().map(|it| format!("{} {}", kind(it.is_four), names(&it.points))).collect()
}

#[test]
fn fours_and_open_threes_are_found_and_closed_threes_are_not() {
    assert_eq!(threats(Freestyle, "* X X X X ."), ["four c3 h3"]);
    assert_eq!(threats(Freestyle, "* X X X X . X O"), ["four c3 h3"]);
    assert_eq!(threats(Freestyle, "O X X * X X"), ["four f3"]);
    assert_eq!(threats(Freestyle, "* X X X . ."), ["three c3 g3"]);
    assert_eq!(threats(Freestyle, ". X X * X ."), ["three f3"]);
    assert_eq!(threats(Freestyle, "O X X X * ."), [""; 0]);
    assert_eq!(threats(Freestyle, "O . X X X * O"), [""; 0]);
}

#[test]
fn the_rule_decides_what_counts() {
    assert_eq!(threats(Freestyle, "O X X X * X X O"), ["four g3"]);
    assert_eq!(threats(Standard, "O X X X * X X O"), [""; 0]);
    let picture = "
        . . . O . .
        . . . X . .
        . . . X . .
        . . . X . .
        . X X * X .";
    assert_eq!(threats(Standard, picture), ["three f3"]);
    assert_eq!(threats(Renju, picture), [""; 0]);
}
