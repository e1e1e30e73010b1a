//! What the coach answers, in English.

use gobang_coach::question::{self, Answer, Findings, Game, Goal, Question, Task};
use gobang_engine::Limits;
use gobang_i18n::{Catalogue, Language, Text};
use gobang_record::Record;
use gobang_rules::{Rule, Setup};
use gobang_thinker::Thinker;

fn english(text: &Text) -> String {
    Catalogue::built_in(Language::English).try_say(text).unwrap()
}

fn ask(rule: Rule, moves: &str, task: Task) -> Answer {
    let mut setup = Setup::default();
    setup.rule = rule;
    let game = Game::new(&Record::new(setup).unwrap(), &question::moves(moves));
    let question = Question { game, task, level: 6, milliseconds: 0, seed: 0 };
    Thinker::new().answer(&question, Limits::NONE.nodes(150_000), &mut |_| {}).unwrap()
}

fn find(rule: Rule, moves: &str, task: Task) -> Findings {
    let Answer::Findings(findings) = ask(rule, moves, task) else { panic!("no findings") };
    findings
}

/// The summary, then each remark's proved part and its estimated part in brackets.
fn said(findings: &Findings) -> Vec<String> {
    let remarks = findings
        .remarks
        .iter()
        .map(|it| format!("{}[{}]", english(&it.proved), english(&it.estimated)));
    [english(&findings.summary)].into_iter().chain(remarks).collect()
}

#[test]
fn a_hint_gives_its_reason() {
    let hint = |moves| said(&find(Rule::Freestyle, moves, Task::Hint)).concat();
    assert_eq!(hint(""), "[H8 has room on every side.]");
    assert!(hint("h8 h9 i8 g8 j8 f7 k8").starts_with("[L8 blocks a four."));
    assert!(hint("h8 h9 i8 i10 j8").contains("8 blocks an open three."));
    assert_eq!(hint("h8 g8 i8 a1 j8 a3 k8 a5"), "L8 makes five.[]");
    assert!(hint("h8 a1 i8 a15 j9 o1 j10 o15").ends_with("wins by force in 3 moves.[]"));
    assert_eq!(hint("h8 h9 i8 i9 j8 j9 k8 k9 l8"), "The game is over.");
}

#[test]
fn a_hint_does_not_give_up_in_the_opening() {
    let hint = said(&find(Rule::Freestyle, "h8 h9 i8 i9 j8", Task::Hint)).concat();
    assert_eq!(hint.matches('.').count(), 1, "{hint}");
}

#[test]
fn a_puzzle_is_defended_to_the_last_and_a_slip_is_refuted() {
    let judge = |moves, goal| {
        let Answer::Verdict(verdict) = ask(Rule::Freestyle, moves, Task::Judge(goal)) else {
            panic!("no verdict")
        };
        (verdict.is_right, english(&verdict.words), verdict.line)
    };
    // White's four puts the end off by a move.
    let (is_right, words, reply) = judge("h8 a1 i8 b1 j9 c1 j10 o15 j8", Goal::Win(None));
    assert!(
        is_right && words == "J8 makes a double three." && ["d1", "e1"].contains(&&*reply),
        "{words} {reply}"
    );
    let (is_right, words, _) = judge("h8 g8 i8 h9 j8 i10 a1", Goal::Win(None));
    assert!(
        !is_right && words.starts_with("That leaves an open three unblocked. White now wins"),
        "{words}"
    );
    assert!(
        judge("h8 a1 i8 a3 j8 a5 k8 a7 o15", Goal::Win(None))
            .1
            .starts_with("You could have made five at once.")
    );
    // White could win by force after it, but that is beside the point.
    let (_, words, reply) = judge("d8 e5 e7 f7 g5 g7 h4 d6 a1", Goal::Win(None));
    assert!(words.starts_with("You could have made five") && reply == "f6", "{words}");
    let (is_right, words, _) = judge("h8 a1 i8 a3 j8 a5 h9 o1 i9 o3 l8", Goal::Win(Some(2)));
    assert!(!is_right && words.ends_with("there is a quicker way."), "{words}");
}

#[test]
fn a_four_that_traps_black_is_called_that() {
    let moves = "h8 g6 f6 g5 f7 g4 h7 o15 g2 g3";
    let Answer::Verdict(verdict) = ask(Rule::Renju, moves, Task::Judge(Goal::Win(None))) else {
        panic!("no verdict")
    };
    assert_eq!(
        english(&verdict.words),
        "G3 makes a four that Black may not block, as G7 would be a double three."
    );
}

#[test]
fn a_hint_says_when_the_only_block_is_forbidden() {
    let findings = find(Rule::Renju, "h8 g6 f6 g5 f7 g4 h7 g3 g2 a1", Task::Hint);
    assert_eq!(
        said(&findings).concat(),
        "White makes five at G7, and Black may not block there: it would be a double three.[]"
    );
    assert_eq!(
        (&*findings.remarks[0].better, &findings.remarks[0].rows[..]),
        ("", &["g3 g4 g5 g6".into()][..])
    );
}

#[test]
fn a_hint_gives_the_row_that_it_speaks_of() {
    let rows = |moves| find(Rule::Freestyle, moves, Task::Hint).remarks.remove(0).rows;
    assert_eq!(rows("h8 h9 i8 i10 j8"), ["h8 i8 j8"]);
    assert_eq!(rows("h8 g8 i8 a1 j8 a3 k8 a5"), ["h8 i8 j8 k8 l8"]);
}
