//! The files of games that self-play writes.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use gobang_rules::{Color, Move, Position, Rule, Size};
use serde::{Deserialize, Serialize};

use crate::lines;

/// A line of the file.
#[derive(Serialize, Deserialize)]
pub struct Game {
    pub rule: String,
    /// The seed of the whole file.
    #[serde(default)]
    pub seed: u32,
    pub moves: String,
    /// For each move after the opening, the mover's chances in thousandths, or -1 for a random move.
    pub chances: Vec<i16>,
}

impl Game {
    pub fn parse(line: &str) -> Result<Self> {
        let game: Self = serde_json::from_str(line)?;
        let rule = Rule::from_name(&game.rule).context("the rule is unknown")?;
        let mut position = Position::empty(Size::default(), rule, Color::Black);
        for name in game.moves.split(' ') {
            let point = name.parse().with_context(|| format!("{name:?} is no point"))?;
            position
                .play(Move::Place(point))
                .with_context(|| format!("{name} cannot be played"))?;
        }
        ensure!(game.chances.len() <= position.stones().count(), "moves are missing");
        ensure!(game.chances.iter().all(|it| (-1..=1000).contains(it)), "a chance is out of range");
        Ok(game)
    }
}

pub fn read(paths: &[PathBuf]) -> Result<Vec<Game>> {
    let files: Result<Vec<_>> = paths.iter().map(|path| lines::read(path, Game::parse)).collect();
    Ok(files?.into_iter().flatten().collect())
}
