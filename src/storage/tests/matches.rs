use gobang_rules::Rule;
use gobang_session::{Aid, Handicap, Terms};

use super::*;
use crate::state::{Edit, HandicapAction, NewGame};

/// Lin leads Ana 1–0, and they are one move into the next game.
fn leading(browser: &Browser) -> (OpenTab, GameId) {
    let mut tab = browser.tab_for(["Lin", "Ana"]);
    let won = tab.play(BLACK_WINS).game_id;
    tab.run(Command::Restart).play("h8");
    (tab, won)
}

#[test]
fn another_pairs_game_leaves_the_match_and_its_terms_alone() {
    let browser = Browser::default();
    let mut others = browser.tab_for(["Bo", "Yu"]);
    let terms = Terms { rule: Rule::Renju, ..Terms::default() };
    let theirs =
        others.send(Action::NewGame(NewGame { terms, ..NewGame::default() })).play("c3").game_id;
    let mut tab = browser.tab();
    tab.send(Action::NewGame(NewGame { reset_score: true, ..NewGame::default() }));
    let (mut tab, _) = leading(&browser);

    assert_eq!(tab.visit(theirs).cards(), "Bo 0–0 Yu");
    for _ in 0..20 {
        tab.send(Action::Undo { is_held: true });
    }
    assert_eq!(tab.reload().run(Command::BackToGame).line(), "h8");
    tab.run(Command::Restart);
    assert_eq!((&*tab.cards(), tab.game.terms()), ("Lin 1–0 Ana", Terms::default()));
    assert_eq!(tab.run(Command::Undo).run(Command::Restart).cards(), "Lin 1–0 Ana");
    assert_eq!(
        tab.visit(theirs).run(Command::ContinueMatch).run(Command::Restart).cards(),
        "Bo 0–0 Yu"
    );
}

#[test]
fn two_tabs_in_one_match_keep_one_score() {
    let browser = Browser::default();
    let (mut first, _) = leading(&browser);
    let mut second = browser.tab();
    second.run(Command::Restart).play(BLACK_WINS);
    first.run(Command::Restart).play(BLACK_WINS);
    assert_eq!([first.cards(), second.catch_up().cards()], ["Lin 3–0 Ana"; 2]);
}

#[test]
fn a_past_result_changes_only_when_someone_means_it_to() {
    let browser = Browser::default();
    let (mut tab, won) = leading(&browser);
    for _ in 0..20 {
        tab.send(Action::Undo { is_held: true });
    }
    assert_ne!(tab.game_id, won);
    tab.run(Command::Undo).run(Command::Undo);
    assert!(tab.game_id == won && matches!(tab.notice, Some(Notice::ResultStands)));
    assert_eq!(tab.reload().run(Command::Last).run(Command::Undo).cards(), "Lin 1–0 Ana");
    assert_eq!(tab.catch_up().send(Action::TakeBackResult).cards(), "Lin 0–0 Ana");
    assert_eq!(browser.history().standings, []);
}

#[test]
fn a_restored_end_of_the_game_on_the_board_is_scored() {
    let browser = Browser::default();
    let (mut tab, _) = leading(&browser);
    let mut finished = tab.game.clone();
    finished.act(gobang_record::Seat::First, gobang_session::Act::Resign, 2).unwrap();
    browser.set(&game_key(tab.game_id), &save::write(&finished.into_record()));
    assert_eq!(tab.catch_up().cards(), "Lin 1–1 Ana");
}

#[test]
fn undo_in_a_second_tab_leaves_a_result_that_the_first_has_gone_on_from() {
    let browser = Browser::default();
    let (mut first, _) = leading(&browser);
    let mut following = browser.tab();
    first.play(BLACK_WINS);
    let mut opened_later = browser.tab();
    first.run(Command::NextGame).play("h8");
    for tab in [&mut following, &mut opened_later] {
        assert_eq!(tab.catch_up().run(Command::Undo).cards(), "Lin 1–1 Ana");
    }
}

