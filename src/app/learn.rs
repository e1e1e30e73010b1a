//! The driver for the learner: the puzzles' files, and the progress. That is kept in IndexedDB, a
//! key for each result.

use gobang_coach::Puzzle;
use gobang_coach::collection::{INDEX, Index, place};
use gobang_coach::progress::{Entry, Progress};
use gobang_library::stored::{LEARNED, MISSED, SOLVED};
use js_sys::Array;

use super::work::worker_failed;
use super::{App, Done, on_change};
use crate::platform::{self, database, dom};
use crate::state::learn::{LearnAction, LearnErrand, Pick};
use crate::state::{Action, Dialog, Notice, State};

/// The address's fragment for the daily puzzle.
pub const DAILY: &str = "daily";

/// What an address's fragment asks for, if it is one of the learner's.
pub fn action_of(fragment: &str) -> Option<Action> {
    let pick = match fragment {
        "learn" => return Some(Action::Open(Dialog::Learn)),
        DAILY => Pick::Daily,
        _ => Pick::Number(fragment.strip_prefix("puzzle=")?.parse().unwrap_or(0)),
    };
    Some(LearnAction::Pick(pick).into())
}

/// Lessons and puzzles can be played without their progress.
async fn kept(prefix: &str) -> Vec<(String, String)> {
    database::texts(&database::all(prefix).await.unwrap_or_default()).collect()
}

async fn progress() -> Progress {
    let entry = |(key, text): (String, String)| {
        Some((key.strip_prefix(LEARNED)?.parse().ok()?, Entry::parse(&text)?))
    };
    Progress {
        entries: kept(LEARNED).await.into_iter().filter_map(entry).collect(),
        solved: kept(SOLVED).await.into_iter().filter_map(|(_, id)| id.parse().ok()).collect(),
        missed: kept(MISSED).await.into_iter().map(|(_, line)| line).collect(),
    }
}

async fn keep(key: String, value: String) -> Done {
    database::put(&Array::of1(&database::entry(&key, &value.into())))
        .await
        .map_err(|_| Notice::StorageShort)
}

/// What one of the puzzles' files holds. A host may send an error page in its place.
async fn fetch<T>(file: &str, read: impl Fn(&str) -> Option<T>) -> Done<T> {
    let text = platform::fetch_text(&format!("puzzles/{file}")).await;
    read(&text.map_err(worker_failed)?).ok_or(Notice::WorkerFailed(String::new()))
}

impl App {
    /// Reads the progress again whenever it comes to matter: another tab or a backup may have added to it.
    pub(super) fn drive_learning(self) {
        let need =
            |state: &State| state.needs_progress().then_some(state.dialog == Some(Dialog::Learn));
        on_change(self.follow(need), move |need| {
            let Some(shows_all) = need else { return };
            let lacks_index =
                self.peek(|state| state.learning.as_ref().is_none_or(|it| it.index.is_none()));
            let errands = [LearnErrand::Load]
                .into_iter()
                .chain((shows_all && lacks_index).then_some(LearnErrand::LoadIndex));
            errands.for_each(|errand| {
                dom::spawn(async move { self.report(self.run_learn(errand).await) })
            });
        });
    }

    pub(super) async fn run_learn(self, errand: LearnErrand) -> Done {
        match errand {
            LearnErrand::Load => self.send(
                LearnAction::Loaded(progress().await.into(), platform::local_offset()).into(),
            ),
            LearnErrand::LoadIndex => {
                let index = fetch(INDEX, Index::parse).await;
                self.send(LearnAction::Indexed(index.as_ref().ok().cloned()).into());
                index?;
            }
            LearnErrand::Fetch(number) => {
                let (file, line) = place(number);
                let puzzle = fetch(&file, |text| Puzzle::parse(text.lines().nth(line)?)).await?;
                self.send(LearnAction::Fetched(puzzle).into());
            }
            LearnErrand::Keep(id, entry) => {
                keep(format!("{LEARNED}{id}"), entry.to_string()).await?
            }
            LearnErrand::KeepSolved(id) => keep(format!("{SOLVED}{id}"), id.to_string()).await?,
            LearnErrand::KeepMissed(id, line) => keep(format!("{MISSED}{id}"), line).await?,
        }
        Ok(())
    }
}
