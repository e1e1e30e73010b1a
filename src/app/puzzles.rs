//! The puzzles, and the player's progress. That is kept in IndexedDB, a key for each.

use gobang_messages::stored::{MISSED, SOLVED};
use gobang_record::Record;
use gobang_table::{Puzzle, TOP_LEVEL, Table};
use js_sys::Array;

use super::App;
use crate::platform::{self, database};
use crate::state::{Action, Dialog, News, Notice};

const FILE: &str = "puzzles.txt";

#[derive(Clone, PartialEq)]
pub struct Listed {
    pub puzzle: Puzzle,
    pub id: u32,
    pub is_solved: bool,
    /// It is from a game of the player's.
    pub is_own: bool,
}

impl App {
    pub async fn puzzles(self) -> Option<Vec<Listed>> {
        let Some(file) = platform::fetch_text(FILE).await else {
            self.send(Action::Notify(Notice::WorkerFailed));
            return None;
        };
        let (solved, missed) = (database::texts(SOLVED).await, database::texts(MISSED).await);
        let lines = file
            .lines()
            .map(|line| (line, false))
            .chain(missed.iter().map(|line| (line.as_str(), true)));
        let listed = |(line, is_own)| {
            let puzzle = Puzzle::parse(line)?;
            let id = puzzle.id();
            Some(Listed { puzzle, id, is_solved: solved.contains(&id.to_string()), is_own })
        };
        Some(lines.filter_map(listed).collect())
    }

    pub fn open_puzzle(self, Listed { puzzle, id, .. }: &Listed) {
        let mut record = Record::new(puzzle.setup.clone()).unwrap_or_default();
        let puzzle = Some((*id, puzzle.length));
        Table { puzzle, levels: [0, TOP_LEVEL], ..Table::default() }.store(&mut record);
        self.tell(News::Puzzle(Box::new(record)));
    }

    pub(super) async fn next_puzzle(self) -> Option<()> {
        let mut puzzles = self.puzzles().await?;
        let current = self.peek(|state| state.table.puzzle).map(|(id, _)| id);
        let after =
            puzzles.iter().position(|it| Some(it.id) == current).map_or(0, |place| place + 1);
        puzzles.rotate_left(after);
        match puzzles.iter().find(|it| !it.is_solved && Some(it.id) != current) {
            Some(next) => self.open_puzzle(next),
            None => self.send(Action::Open(Dialog::Puzzles)),
        }
        Some(())
    }

    pub(super) async fn note_solved(self, id: u32) -> Option<()> {
        self.keep(format!("{SOLVED}{id}"), id.to_string()).await
    }

    pub async fn note_missed(self, puzzle: String) -> Option<()> {
        self.keep(format!("{MISSED}{}", Puzzle::parse(&puzzle)?.id()), puzzle).await
    }

    async fn keep(self, key: String, value: String) -> Option<()> {
        let is_kept = database::put(&Array::of1(&database::entry(&key, &value.into()))).await;
        (!is_kept).then(|| self.send(Action::Notify(Notice::StorageShort)))
    }
}
