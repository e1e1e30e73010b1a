use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::atomic::{AtomicU64, Ordering};

use super::*;
use crate::state::{Command, Effect, News, Opener, Setting, Terms};

/// A browser's storage, shared by its tabs.
#[derive(Clone, Default)]
struct Browser {
    values: Rc<RefCell<BTreeMap<String, String>>>,
    full: Rc<Cell<bool>>,
}

impl Backend for Browser {
    fn get(&self, key: &str) -> Option<String> {
        self.values.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> bool {
        if !self.full.get() {
            self.values.borrow_mut().insert(key.into(), value.into());
        }
        !self.full.get()
    }

    fn remove(&self, key: &str) {
        self.values.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.values.borrow().keys().cloned().collect()
    }
}

struct Tab {
    state: State,
    library: Library,
}

impl Browser {
    fn tab(&self) -> Tab {
        self.tab_showing(None)
    }

    fn tab_showing(&self, game: Option<GameId>) -> Tab {
        static IDS: AtomicU64 = AtomicU64::new(100);
        let library = Library::new(Box::new(self.clone()), || IDS.fetch_add(1, Ordering::Relaxed));
        let mut tab = Tab { state: State::default(), library };
        let replies = tab.library.restore(game);
        tab.send(replies);
        tab
    }
}

impl Tab {
    fn send(&mut self, actions: impl IntoIterator<Item = Action>) -> &mut Self {
        for action in actions {
            for effect in self.state.apply(action) {
                if let Effect::Store(change) = effect {
                    let replies = self.library.store(change, &self.state);
                    self.send(replies);
                }
            }
        }
        self
    }

    fn play(&mut self, moves: &str) -> &mut Self {
        let choose =
            |point: &str| Action::Choose { point: point.parse().unwrap(), by_touch: false };
        self.send(moves.split(' ').map(choose))
    }

    fn run(&mut self, command: Command) -> &mut Self {
        self.send([command.action(&self.state).expect("the command is enabled")])
    }

    fn import(&mut self, play: &str) -> &mut Self {
        let mut record = Record::default();
        record.play(play.parse().unwrap()).unwrap();
        let effects = self.state.hear(News::Import(Box::new(record)));
        self.send(effects.into_iter().map(Action::Do))
    }

    fn catch_up(&mut self) -> &mut Self {
        let replies = self.library.catch_up();
        self.send(replies)
    }

    fn line(&self) -> String {
        self.state.moves().iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
    }
}

#[test]
fn what_version_1_stored_opens() {
    let browser = Browser::default();
    let stored: BTreeMap<String, serde_json::Value> =
        serde_json::from_str(include_str!("../../tests/golden/storage-v1.json")).unwrap();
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
    let white_first = Terms { first: gobang_rules::Color::White, ..Terms::default() };
    browser
        .tab()
        .play("h8 i9")
        .run(Command::Restart)
        .run(Command::Restart)
        .send([Action::NewGame(white_first)]);
    assert_eq!(browser.tab().run(Command::Undo).line(), "h8 i9");
}

#[test]
fn redo_mends_one_undo_too_many_until_a_move_is_played() {
    let mut tab = Browser::default().tab();
    tab.play("h8").run(Command::Restart).play("a1").run(Command::Undo).run(Command::Undo);
    assert_eq!(tab.line(), "h8");
    assert_eq!(tab.run(Command::Redo).run(Command::Redo).line(), "a1");
    tab.run(Command::Undo).run(Command::Undo).play("i9");
    assert_eq!(Command::Redo.action(&tab.state), None);
}

#[test]
fn previous_game_goes_round_every_game() {
    let mut tab = Browser::default().tab();
    tab.play("h8").import("a1").import("b2").run(Command::PreviousGame).run(Command::PreviousGame);
    assert_eq!(tab.line(), "h8");
    tab.import("c3").run(Command::Undo);
    assert_eq!(Command::Undo.action(&tab.state), None);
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
    assert_eq!(browser.tab_showing(Some(second.library.game_id())).line(), "a1");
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
    assert_eq!((tab.line().as_str(), &tab.state.notice), ("h8", &Some(Notice::NotSaved)));
    browser.full.set(false);
    assert_eq!(tab.play("i9").state.notice, None);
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
        assert_eq!(tab.state.notice, Some(Notice::SetAside));
        browser.full.set(false);
        tab.play("a1").run(Command::Mute).run(Command::Restart);
        assert_eq!(tab.library.set_aside_text().matches("{broken").count(), 3);
    }
}

#[test]
fn a_damaged_shelf_loses_no_game() {
    let browser = Browser::default();
    browser.tab().play("h8").import("a1");
    browser.set(SHELF, "?");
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
    let overflow = tab.library.overflow();
    assert_eq!(overflow.len(), 3);
    browser.set(&overflow[0].0, "changed in another tab");
    tab.library.archived(&overflow, false);
    let kept: Vec<_> = overflow.iter().map(|(key, _)| browser.get(key).is_some()).collect();
    assert_eq!(kept, [true, false, false]);
}

#[test]
fn a_reload_leaves_a_clock_running_and_leaving_the_board_stops_it() {
    let browser = Browser::default();
    let mut tab = browser.tab();
    let time = Some(gobang_table::TimeControl::Total(60, 0));
    tab.state.now = 1;
    tab.send([Action::NewGame(Terms { time, ..Terms::default() })]).play("h8");
    assert_eq!(browser.tab().state.is_paused(), Some(false));
    tab.state.now = 30_000;
    tab.run(Command::Restart).run(Command::Undo);
    assert_eq!(browser.tab().state.is_paused(), Some(true));
}
