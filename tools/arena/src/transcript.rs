//! A match's games, a line of JSON each.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use gobang_i18n::spaced;
use serde::{Deserialize, Serialize};

use crate::game::Game;
use crate::lines;
use crate::openings::Opening;

/// Programs are 1 and 2 here.
#[derive(Serialize, Deserialize)]
struct Line {
    pair: usize,
    rule: String,
    size: u8,
    moves: String,
    black: usize,
    winner: Option<usize>,
}

/// By a pair's number, the winners of its games.
pub type Pairs = BTreeMap<usize, [Option<usize>; 2]>;

pub struct Transcript(File);

impl Transcript {
    /// Starts the file afresh, or goes on with it and returns its whole pairs.
    pub fn open(path: &Path, resume: bool) -> Result<(Self, Pairs)> {
        if !resume {
            File::create(path).with_context(|| path.display().to_string())?;
        }
        let (file, lines) = lines::reopen(path, |line| Ok(serde_json::from_str::<Line>(line)?))?;
        let pairs = lines.windows(2).filter(|games| [games[0].black, games[1].black] == [1, 2]);
        let winner = |game: &Line| game.winner.map(|winner| usize::from(winner == 2));
        let pairs = pairs.map(|games| (games[0].pair, [winner(&games[0]), winner(&games[1])]));
        Ok((Self(file), pairs.collect()))
    }

    pub fn add(&mut self, pair: usize, opening: &Opening, games: &[Game; 2]) -> Result<()> {
        for (black, game) in (1..).zip(games) {
            let line = Line {
                pair,
                rule: opening.position.rule().name().into(),
                size: opening.position.size().get(),
                moves: spaced(&game.moves),
                black,
                winner: game.winner.map(|winner| winner + 1),
            };
            writeln!(self.0, "{}", serde_json::to_string(&line)?)?;
        }
        Ok(())
    }
}
