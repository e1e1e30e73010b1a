//! What the coach answers, in English.

use gobang_coach::Thinker;
use gobang_coach::question::{self, Answer, Findings, Game, Mark, Question, Task};
use gobang_engine::Limits;
use gobang_i18n::{Catalogue, Language, Text};
use gobang_record::Record;
use gobang_rules::{Rule, Setup};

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
fn a_review_names_the_losing_move_and_the_win_that_was_missed() {
    // Black misses an open four, and later lets White's diagonal grow.
    let moves = "b2 c3 c2 d4 d2 m13 e5 e2 a2 f2 h8 g3 h9 h4 b7 i5 b8 j6";
    let findings = find(Rule::Freestyle, moves, Task::Review(Some(false)));
    assert_eq!(findings.chances.len(), 19);
    assert_eq!((findings.chances[6], findings.chances[18]), (100, 0));
    let missed = findings.remarks.iter().find(|it| it.mark == Mark::Missed).unwrap();
    assert_eq!(
        english(&missed.proved),
        "Move 7: Black played E5. E2 would have won by force in 2 moves. In the line shown, E2 makes an open four."
    );
    assert!(missed.puzzle.starts_with("freestyle 15 black 2 b2 c2 d2;"));
    let losing: Vec<_> = findings.remarks.iter().filter(|it| it.mark == Mark::Losing).collect();
    assert!(
        matches!(losing[..], [one] if one.number % 2 == 1 && one.number <= 13),
        "{:?}",
        said(&findings)
    );
}

#[test]
fn a_side_that_was_never_even_still_has_a_losing_move() {
    let findings = find(Rule::Freestyle, "h8 h9 i8 i9 j8 j9 k8 k9 l8", Task::Review(Some(true)));
    let losing: Vec<_> = findings.remarks.iter().filter(|it| it.mark == Mark::Losing).collect();
    assert!(matches!(losing[..], [one] if one.number == 6), "{:?}", said(&findings));
    assert!(english(&findings.summary).ends_with("lost the game at move 6."));
}

#[test]
fn a_hint_does_not_give_up_in_the_opening() {
    let hint = said(&find(Rule::Freestyle, "h8 h9 i8 i9 j8", Task::Hint)).concat();
    assert_eq!(hint.matches('.').count(), 1, "{hint}");
}

#[test]
fn a_forbidden_move_is_the_losing_one() {
    let findings = find(Rule::Renju, "g8 a1 f8 a3 h9 a5 h10 a7 h8", Task::Review(Some(false)));
    assert!(english(&findings.summary).ends_with("lost the game at move 9."));
    assert!(said(&findings).last().unwrap().contains("That point is forbidden"));
}

#[test]
fn odd_games_get_a_plain_answer() {
    let summary = |moves, winner| said(&find(Rule::Freestyle, moves, Task::Review(winner)));
    assert_eq!(summary("", None), ["There are no moves to review yet."]);
    assert_eq!(summary("a1 a2", None), ["No losing move was found."]);
    assert!(summary("a1 a2", Some(true))[0].starts_with("White does not seem lost"));
}

#[test]
fn an_analysis_has_three_moves_with_a_proof_first() {
    let lines = said(&find(Rule::Freestyle, "h8 a1 i8 a3 j8 a5", Task::Analysis));
    assert!(
        lines.len() == 4
            && lines[1].ends_with("wins by force in 2 moves.[]")
            && lines[2].ends_with("in 2 moves.[]"),
        "{lines:?}"
    );
}

#[test]
fn a_puzzle_is_defended_to_the_last_and_a_slip_is_refuted() {
    // White's four puts the end off by a move.
    let reply = ask(Rule::Freestyle, "h8 a1 i8 b1 j9 c1 j10 o15 j8", Task::Defence);
    assert!([Answer::Moves("d1".into()), Answer::Moves("e1".into())].contains(&reply), "{reply:?}");
    let reply = ask(Rule::Freestyle, "h8 g8 i8 h9 j8 i10 a1", Task::Defence);
    assert!(matches!(reply, Answer::Refutation(_)));
}
