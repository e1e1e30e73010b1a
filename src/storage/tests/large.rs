use super::*;
use crate::state::{Browse, view};

pub fn large() -> Record {
    let mut record = record("h8 i9 j10");
    record.set_comment(record.head(), &"x".repeat(60_000));
    record
}

impl OpenTab {
    /// Lets IndexedDB do its jobs, and returns how many bodies it was asked to write.
    pub fn finish_jobs(&mut self, has_room: bool) -> usize {
        let jobs = std::mem::take(&mut self.jobs);
        for &job in &jobs {
            match job {
                Job::PutLarge(id) => {
                    let is_taken = self.browser.faults.allow_write() && has_room;
                    let body = self.storage.waiting_body(id).filter(|_| is_taken);
                    self.browser.bodies.borrow_mut().extend(body.clone().map(|body| (id, body)));
                    self.call(|storage, _| storage.body_written(id, body.as_ref()));
                }
                Job::GetLarge(id) => {
                    let stored = self.browser.bodies.borrow().get(&id).cloned();
                    let body = self.storage.waiting_body(id).or(stored);
                    self.call(|storage, _| storage.body_read(id, body.as_deref()));
                }
                Job::Archive | Job::Fetch(..) => {}
            }
        }
        jobs.iter().filter(|job| matches!(job, Job::PutLarge(_))).count()
    }
}

#[test]
fn a_body_is_written_for_a_move_and_not_for_a_step_or_a_comment() {
    let mut tab = Browser::default().tab();
    assert_eq!(tab.open(large()).finish_jobs(true), 1);
    assert_eq!(tab.run(Command::Back).finish_jobs(true), 0);
    assert!(tab.browser.get(&game_key(tab.game_id)).unwrap().len() < 400);
    assert_eq!(tab.send(Action::Browse(Browse::Comment("good".into()))).finish_jobs(true), 0);

    let mut again = tab.reload();
    assert!(again.board.is_loading && again.play("a1").line().is_empty());
    again.finish_jobs(true);
    assert_eq!((again.line(), again.record()), ("h8 i9".into(), tab.record()));
    assert_eq!(
        again.send(Action::Browse(Browse::Comment("x".repeat(20_000)))).finish_jobs(true),
        1
    );
    assert_eq!(again.play("a1").finish_jobs(true), 1);
}

#[test]
fn a_large_record_is_shown_only_once_it_is_stored() {
    let mut tab = Browser::default().tab();
    tab.play("a1").open(large());
    assert!(view::Board::of(&tab).stones.is_empty() && tab.has_unsaved_work());
    assert_eq!((tab.reload().line(), tab.reload().state.storage.set_aside), ("a1".into(), 0));
    tab.finish_jobs(true);
    assert!(view::Board::of(&tab).stones.len() == 3 && !tab.has_unsaved_work());
}

#[test]
fn a_second_tab_follows_a_large_record() {
    let mut tab = Browser::default().tab();
    tab.open(large()).finish_jobs(true);
    let mut other = tab.browser.tab();
    tab.play("a1");
    other.catch_up().finish_jobs(true);
    tab.finish_jobs(true);
    other.catch_up().finish_jobs(true);
    assert_eq!(other.line(), "h8 i9 j10 a1");
}

#[test]
fn a_refused_body_counts_as_unsaved_and_is_opened_from_memory() {
    let mut tab = Browser::default().tab();
    tab.open(large()).finish_jobs(false);
    assert!(tab.state.storage.unsaved);
    tab.run(Command::Restart).run(Command::Undo).finish_jobs(false);
    assert_eq!(tab.line(), "h8 i9 j10");
    tab.play("a1").finish_jobs(true);
    assert!(!tab.state.storage.unsaved);
}

#[test]
fn a_stub_without_its_body_is_set_aside_and_the_match_goes_on() {
    let mut tab = Browser::default().tab_for(["Lin", "Ana"]);
    tab.play(BLACK_WINS).open(large()).finish_jobs(true);
    tab.browser.bodies.borrow_mut().clear();
    let mut again = tab.reload();
    again.finish_jobs(true);
    assert_eq!((again.state.storage.set_aside, &*again.cards()), (1, "Lin 1–0 Ana"));
    assert_eq!(again.play("h8").line(), "h8");
}

#[test]
fn a_body_that_comes_late_does_not_take_the_place_of_a_new_game() {
    let mut tab = Browser::default().tab();
    tab.open(large()).finish_jobs(true);
    let mut again = tab.reload();
    again.run(Command::Restart).play("a1").finish_jobs(true);
    assert_eq!(again.line(), "a1");
}
