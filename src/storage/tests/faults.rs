//! An evening's play, with each write to storage in turn refused, or made the last.

use gobang_library::absorb;

use super::large::large;
use super::*;
use crate::state::Browse;

#[derive(Default)]
pub struct Faults {
    writes: Cell<usize>,
    /// The numbers of the first and the last write that are refused.
    refused: Cell<(usize, usize)>,
}

impl Faults {
    pub fn allow_write(&self) -> bool {
        self.writes.set(self.writes.get() + 1);
        !(self.refused.get().0..=self.refused.get().1).contains(&self.writes.get())
    }
}

fn comment(tab: &mut OpenTab, text: &str) {
    tab.send(Action::Browse(Browse::Comment(text.into())));
}

const EVENING: &[fn(&mut OpenTab)] = &[
    |tab| _ = tab.send(Action::Name(Naming::Typed(Card::First, "Lin".into()))),
    |tab| _ = tab.play("a1 a2 b1 b2 c1 c2 d1 d2"),
    |tab| _ = tab.play("e1"),
    |tab| _ = tab.run(Command::NextGame),
    |tab| _ = tab.play("h8 h9"),
    |tab| _ = tab.open(large()),
    |tab| _ = tab.finish_jobs(true),
    |tab| _ = tab.run(Command::Back),
    |tab| comment(tab, "better:"),
    |tab| _ = tab.play("a1"),
    |tab| comment(tab, "this"),
    |tab| _ = tab.play("a2"),
    |tab| _ = tab.finish_jobs(true),
    |tab| _ = tab.finish_jobs(true),
    |tab| comment(tab, "and wins"),
    |tab| _ = tab.send(Action::BackToGame),
    |tab| _ = tab.play("i9"),
    |tab| _ = tab.import("c3 d4"),
    |tab| comment(tab, "small"),
    |tab| _ = tab.run(Command::Restart),
    |tab| _ = tab.play("o15"),
];

/// Plays the evening, and gives each game as it was last shown with no word that it was unsaved.
fn play(browser: &Browser, stops_at: usize) -> BTreeMap<GameId, Record> {
    let (mut tab, mut shown) = (browser.tab(), BTreeMap::new());
    for deed in EVENING {
        deed(&mut tab);
        if browser.faults.writes.get() >= stops_at {
            break;
        }
        if !tab.has_unsaved_work() && !is_blank(tab.record()) {
            shown.insert(tab.game_id, tab.record().clone());
        }
    }
    shown
}

fn expect_kept(browser: &Browser, shown: BTreeMap<GameId, Record>, write: usize) {
    browser.faults.refused.take();
    let mut tab = browser.tab();
    tab.finish_jobs(true);
    assert_eq!(tab.state.storage.set_aside, 0, "write {write}");
    let wins = shown.values().filter(|it| it.ending_at(it.head()).is_some()).count();
    for (id, record) in shown {
        tab.visit(id).finish_jobs(true);
        let mut both = tab.record().clone();
        absorb(&mut both, &record);
        both.go_to(tab.record().cursor());
        assert!(tab.game_id == id && both == *tab.record(), "write {write} loses part of a game");
    }
    let points: usize = tab.matches.iter().map(|it| usize::from(it.score()[0])).sum();
    assert!(points >= wins, "write {write} loses a point");
}

#[test]
fn nothing_that_was_shown_as_saved_is_lost_to_a_refusal_or_a_reload_at_any_write() {
    let calm = Browser::default();
    assert_eq!(play(&calm, usize::MAX).len(), 5);
    for write in 1..=calm.faults.writes.get() {
        // One write, that and its second try, all from there on, and then a reload there.
        let ways = [write, write + 1, usize::MAX].map(|last| (last, usize::MAX));
        for (last, stops_at) in ways.into_iter().chain([(usize::MAX, write)]) {
            let browser = Browser::default();
            browser.faults.refused.set((write, last));
            expect_kept(&browser, play(&browser, stops_at), write);
        }
    }
}
