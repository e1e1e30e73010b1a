//! The driver for the puzzles, and the player's progress. That is kept in IndexedDB, a key for each.

use gobang_coach::Puzzle;
use gobang_library::stored::{MISSED, SOLVED};
use js_sys::Array;

use super::{App, Done};
use crate::platform::{self, database};
use crate::state::{Action, Dialog, Notice};

const FILE: &str = "puzzles.txt";

#[derive(Clone, PartialEq)]
pub struct Listed {
    pub puzzle: Puzzle,
    pub id: u32,
    pub is_solved: bool,
    /// It is from a game of the player's.
    pub is_own: bool,
}

/// Puzzles can be played without their progress.
async fn kept(prefix: &str) -> Vec<String> {
    database::texts(&database::all(prefix).await.unwrap_or_default())
        .map(|(_, text)| text)
        .collect()
}

async fn list() -> Done<Vec<Listed>> {
    let file =
        platform::fetch_text(FILE).await.map_err(|failure| Notice::WorkerFailed(failure.cause))?;
    let (solved, missed) = (kept(SOLVED).await, kept(MISSED).await);
    let own = missed.iter().map(|line| (line.as_str(), true));
    let listed = |(line, is_own)| {
        let puzzle = Puzzle::parse(line)?;
        let id = puzzle.id();
        Some(Listed { puzzle, id, is_solved: solved.contains(&id.to_string()), is_own })
    };
    Ok(file.lines().map(|line| (line, false)).chain(own).filter_map(listed).collect())
}

async fn keep(key: String, value: String) -> Done {
    database::put(&Array::of1(&database::entry(&key, &value.into())))
        .await
        .map_err(|_| Notice::StorageShort)
}

impl App {
    /// All the puzzles, or none if they cannot be fetched. Then the player is told.
    pub async fn puzzles(self) -> Vec<Listed> {
        list().await.map_err(|notice| self.notify(notice)).unwrap_or_default()
    }

    pub(super) async fn next_puzzle(self) -> Done {
        let mut puzzles = list().await?;
        let current = self.peek(|state| state.game.attempt()).map(|attempt| attempt.puzzle);
        let after =
            puzzles.iter().position(|it| Some(it.id) == current).map_or(0, |place| place + 1);
        puzzles.rotate_left(after);
        let next = puzzles.into_iter().find(|it| !it.is_solved && Some(it.id) != current);
        self.send(next.map_or(Action::Open(Dialog::Puzzles), |next| Action::Puzzle(next.puzzle)));
        Ok(())
    }

    pub(super) async fn note_solved(self, id: u32) -> Done {
        keep(format!("{SOLVED}{id}"), id.to_string()).await
    }

    pub(super) async fn note_missed(self, line: String) -> Done {
        let Some(puzzle) = Puzzle::parse(&line) else { return Ok(()) };
        keep(format!("{MISSED}{}", puzzle.id()), line).await
    }
}
