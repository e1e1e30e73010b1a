//! Analysis, a slice at a time.

use gobang_coach::question::{self, Aim, Answer, Findings, Game, Question, Study, Task};
use gobang_engine::{Engine, Limits};
use gobang_i18n::{Catalogue, Language, Text};
use gobang_record::Record;
use gobang_rules::Move;
use gobang_thinker::Thinker;

const QUIET: &str = "h8 i9 g10 h9 j9 g8";

fn english(text: &Text) -> String {
    Catalogue::built_in(Language::English).try_say(text).unwrap()
}

fn game(moves: &str) -> Game {
    Game::new(&Record::default(), &question::moves(moves))
}

fn slice(thinker: &mut Thinker, game: Game, aim: Aim, lines: u8) -> Findings {
    let study = Study { aim, lines, is_offering: game.moves().len() == 4 };
    let question =
        Question { game, task: Task::Analysis(study), level: 6, milliseconds: 0, seed: 0 };
    let Some(Answer::Findings(findings)) =
        thinker.answer(&question, Limits::NONE.nodes(10_000), &mut |_| {})
    else {
        panic!("no findings")
    };
    findings
}

fn firsts(findings: &Findings) -> Vec<&str> {
    findings.remarks.iter().map(|it| &*it.better).collect()
}

fn depth(findings: &Findings) -> u32 {
    english(&findings.summary).trim_start_matches("Depth ").parse().unwrap()
}

#[test]
fn it_has_as_many_lines_as_are_asked_for_with_a_proof_first() {
    for lines in [1, 3, 10] {
        let findings = slice(&mut Thinker::new(), game("h8 a1 i8 a3 j8 a5"), Aim::Best, lines);
        assert_eq!(findings.remarks.len(), usize::from(lines));
        assert!(english(&findings.remarks[0].proved).ends_with("wins by force in 2 moves."));
    }
}

#[test]
fn slices_go_on_from_each_other_also_after_another_position() {
    let mut thinker = Thinker::new();
    let depths: Vec<_> =
        (0..12).map(|_| depth(&slice(&mut thinker, game(QUIET), Aim::Best, 1))).collect();
    assert!(depths.is_sorted() && depths[11] >= depths[0] + 3, "{depths:?}");
    slice(&mut thinker, game("h8"), Aim::Best, 1);
    assert!(depth(&slice(&mut thinker, game(QUIET), Aim::Best, 1)) >= depths[11]);
}

#[test]
fn what_was_learned_at_one_position_deepens_the_next() {
    let mut thinker = Thinker::new();
    let best = (0..30).map(|_| slice(&mut thinker, game(QUIET), Aim::Best, 1)).last().unwrap();
    let next = game(&format!("{QUIET} {}", firsts(&best)[0]));
    let [warm, cold] =
        [&mut thinker, &mut Thinker::new()].map(|it| depth(&slice(it, next.clone(), Aim::Best, 1)));
    assert!(warm > cold, "{warm} against {cold}");
}

#[test]
fn a_move_that_is_ruled_out_is_not_named_even_if_it_wins() {
    let without = game("h8 a1 i8 a3 j8 a5").without(question::points("g8"));
    assert_eq!(firsts(&slice(&mut Thinker::new(), without, Aim::Best, 1)), ["k8"]);
}

#[test]
fn fifth_moves_to_offer_do_not_mirror_each_other() {
    let game = game("h8 h9 h10 h7");
    let (position, findings) =
        (game.end().unwrap(), slice(&mut Thinker::new(), game, Aim::Best, 10));
    let points = question::points(&firsts(&findings).join(" "));
    let twins = points
        .iter()
        .flat_map(|&a| points.iter().map(move |&b| (a, b)))
        .filter(|&(a, b)| position.are_symmetrical(a, b));
    assert_eq!((points.len(), twins.count()), (10, 10));
}

#[test]
fn the_defences_are_the_replies_that_leave_no_forced_win() {
    let defences = |moves| {
        let findings = slice(&mut Thinker::new(), game(moves), Aim::Defences, 3);
        assert!(findings.is_complete);
        (findings.defences.join(" ").trim().to_owned(), english(&findings.summary))
    };
    let (points, words) = defences("h8 a1 i8 a15 j8");
    assert_eq!(points, "g8 k8");
    assert!(words.starts_with("Black threatens to win in 2 moves"), "{words}");
    assert_eq!(defences("h8 a1 i8 a15 k8").0, "g8 j8 l8");
    assert!(defences("h8 a1 i8 a15 j8 o1 k8").1.ends_with("No reply holds."));
    assert!(defences("h8 g8 i8 a15 j8 o1 k8").1.starts_with("Black threatens to win in 1 move,"));
    assert_eq!(defences("h8 h9").1, "White threatens no forced win that the solver can find.");
}

#[test]
fn a_balanced_move_is_more_even_than_the_best() {
    let (game, mut engine) = (game("h8 h9"), Engine::new(1 << 20));
    let mut imbalance = |aim| {
        let point = firsts(&slice(&mut Thinker::new(), game.clone(), aim, 1))[0].parse().unwrap();
        let mut position = game.end().unwrap();
        position.play(Move::Place(point)).unwrap();
        (engine.analyze(&position, 1, Limits::NONE.nodes(100_000), &mut |_| {}).variations[0]
            .score
            .chance()
            - 0.5)
            .abs()
    };
    let (balanced, best) = (imbalance(Aim::Balance), imbalance(Aim::Best));
    assert!(balanced < 0.12 && best > 0.25, "{balanced} against {best}");
}

#[test]
fn where_every_move_loses_the_longest_defence_is_the_most_even() {
    for (moves, blocks) in
        [("h8 g8 i8 a15 j8 o1 k8", &["l8"][..]), ("h8 a1 i8 a15 j8", &["g8", "k8"])]
    {
        let findings = slice(&mut Thinker::new(), game(moves), Aim::Balance, 1);
        assert!(blocks.contains(&firsts(&findings)[0]), "{moves}: {:?}", firsts(&findings));
    }
}
