use gobang_record::formats::Warning;
use gobang_rules::Rule::{self, Freestyle, Renju, Standard};

use crate::support::*;

/// The rule, if the file was found to name it.
fn stated(file: &str, game: usize) -> Option<Rule> {
    let reading = read_with(file, |options| options.game = game).unwrap();
    let rule = reading.record.setup().rule;
    (!reading.warnings.contains(&Warning::RuleAssumed(rule))).then_some(rule)
}

#[test]
fn rules_are_known_by_several_names() {
    for (name, rule) in [
        ("Soosyrv-8", Rule::Renju),
        ("有禁手", Rule::Renju),
        ("STANDARD", Rule::Standard),
        ("freestyle", Rule::Freestyle),
    ] {
        let reading = read(format!("(;SZ[15]RU[{name}])"));
        assert_eq!((reading.record.setup().rule, reading.warnings), (rule, vec![]));
    }
    let expected = [Warning::RuleUnknown("Caro".into()), Warning::RuleAssumed(Rule::Freestyle)];
    assert_eq!(read("(;SZ[15]RU[Caro])").warnings, expected);
}

#[test]
fn rules_are_known_by_their_gomocup_numbers() {
    for (number, rule) in
        [(0, Some(Freestyle)), (1, Some(Standard)), (4, Some(Renju)), (8, None), (14, None)]
    {
        assert_eq!(stated(&format!("(;RU[{number}];B[hh])"), 0), rule);
        assert_eq!(stated(&format!("[Rule \"{number}\"]\nh8"), 0), rule);
    }
}

#[test]
fn a_title_from_orc_names_the_rule() {
    for (properties, rule) in [
        ("GN[ana-lin(B) : RIF rule]", Some(Renju)),
        ("GN[ana-lin(B) : Jonsson rule]RU[]", Some(Renju)),
        ("RU[Japanese]GN[ana-lin(B) : Sakata rule]", Some(Renju)),
        ("RU[Standard]GN[ana-lin(B) : RIF rule]", Some(Standard)),
        ("GN[sheriff-sakata(B) : other rule]", None),
        ("GN[Lesson: a terrific rule]", None),
    ] {
        assert_eq!(stated(&format!("(;{properties};B[hh])"), 0), rule, "{properties}");
    }
}

#[test]
fn a_line_of_move_text_names_the_rule() {
    for file in [
        "Rule: Renju\nh8 i9",
        "RULES : Soosyrv-8.\r\n\r\n1. h8 i9",
        "**Rule:** renju\nh8\ni9",
        "规则：有禁手\nh8 i9",
        "h8 i9\nRule: Renju",
        "Rule: Renju h8 i9",
        "Rule: Renju, 1. h8 i9",
    ] {
        assert_eq!(
            (stated(file, 0), &*moves(file), surprises(&read(file))),
            (Some(Renju), "h8 i9", vec![]),
            "{file}"
        );
    }
    let games = "Rule: renju\nh8 i9 j10\na1 b2 c3\nRule: standard\nd4 e5 f6";
    assert_eq!([0, 1, 2].map(|game| stated(games, game)), [Renju, Renju, Standard].map(Some));
    assert_eq!(surprises(&read("Rule: Caro\nh8")), [Warning::RuleUnknown("Caro".into())]);
    assert_eq!(moves("Rule: h8 i9"), "h8 i9");
}
