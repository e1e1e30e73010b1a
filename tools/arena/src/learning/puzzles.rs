//! `arena puzzles`: takes puzzles from games between the weaker levels, and adds them to a folder.
//! A run that is stopped goes on from what is there.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use gobang_coach::Puzzle;
use gobang_coach::collection::{INDEX, Index, Listed, PART, Theme, place};
use gobang_coach::progress::Strength;
use gobang_rules::{Color, Move, Position, Rule, Size};

use super::mining::{NODES, attack, defence};
use super::players::{Player, play};

/// How many puzzles are wanted of each theme.
const WANTED: [usize; Theme::ALL.len()] = [100, 220, 260, 300, 320, 400, 500, 160, 160];
/// No more than this part of a theme lies in one band of 100 rating points.
const BAND_SHARE: usize = 3;
/// At least a third of a theme has no more stones than this.
const FEW_STONES: usize = 20;

#[derive(clap::Args)]
pub struct Args {
    /// The folder of the index and the parts
    folder: PathBuf,
    /// The seed of the first game
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Stop after so many games
    #[arg(long, default_value_t = 100_000)]
    games: u64,
    /// Take no position with more stones
    #[arg(long, default_value_t = 44)]
    stones: usize,
}

type Entry = (Puzzle, Listed);

pub fn run(args: &Args) -> Result<()> {
    let mut all = read(&args.folder)?;
    let mut shapes: HashSet<_> = all.iter().map(|(puzzle, _)| shape(puzzle)).collect();
    let bar = crate::progress_bar(WANTED.iter().sum::<usize>() as u64)?;
    for seed in args.seed..args.seed + args.games {
        let lacks = |theme: Theme| {
            all.iter().filter(|it| it.1.theme == theme).count() < WANTED[theme as usize]
        };
        let lacking: Vec<_> =
            Theme::ALL.into_iter().map(|it| it.0).filter(|&it| lacks(it)).collect();
        if lacking.is_empty() {
            break;
        }
        let is_renju = |theme: &Theme| matches!(theme, Theme::Fouls | Theme::Trap);
        let needs_renju =
            lacking.iter().all(is_renju) || seed % 2 == 0 && lacking.iter().any(is_renju);
        let rule = if needs_renju { Rule::Renju } else { Rule::Freestyle };
        let find = |position: &Position| {
            let defence = || {
                (!needs_renju && lacking.contains(&Theme::Defence)).then(|| defence(position))?
            };
            let entry = attack(position, NODES).or_else(defence)?;
            let is_wanted = is_renju(&entry.1.theme) == needs_renju && has_room(&all, &entry);
            (is_wanted && !shapes.contains(&shape(&entry.0))).then_some(entry)
        };
        // One from a game, so that no two are alike.
        if let Some(entry) = game(rule, seed, args.stones).iter().find_map(find) {
            shapes.insert(shape(&entry.0));
            all.push(entry);
            bar.set_position(all.len() as u64);
            write(&args.folder, &all)?;
        }
    }
    Ok(())
}

/// The positions of a game from a few stones at random, by players of some strength or other.
fn game(rule: Rule, seed: u64, most_stones: usize) -> Vec<Position> {
    let random = &mut fastrand::Rng::with_seed(seed);
    let mut start = Position::empty(Size::default(), rule, Color::Black);
    for _ in 0..random.u8(1..=4) {
        let point = start.size().center().offset(random.i8(-2..=2), random.i8(-2..=2));
        point.inspect(|&point| _ = start.play(Move::Place(point)));
    }
    // With five stones, only a side that has had a free move can have a win.
    (most_stones == 5 && start.stones().count() % 2 == 1).then(|| start.play(Move::Pass));
    let players = [(); 2].map(|()| Player::Partner(Strength(random.u8(5..=28))));
    let is_fit =
        |it: &Position| it.outcome().is_none() && (5..=most_stones).contains(&it.stones().count());
    play(start, players, seed).into_iter().filter(is_fit).collect()
}

fn has_room(all: &[Entry], (puzzle, listed): &Entry) -> bool {
    let (wanted, own) =
        (WANTED[listed.theme as usize], all.iter().filter(|it| it.1.theme == listed.theme));
    let in_band = own.clone().filter(|it| it.1.rating / 100 == listed.rating / 100).count();
    let crowded = own.clone().filter(|it| it.0.setup.stones.len() > FEW_STONES).count();
    let is_simple = matches!(listed.theme, Theme::Five | Theme::Two);
    own.count() < wanted
        && (is_simple || in_band * BAND_SHARE < wanted)
        && (puzzle.setup.stones.len() <= FEW_STONES || 3 * crowded < 2 * wanted)
}

