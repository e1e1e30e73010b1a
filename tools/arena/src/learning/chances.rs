//! `arena chances`: whether the review's graph foretells how games between fallible players end.

use std::collections::BTreeMap;

use anyhow::Result;
use gobang_coach::progress::Strength;
use gobang_engine::{Attack, Engine, Limits, Solver};
use gobang_rules::Position;
use gobang_thinker::between_people;

use super::players::{Player, mean, play, score};

#[derive(clap::Args)]
pub struct Args {
    /// Games of the partner against itself
    #[arg(long, default_value_t = 300)]
    games: u64,
    /// Its strength in them
    #[arg(long, default_value_t = 12)]
    strength: u8,
}

pub fn run(args: &Args) -> Result<()> {
    let (mut engine, mut bands) = (Engine::new(1 << 20), BTreeMap::<u8, Vec<u8>>::new());
    let limits = Limits::NONE.nodes(12_000);
    for seed in 0..args.games {
        let game = play(Position::default(), [Player::Partner(Strength(args.strength)); 2], seed);
        // Every third position, so that both sides have their turn.
        for position in game.iter().skip(seed as usize % 3).step_by(3) {
            let Some(best) = engine.analyze(position, 1, limits, &mut |_| {}).variations.pop()
            else {
                continue;
            };
            let win = Solver::new(Attack::Threats).shortest().solve(position, limits).proof();
            let chance = between_people(best.score, win.map(|proof| proof.length));
            bands.entry((10.0 * chance) as u8).or_default().push(score(&game, position.to_move()));
        }
    }
    for (band, scores) in bands {
        println!(
            "{}-{}%: scored {:.0}% from {} positions",
            10 * band,
            10 * band + 9,
            100.0 * mean(&scores),
            scores.len()
        );
    }
    Ok(())
}
