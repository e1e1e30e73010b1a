//! What a review says, in English.

use gobang_coach::Slip;
use gobang_coach::course::STEPS;
use gobang_coach::question::{self, Findings, Game, Kind, Moment};
use gobang_engine::Engine;
use gobang_i18n::{Catalogue, Language, Text};
use gobang_record::Record;
use gobang_rules::Color::{self, Black, White};
use gobang_rules::{Rule, Setup};
use gobang_thinker::{TABLE_BYTES, review};

/// Black misses an open four at move 7, and later lets White's diagonal grow.
const MISSED: &str = "b2 c3 c2 d4 d2 m13 e5 e2 a2 f2 h8 g3 h9 h4 b7 i5 b8 j6";

fn english(text: &Text) -> String {
    Catalogue::built_in(Language::Chinese).try_say(text).unwrap();
    Catalogue::built_in(Language::English).try_say(text).unwrap()
}

fn game(rule: Rule, first: Color, moves: &str) -> Game {
    let mut setup = Setup::default();
    (setup.rule, setup.first) = (rule, first);
    Game::new(&Record::new(setup).unwrap(), &question::moves(moves))
}

fn reviewed(game: &Game, you: Option<Color>) -> Findings {
    let winner = game.end().unwrap().outcome().and_then(|it| it.winner());
    review(&mut Engine::new(TABLE_BYTES), game, winner, you, &mut |_| {}).unwrap()
}

fn at(findings: &Findings, number: u16) -> &Moment {
    findings.moments.iter().find(|it| it.number == number).unwrap()
}

#[test]
fn a_slip_is_the_first_kind_that_fits() {
    for (rule, moves, slip) in [
        (Rule::Freestyle, "h8 h9 i8 i9 j8 j9 k8 k9 a1", Some(Slip::MissedFive)),
        (Rule::Freestyle, "h8 h9 i8 i9 j8 j9 k8 k9 l8", None),
        (Rule::Freestyle, "h8 g8 i8 a1 j8 a3 k8 a5", Some(Slip::IgnoredFour)),
        (Rule::Freestyle, "h8 g8 i8 a1 j8 a3 k8 l8", None),
        // An open four cannot be blocked.
        (Rule::Freestyle, "h8 a1 i8 a3 j8 a5 k8 a7", None),
        (Rule::Freestyle, "h8 a1 i8 a3 j8 o15", Some(Slip::IgnoredThree)),
        (Rule::Freestyle, "h8 a1 i8 a3 k8 o15", Some(Slip::IgnoredThree)),
        (Rule::Freestyle, "h8 a1 i8 a3 j8 pass", Some(Slip::IgnoredThree)),
        (Rule::Freestyle, "h8 a1 i8 a3 j8 k8", None),
        // One step too far leaves an open four at the other end.
        (Rule::Freestyle, "h8 a1 i8 a3 j8 l8", Some(Slip::IgnoredThree)),
        // A four keeps the move.
        (Rule::Freestyle, "o1 a1 h8 a2 i8 a3 j8 a4", None),
        // No stone stops two threes that lie apart.
        (Rule::Freestyle, "h8 a1 i8 a3 j9 o1 j10 o3 j8 o15", None),
        // Six do not win.
        (Rule::Standard, "c8 a1 d8 a3 e8 a5 g8 a7 h8 o15", None),
        (Rule::Freestyle, "c8 a1 d8 a3 e8 a5 g8 a7 h8 o15", Some(Slip::IgnoredFour)),
    ] {
        let (game, all) = (game(rule, Black, moves), question::moves(moves));
        let (&play, earlier) = all.split_last().unwrap();
        assert_eq!(Slip::of(&game.after(earlier).unwrap(), play), slip, "{moves}");
    }
}

#[test]
fn an_ignored_three_is_named_though_the_game_was_lost_before() {
    let findings =
        reviewed(&game(Rule::Freestyle, White, "h7 a1 f7 o1 g6 a15 g7 o15 e7 a8 i7"), Some(Black));
    let moment = at(&findings, 8);
    assert_eq!(
        (moment.kind, moment.is_key, &*moment.lesson),
        (Kind::IgnoredThree, true, "block-three")
    );
    assert_eq!(
        english(&moment.story),
        "Move 8: you played O15. White had an open three, and it was left unblocked."
    );
    assert_eq!(moment.rows, ["f7 g7 h7"]);
    assert!(
        moment.line.starts_with("o15 ") && moment.line.split(' ').count() == 4,
        "{}",
        moment.line
    );
}