#[test]
fn an_earlier_game_opens_at_its_end() {
    let mut tab = Browser::default().tab();
    let won = tab.play(BLACK_WINS).run(Command::Back).game_id;
    assert!(tab.run(Command::Restart).visit(won).result().is_some());
    assert_eq!(tab.reload().line(), BLACK_WINS);
}

#[test]
fn undo_after_restart_in_a_puzzle_leads_to_the_game_that_it_interrupted() {
    let (mut tab, _) = leading(&Browser::default());
    let puzzle = gobang_coach::Puzzle::parse("freestyle 15 black 1 a1 b1 c1 d1;").unwrap();
    assert_eq!(
        tab.send(crate::state::learn::LearnAction::Fetched(puzzle).into())
            .run(Command::Restart)
            .run(Command::Undo)
            .line(),
        "h8"
    );
}

#[test]
fn a_set_up_five_wins_no_point() {
    let (mut tab, won) = leading(&Browser::default());
    tab.visit(won).run(Command::EditPosition).send(Action::Edit(Edit::PlayOn));
    assert_eq!(tab.run(Command::NextGame).cards(), "Lin 1–0 Ana");
    assert_eq!(tab.browser.history().standings[0].tally, [1, 0, 0]);
}

#[test]
fn a_deleted_game_loses_its_point() {
    let (mut tab, won) = leading(&Browser::default());
    assert_eq!(tab.send(Action::History(HistoryAction::Delete(won))).cards(), "Lin 0–0 Ana");
}

#[test]
fn undo_in_an_import_keeps_its_moves() {
    let mut tab = Browser::default().tab();
    tab.import("h8 i9 j8 k8").run(Command::Undo).run(Command::Undo).play("a1");
    assert_eq!(
        (&*tab.line(), tab.record().node_count(), tab.game.session.moves()),
        ("h8 i9 a1", 5, 4)
    );
}

#[test]
fn a_handicaps_undo_keeps_an_imports_moves_too() {
    let mut elsewhere = Browser::default().tab();
    let handicap = Handicap { card: Card::Second, aid: Aid::Undos, count: 1 };
    elsewhere.send(Action::Handicap(HandicapAction::Set(Some(handicap)))).play("h8 i9 j8 k8");
    let mut tab = Browser::default().tab();
    tab.open(elsewhere.game.clone().export()).play("a1").run(Command::Undo);
    tab.run(Command::Undo).play("b2");
    assert_eq!((&*tab.line(), tab.record().node_count()), ("h8 i9 j8 b2", 6));
}

#[test]
fn a_games_own_export_joins_it_and_equal_moves_do_not() {
    let browser = Browser::default();
    let (mut tab, won) = leading(&browser);
    let early = tab.game.clone().export();
    tab.play("i9").run(Command::Restart).open(early);
    assert_eq!((&*tab.line(), tab.game.session.moves()), ("h8", 2));
    assert_eq!(tab.open(browser.game(won).unwrap().export()).game_id, won);
    assert_eq!(browser.history().games.len(), 2);
    tab.import(BLACK_WINS);
    assert_eq!(browser.history().games.len(), 3);
}

#[test]
fn a_game_that_is_played_on_in_a_decided_match_opens_a_new_one() {
    let mut tab = Browser::default().tab_for(["Lin", "Ana"]);
    let terms = Terms { first_to: 1, ..Terms::default() };
    tab.send(Action::NewGame(NewGame { terms, ..NewGame::default() }));
    let earlier = tab.play("a1 a2 b1 b2 c1 c2 d1 d2").game_id;
    tab.run(Command::Restart).play("h8").visit(earlier).play("e1");
    assert_eq!(tab.cards(), "Lin 1–0 Ana");
    assert_eq!(tab.run(Command::BackToGame).play("a1").cards(), "Lin 0–0 Ana");
    assert_eq!(tab.visit(earlier).cards(), "Lin 1–0 Ana");
}
