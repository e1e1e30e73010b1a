use gobang_record::Seat;
use gobang_session::{Opener, Terms, TimeControl};

use super::*;
use crate::state::{NewGame, Setting};

#[test]
fn what_version_1_stored_opens() {
    let browser = Browser::default();
    let stored: BTreeMap<String, serde_json::Value> =
        serde_json::from_str(include_str!("../../../tests/golden/storage-v1.json")).unwrap();
    for (key, value) in stored {
        browser.set(&key, &value.to_string());
    }
    let mut tab = browser.tab();
    assert_eq!((tab.state.settings.opener, tab.state.settings.sound.music), (Opener::Same, 25));
    assert_eq!(tab.line(), "a1");
    assert_eq!(tab.run(Command::Undo).run(Command::Undo).line(), "h8 i9");
}

#[test]
fn a_new_tab_has_the_game_its_undone_moves_and_the_settings() {
    let browser = Browser::default();
    browser.tab().play("h8 i9").run(Command::Undo).run(Command::Mute);
    let mut tab = browser.tab();
    assert!(tab.state.settings.has(Setting::Muted(true)));
    assert_eq!(tab.line(), "h8");
    assert_eq!(tab.run(Command::Redo).line(), "h8 i9");
}

#[test]
fn undo_brings_back_a_cleared_game_however_often_the_board_was_cleared() {
    let browser = Browser::default();
    let terms = Terms { first: gobang_rules::Color::White, ..Terms::default() };
    browser
        .tab()
        .play("h8 i9")
        .run(Command::Restart)
        .run(Command::Restart)
        .send(Action::NewGame(NewGame { terms, ..NewGame::default() }));
    assert_eq!(browser.tab().run(Command::Undo).line(), "h8 i9");
}

#[test]
fn redo_mends_one_undo_too_many_until_a_move_is_played() {
    let mut tab = Browser::default().tab();
    tab.play("h8").run(Command::Restart).play("a1").run(Command::Undo).run(Command::Undo);
    assert_eq!(tab.line(), "h8");
    assert_eq!(tab.run(Command::Redo).run(Command::Redo).line(), "a1");
    tab.run(Command::Undo).run(Command::Undo).play("i9");
    assert!(Command::Redo.action(&tab.state).is_none());
}

#[test]
fn previous_game_goes_round_every_game() {
    let mut tab = Browser::default().tab();
    tab.play("h8").import("a1").import("b2").run(Command::PreviousGame).run(Command::PreviousGame);
    assert_eq!(tab.line(), "h8");
    tab.import("c3").run(Command::Undo);
    assert!(Command::Undo.action(&tab.state).is_none());
    let seen: Vec<_> = (0..3).map(|_| tab.run(Command::PreviousGame).line()).collect();
    assert_eq!(seen, ["h8", "b2", "a1"]);
}

#[test]
fn tabs_on_one_game_follow_each_other_and_part_on_restart() {
    let browser = Browser::default();
    let mut first = browser.tab();
    first.play("h8");
    let mut second = browser.tab();
    second.play("i9");
    assert_eq!(first.catch_up().line(), "h8 i9");
    second.run(Command::Restart).play("a1");
    assert_eq!(first.catch_up().play("j10").line(), "h8 i9 j10");
    assert_eq!(second.reload().line(), "a1");
}

#[test]
fn a_tab_that_missed_a_change_does_not_overwrite_it() {
    let browser = Browser::default();
    let mut asleep = browser.tab();
    asleep.play("h8");
    browser.tab().play("i9 j10");
    asleep.play("a1");
    assert_eq!(browser.tab().line(), "h8 a1");
    assert_eq!(asleep.run(Command::PreviousGame).line(), "h8 i9 j10");
}

#[test]
fn with_storage_full_play_goes_on_and_is_saved_once_there_is_room() {
    let browser = Browser::default();
    let mut tab = browser.tab();
    browser.full.set(true);
    tab.play("h8").run(Command::Restart).run(Command::Undo);
    assert!(tab.line() == "h8" && matches!(tab.notice, Some(Notice::NotSaved)));
    browser.full.set(false);
    assert!(tab.play("i9").notice.is_none());
    assert_eq!(browser.tab().line(), "h8 i9");
}

#[test]
fn unreadable_values_are_kept_even_with_no_room_to_move_them() {
    for full in [false, true] {
        let browser = Browser::default();
        browser.tab().play("h8").run(Command::Mute);
        for value in browser.values.borrow_mut().values_mut() {
            *value = "{broken".into();
        }
        browser.full.set(full);
        let mut tab = browser.tab();
        assert!(matches!(tab.notice, Some(Notice::SetAside)));
        browser.full.set(false);
        tab.play("a1").run(Command::Mute).run(Command::Restart);
        assert_eq!(tab.storage.set_aside_text().matches("{broken").count(), 4);
    }
}

#[test]
fn a_damaged_order_loses_no_game() {
    let browser = Browser::default();
    browser.tab().play("h8").import("a1");
    browser.set(GAME_ORDER, "?");
    let mut tab = browser.tab();
    let mut lines = [tab.line(), tab.run(Command::PreviousGame).line()];
    lines.sort();
    assert_eq!(lines, ["a1", "h8"]);
}