#[test]
fn a_review_opens_on_three_moments_at_most_and_names_a_good_move() {
    let findings = reviewed(&game(Rule::Freestyle, Black, MISSED), None);
    assert_eq!(findings.chances.len(), 19);
    assert_eq!(findings.moments.iter().filter(|it| it.is_key).count(), 3);
    assert_eq!(findings.moments.iter().filter(|it| it.kind == Kind::Good).count(), 1);
    let missed = at(&findings, 7);
    assert_eq!(
        english(&missed.story),
        "Move 7: Black played E5. Black had a forced win in 2 moves, and let it go."
    );
    assert_eq!(english(&missed.answer), "E2 would have won by force. It makes an open four.");
    assert_eq!((findings.opens_on, missed.is_key), (Some(13), true));
    assert_eq!(at(&findings, 1).better, "h8");
    let answer = english(&at(&findings, 11).answer);
    assert!(answer.contains(" would have held"), "{answer}");
    for mistake in findings.moments.iter().filter(|it| it.kind != Kind::Good) {
        assert!(STEPS.iter().any(|step| step.name == mistake.lesson), "{mistake:?}");
    }
    assert!(missed.puzzle.starts_with("freestyle 15 black 2 b2 c2 d2;"));
}

#[test]
fn one_person_hears_of_their_own_moves_and_of_the_decisive_one() {
    let findings = reviewed(&game(Rule::Freestyle, Black, MISSED), Some(White));
    let decisive: u16 = english(&findings.summary).split(' ').nth(1).unwrap().parse().unwrap();
    for moment in findings.moments.iter().filter(|it| it.is_key || it.kind == Kind::Good) {
        assert_eq!(
            english(&moment.story).contains(": you played"),
            moment.number != decisive,
            "{moment:?}"
        );
    }
    assert!(decisive % 2 == 1 && at(&findings, decisive).is_key);
}

#[test]
fn between_people_the_first_stone_is_no_great_advantage() {
    let chances = reviewed(&game(Rule::Freestyle, Black, "h8"), None).chances;
    assert!((52..=65).contains(&chances[1].blacks), "{chances:?}");
}

#[test]
fn a_side_that_was_never_even_still_has_a_decisive_move() {
    let findings = reviewed(&game(Rule::Freestyle, Black, "h8 h9 i8 i9 j8 j9 k8 k9 l8"), None);
    assert_eq!(english(&findings.summary), "Move 6 decided the game.");
}

#[test]
fn a_forbidden_move_is_the_decisive_one() {
    let findings = reviewed(&game(Rule::Renju, Black, "g8 a1 f8 a3 h9 a5 h10 a7 h8"), None);
    assert_eq!(english(&findings.summary), "Move 9 decided the game.");
    assert!(
        english(&at(&findings, 9).story)
            .ends_with("a double three, which is forbidden and loses at once.")
    );
}

#[test]
fn a_review_is_the_same_whatever_the_engine_did_before() {
    let (game, engine) = (game(Rule::Freestyle, Black, MISSED), &mut Engine::new(TABLE_BYTES));
    let [first, second] = [7, 8].map(|seed| {
        engine.reset(seed);
        review(engine, &game, Some(White), None, &mut |_| {})
    });
    assert_eq!(first, second);
}

#[test]
fn odd_games_get_a_plain_answer() {
    let summary = |moves, winner| {
        let game = game(Rule::Freestyle, Black, moves);
        english(
            &review(&mut Engine::new(TABLE_BYTES), &game, winner, None, &mut |_| {})
                .unwrap()
                .summary,
        )
    };
    assert_eq!(summary("", None), "There are no moves to review yet.");
    assert_eq!(summary("a1 a2", None), "No move has decided the game.");
    assert_eq!(summary("a1 a2", Some(Black)), "White had not lost on the board.");
}

#[test]
fn the_good_move_is_the_losers_own_if_the_loser_is_spoken_to() {
    let findings =
        reviewed(&game(Rule::Freestyle, Black, "h8 h9 i8 i9 j8 j9 k8 k9 l8"), Some(White));
    let good = findings.moments.iter().find(|it| it.kind == Kind::Good).unwrap();
    assert!(english(&good.story).contains("you played"));
}