/// The same for a position wherever it lies, and however it is turned or mirrored.
fn shape(puzzle: &Puzzle) -> Vec<(i8, i8, bool)> {
    let turned = |way: u8| {
        let flip = |bit: u8, at: u8| if way & bit == 0 { at as i8 } else { -(at as i8) };
        let stones = puzzle.setup.stones.iter().map(|&(point, color)| {
            let (x, y, is_movers) =
                (flip(1, point.column()), flip(2, point.row()), color == puzzle.setup.first);
            if way & 4 == 0 { (x, y, is_movers) } else { (y, x, is_movers) }
        });
        let mut stones: Vec<_> = stones.collect();
        stones.sort_unstable();
        let (left, bottom, _) = stones.first().copied().unwrap_or_default();
        stones
            .into_iter()
            .map(|(x, y, is_movers)| (x - left, y - bottom, is_movers))
            .collect::<Vec<_>>()
    };
    (0..8).map(turned).min().unwrap_or_default()
}

/// Puzzles that the index lacks are listed in it.
fn read(folder: &Path) -> Result<Vec<Entry>> {
    let index = Index::parse(&fs::read_to_string(folder.join(INDEX)).unwrap_or_default())
        .unwrap_or_default();
    let parts = (1..)
        .step_by(PART)
        .map_while(|number| fs::read_to_string(folder.join(place(number).0)).ok());
    let entry = |line: &str| {
        let puzzle = Puzzle::parse(line)?;
        match index.find(puzzle.id()) {
            Some((_, listed)) => Some((puzzle, listed)),
            None => attack(&Position::new(&puzzle.setup).ok()?, u64::MAX),
        }
    };
    parts
        .collect::<String>()
        .lines()
        .map(|line| entry(line).with_context(|| format!("no puzzle: {line}")))
        .collect()
}

fn write(folder: &Path, all: &[Entry]) -> Result<()> {
    let (name, line) = place(all.len());
    fs::write(
        folder.join(name),
        all[all.len() - line - 1..].iter().map(|it| format!("{}\n", it.0)).collect::<String>(),
    )?;
    Ok(fs::write(
        folder.join(INDEX),
        all.iter().map(|it| format!("{}\n", it.1)).collect::<String>(),
    )?)
}

#[cfg(test)]
mod tests {
    use gobang_engine::{Attack, Limits, Solver};

    use super::super::mining::only_defence;
    use super::*;

    fn shipped() -> Vec<Entry> {
        read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../assets/puzzles")).unwrap()
    }

    #[test]
    fn the_index_lists_each_shipped_puzzle_in_its_place_and_no_two_are_alike() {
        let (all, index) = (
            shipped(),
            Index::parse(include_str!("../../../../assets/puzzles/index.txt")).unwrap(),
        );
        assert!(index.all().map(|it| it.1.id).eq(all.iter().map(|it| it.0.id())));
        assert_eq!(all.iter().map(|it| it.1.id).collect::<HashSet<_>>().len(), all.len());
        assert!(all.iter().map(|it| shape(&it.0)).collect::<HashSet<_>>().len() >= 2000);
        assert_eq!(all.iter().map(|it| it.0.setup.stones.len()).min(), Some(5));
    }

    #[test]
    fn every_shipped_attack_is_won_in_its_length_and_no_sooner() {
        for (Puzzle { setup, length }, _) in shipped().into_iter().filter(|it| it.0.length > 0) {
            let solver = Solver::new(Attack::Threats).shortest();
            let proof = solver.solve(&Position::new(&setup).unwrap(), Limits::NONE).proof();
            assert_eq!(proof.map(|proof| proof.length), Some(length.into()), "{setup:?}");
        }
    }

    #[test]
    fn every_shipped_defence_has_one_move_that_holds() {
        for (puzzle, _) in shipped().into_iter().filter(|it| it.0.length == 0) {
            let position = Position::new(&puzzle.setup).unwrap();
            assert!(only_defence(&position, gobang_thinker::PATIENT_NODES).is_some(), "{puzzle}");
        }
    }
}
