//! `arena fit`

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use super::adam::Adam;
use super::net::Net;
use super::samples::{self, Sample};
use super::self_play::{self, Game};

const BATCH: usize = 512;
/// So many games are turned into samples, and shuffled, at a time.
const GAMES_AT_ONCE: usize = 4000;
/// One game in so many is held back, to measure the fit by.
const HELD_BACK_ONE_IN: usize = 40;

#[derive(clap::Args)]
pub struct Args {
    /// Files from self-play
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// Where the weights go, after each pass
    #[arg(long)]
    out: PathBuf,
    /// Weights to start from [default: random]
    #[arg(long)]
    from: Option<PathBuf>,
    /// Passes over the games
    #[arg(long, default_value_t = 6)]
    epochs: usize,
    /// The first step's size. It falls to nothing.
    #[arg(long, default_value_t = 0.004)]
    rate: f32,
    /// How strongly weights are drawn to zero
    #[arg(long, default_value_t = 0.05)]
    decay: f32,
}

/// Sums of cross-entropy.
#[derive(Default)]
pub struct Loss {
    value: f64,
    values: u32,
    policy: f64,
    moves: u32,
}

/// The loss's slope at a position's estimated log-odds.
pub fn value_slope(odds: f32, sample: &Sample, loss: &mut Loss) -> f32 {
    let chance = (1.0 / (1.0 + (-odds).exp())).clamp(1e-6, 1.0 - 1e-6);
    loss.value -=
        f64::from(sample.chance * chance.ln() + (1.0 - sample.chance) * (1.0 - chance).ln());
    loss.values += 1;
    chance - sample.chance
}

/// Turns each square's promise into the loss's slope there.
pub fn policy_slopes(promises: &mut [f32], sample: &Sample, loss: &mut Loss) {
    let Some(best) = sample.best else { return promises.fill(0.0) };
    let played = promises[best];
    for (promise, square) in promises.iter_mut().zip(&sample.squares) {
        *promise =
            if square.is_candidate { (*promise - played).clamp(-30.0, 30.0).exp() } else { 0.0 };
    }
    let total: f32 = promises.iter().sum();
    promises.iter_mut().for_each(|promise| *promise /= total);
    promises[best] -= 1.0;
    loss.policy += f64::from(total.ln());
    loss.moves += 1;
}

impl std::fmt::Display for Loss {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let (value, policy) =
            (self.value / f64::from(self.values), self.policy / f64::from(self.moves));
        write!(f, "value {value:.4}, moves {policy:.4}, over {} positions", self.values)
    }
}

fn samples_of(games: &[Game]) -> Result<Vec<Sample>> {
    Ok(games.iter().map(samples::of).collect::<Result<Vec<_>>>()?.into_iter().flatten().collect())
}

pub fn run(args: &Args) -> Result<()> {
    let (mut games, mut random) = (self_play::read(&args.games)?, fastrand::Rng::with_seed(1));
    ensure!(games.len() >= HELD_BACK_ONE_IN, "at least {HELD_BACK_ONE_IN} games are needed");
    random.shuffle(&mut games);
    let held_back = samples_of(&games.split_off(games.len() - games.len() / HELD_BACK_ONE_IN))?;
    let mut model = match &args.from {
        Some(path) => Net::read(&fs::read(path)?).context("the file holds no weights")?,
        None => Net::random(),
    };
    model.set_heads(1 + usize::from(games.iter().any(|game| game.rule == "renju")));
    let (mut adam, mut gradient) = (Adam::new(model.weights.len()), vec![0.0; model.weights.len()]);
    let total = args.epochs * games.len();
    let bar = crate::progress_bar(total as u64)?;

    for epoch in 1..=args.epochs {
        let (mut seen, mut unseen) = (Loss::default(), Loss::default());
        random.shuffle(&mut games);
        for games in games.chunks(GAMES_AT_ONCE) {
            let mut samples = samples_of(games)?;
            random.shuffle(&mut samples);
            for (index, batch) in samples.chunks(BATCH).enumerate() {
                let done = bar.position() as usize + index * BATCH * games.len() / samples.len();
                model.learn(batch, &mut gradient, &mut seen);
                let rate = args.rate * (1.0 - done as f32 / total as f32);
                adam.step(&mut model.weights, &mut gradient, rate, args.decay);
                model.clip();
            }
            bar.inc(games.len() as u64);
        }
        model.learn(&held_back, &mut gradient.clone(), &mut unseen);
        bar.suspend(|| println!("Pass {epoch}: {seen}. Held back: {unseen}."));
        fs::write(&args.out, model.write())?;
    }
    Ok(())
}