#[test]
fn older_games_leave_local_storage_only_once_the_archive_has_them_unchanged() {
    let browser = Browser::default();
    let mut tab = browser.tab();
    for _ in 0..14 {
        tab.play("h8").run(Command::Restart);
    }
    let overflow = tab.storage.overflow();
    assert_eq!(overflow.len(), 3);
    browser.set(&overflow[0].0, "changed in another tab");
    tab.storage.archived(&overflow, false);
    let kept: Vec<_> = overflow.iter().map(|(key, _)| browser.get(key).is_some()).collect();
    assert_eq!(kept, [true, false, false]);
}

#[test]
fn a_reload_leaves_a_clock_running_and_leaving_the_board_stops_it() {
    let browser = Browser::default();
    let mut tab = browser.tab();
    let time = Some(TimeControl::Total(60, 0));
    let terms = Terms { time, ..Terms::default() };
    tab.send(Action::NewGame(NewGame { terms, ..NewGame::default() })).play("h8");
    assert_eq!(browser.tab().game.session.is_paused(), Some(false));
    tab.state.now = 30_000;
    tab.run(Command::Restart).run(Command::Undo);
    assert_eq!(browser.tab().game.session.is_paused(), Some(true));
}

#[test]
fn a_turn_is_charged_up_to_when_the_game_left_the_board() {
    type Way = fn(&mut OpenTab) -> &mut OpenTab;
    let ways: [(Way, _); 2] = [
        (|tab| tab.run(Command::Restart), Command::Undo),
        (|tab| tab.import("a1 b2"), Command::BackToGame),
    ];
    for (leave, way_back) in ways {
        let mut tab = Browser::default().tab();
        let terms = Terms { time: Some(TimeControl::Total(60, 0)), ..Terms::default() };
        tab.send(Action::NewGame(NewGame { terms, ..NewGame::default() })).play("h8");
        tab.state.now += 20_000;
        let mut tab = leave(&mut tab).reload();
        tab.state.now = 900_000;
        let clock = tab.run(way_back).game.session.clock().unwrap();
        assert_eq!(Seat::ALL.map(|seat| clock.left(seat, 999_000)), [60_000, 40_000]);
    }
}

#[test]
fn no_flag_falls_while_the_players_are_beside_the_game() {
    type Way = fn(&mut OpenTab) -> &mut OpenTab;
    let ways: [(Way, _); 2] = [
        (|tab| tab.run(Command::Undo).run(Command::Undo), "h8"),
        (|tab| tab.run(Command::Back).play("c3"), "h8 h9 c3"),
    ];
    for (step_aside, line) in ways {
        let mut tab = Browser::default().tab();
        let terms = Terms { time: Some(TimeControl::PerMove(15)), ..Terms::default() };
        tab.send(Action::NewGame(NewGame { terms, ..NewGame::default() })).play("h8 h9");
        let id = tab.game_id;
        step_aside(tab.run(Command::Restart).play("a1").visit(id).play("i8"));
        tab.state.now += 60_000;
        tab.send(Action::Tick);
        assert_eq!((&*tab.line(), tab.game.session.ending()), (line, None));
    }
}

#[test]
fn a_tab_that_comes_back_to_a_game_in_play_joins_its_clock() {
    let browser = Browser::default();
    let mut first = browser.tab();
    let terms = Terms { time: Some(TimeControl::Total(60, 0)), ..Terms::default() };
    first.send(Action::NewGame(NewGame { terms, ..NewGame::default() })).play("h8");
    let mut second = browser.tab();
    second.import("a1 b2");
    (first.state.now, second.state.now) = (5001, 35_001);
    first.play("i9");
    let clock = second.run(Command::BackToGame).game.session.clock().unwrap();
    assert_eq!(Seat::ALL.map(|seat| clock.left(seat, 45_001)), [20_000, 55_000]);
}

#[test]
fn a_tab_that_leaves_and_comes_back_within_a_turn_does_not_pause_the_other() {
    let browser = Browser::default();
    let mut first = browser.tab();
    let terms = Terms { time: Some(TimeControl::Total(60, 0)), ..Terms::default() };
    first.send(Action::NewGame(NewGame { terms, ..NewGame::default() })).play("h8");
    let mut second = browser.tab();
    second.state.now = 5001;
    second.import("a1 b2");
    first.catch_up();
    second.state.now = 35_001;
    second.run(Command::BackToGame);
    for tab in [first.catch_up(), &mut second] {
        assert_eq!(tab.game.session.clock().unwrap().left(Seat::Second, 45_001), 15_000);
    }
}

#[test]
fn two_tabs_that_move_before_either_sees_the_other_keep_both_moves() {
    let browser = Browser::default();
    let mut first = browser.tab();
    first.play("h8");
    let (mut second, before) = (browser.tab(), browser.values.borrow().clone());
    first.play("a1");
    browser.values.replace(before);
    second.play("o15");
    first.catch_up();
    assert_eq!([first.reload().line(), second.catch_up().reload().line()], ["h8 a1", "h8 o15"]);
}
