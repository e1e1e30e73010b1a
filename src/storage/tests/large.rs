use super::*;
use crate::state::Browse;

fn large() -> Record {
    let mut record = record("h8 i9 j10");
    record.set_comment(record.head(), &"x".repeat(60_000));
    record
}

impl OpenTab {
    /// Lets IndexedDB do its jobs, and returns how many bodies it was asked to write.
    fn finish_jobs(&mut self, has_room: bool) -> usize {
        let jobs = std::mem::take(&mut self.jobs);
        for &job in &jobs {
            match job {
                Job::PutLarge(id) => {
                    let Some(body) = self.storage.waiting_body(id) else { continue };
                    has_room.then(|| self.browser.bodies.borrow_mut().insert(id, body.clone()));
                    self.call(|storage, _| storage.body_written(id, &body, has_room));
                }
                Job::GetLarge(id) => {
                    let body = self.browser.bodies.borrow().get(&id).cloned();
                    self.call(|storage, _| storage.body_read(id, body.as_deref()));
                }
                Job::Archive | Job::Fetch(..) => {}
            }
        }
        jobs.iter().filter(|job| matches!(job, Job::PutLarge(_))).count()
    }
}

#[test]
fn a_body_is_written_for_an_edit_and_not_for_a_step() {
    let mut tab = Browser::default().tab();
    assert_eq!(tab.open(large()).finish_jobs(true), 1);
    assert_eq!(tab.run(Command::Back).finish_jobs(true), 0);
    assert!(tab.browser.get(&game_key(tab.game_id)).unwrap().len() < 400);
    assert_eq!(tab.send(Action::Browse(Browse::Comment("good".into()))).finish_jobs(true), 1);

    let mut again = tab.reload();
    assert!(again.board.is_loading && again.play("a1").line().is_empty());
    again.finish_jobs(true);
    assert_eq!((again.line(), again.record()), ("h8 i9".into(), tab.record()));
}

#[test]
fn a_refused_body_counts_as_unsaved_and_is_opened_from_memory() {
    let mut tab = Browser::default().tab();
    tab.open(large()).finish_jobs(false);
    assert!(tab.state.storage.unsaved);
    assert_eq!(tab.run(Command::Restart).run(Command::Undo).line(), "h8 i9 j10");
    tab.play("a1").finish_jobs(true);
    assert!(!tab.state.storage.unsaved);
}

#[test]
fn a_stub_without_its_body_is_set_aside_and_the_match_goes_on() {
    let mut tab = Browser::default().tab_for(["Lin", "Ana"]);
    let mut again = tab.play(BLACK_WINS).open(large()).reload();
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
