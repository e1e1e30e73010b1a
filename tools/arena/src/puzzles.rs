//! `arena puzzles`: mines "win in N" from the engine's own games.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use gobang_coach::Puzzle;
use gobang_engine::{Attack, Limits, Solver};
use gobang_rules::{Color, Position, Rule, Size};

use crate::train::games::{self, Game};

/// How many puzzles are wanted of each length, from 1.
const WANTED: [usize; 10] = [12, 28, 40, 36, 32, 28, 18, 14, 10, 6];
const MAX_STONES: usize = 50;
const NODES: u64 = 400_000;

#[derive(clap::Args)]
pub struct Args {
    /// Files from self-play
    #[arg(required = true)]
    games: Vec<PathBuf>,
}

pub fn run(args: &Args) -> Result<()> {
    let (mut wanted, mut puzzles) = (WANTED, Vec::<Puzzle>::new());
    let bar = crate::progress_bar(WANTED.iter().sum::<usize>() as u64)?;
    for game in games::read(&args.games)? {
        let is_wanted =
            |it: &Puzzle| wanted.get(usize::from(it.length) - 1).is_some_and(|&left| left > 0);
        // One from a game, and the longest, since those are the rarest.
        if let Some(puzzle) = won_positions(&game)?.iter().filter_map(puzzle).find(is_wanted) {
            wanted[usize::from(puzzle.length) - 1] -= 1;
            puzzles.push(puzzle);
            bar.inc(1);
        }
        if wanted == [0; WANTED.len()] {
            break;
        }
    }
    ensure!(
        wanted == [0; WANTED.len()],
        "more games are needed; still wanted, by length: {wanted:?}"
    );
    puzzles.sort_by_key(|puzzle| (puzzle.length, puzzle.setup.stones.len()));
    Ok(puzzles.iter().try_for_each(|puzzle| writeln!(io::stdout(), "{puzzle}"))?)
}

/// The positions that the engine thought won.
fn won_positions(game: &Game) -> Result<Vec<Position>> {
    let rule = Rule::from_name(&game.rule).context("the rule is unknown")?;
    let (mut position, mut won) =
        (Position::empty(Size::default(), rule, Color::Black), Vec::new());
    let moves: Vec<_> = game.moves.split(' ').collect();
    let chances = std::iter::repeat_n(&0, moves.len().saturating_sub(game.chances.len()))
        .chain(&game.chances);
    for (play, &chance) in moves.iter().zip(chances).take(MAX_STONES) {
        won.extend((chance >= 900).then(|| position.clone()));
        position.play(play.parse()?)?;
    }
    Ok(won)
}

/// A position is a puzzle if its first move is no forced block, and its shortest win is known.
fn puzzle(position: &Position) -> Option<Puzzle> {
    let proof =
        Solver::new(Attack::Threats).shortest().solve(position, Limits::NONE.nodes(NODES)).proof();
    let must_block = position.threats(!position.to_move()).iter().any(|threat| threat.is_four);
    let proof = proof.filter(|proof| proof.is_shortest && (!must_block || proof.length == 1))?;
    Some(Puzzle::new(position, proof.length.try_into().ok()?))
}

#[test]
fn every_shipped_puzzle_is_won_in_its_length_and_no_sooner() {
    let shipped: Vec<_> = include_str!("../../../assets/puzzles.txt")
        .lines()
        .map(|it| Puzzle::parse(it).unwrap())
        .collect();
    let ids: std::collections::HashSet<_> = shipped.iter().map(Puzzle::id).collect();
    assert!(ids.len() == shipped.len() && ids.len() >= 200);
    for Puzzle { setup, length } in shipped {
        let solver = Solver::new(Attack::Threats).shortest();
        let proof = solver.solve(&Position::new(&setup).unwrap(), Limits::NONE).proof();
        assert_eq!(proof.map(|proof| proof.length), Some(length.into()), "{setup:?}");
    }
}
