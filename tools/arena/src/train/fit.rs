//! `arena fit`

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::adam::Adam;
use super::games::{self, Game};
use super::loss::Loss;
use super::net::Net;
use super::samples::{self, Sample};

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
    /// Go on with a run that was stopped after so many passes, from the weights in OUT
    #[arg(long, value_name = "PASSES", conflicts_with = "from")]
    resume: Option<usize>,
    /// The first step's size. It falls to nothing.
    #[arg(long, default_value_t = 0.004)]
    rate: f32,
    /// How strongly weights are drawn to zero
    #[arg(long, default_value_t = 0.05)]
    decay: f32,
}

fn samples_of(games: &[Game]) -> Result<Vec<Sample>> {
    Ok(games.iter().map(samples::of).collect::<Result<Vec<_>>>()?.into_iter().flatten().collect())
}

impl Args {
    fn check(&self) -> Result<()> {
        ensure!(self.epochs > self.resume.unwrap_or(0), "no pass is left to make");
        ensure!((0.0..=0.1).contains(&self.rate), "the rate must be from 0 to 0.1");
        ensure!((0.0..=1.0).contains(&self.decay), "the decay must be from 0 to 1");
        if self.out.exists() {
            weights(&self.out).context("only weights may be overwritten")?;
        }
        Ok(())
    }

    /// The net to start from. Renju's has two heads, and the others' one.
    fn model(&self, games: &[Game]) -> Result<Net> {
        let renju = games.iter().filter(|game| game.rule == "renju").count();
        ensure!([0, games.len()].contains(&renju), "Renju games cannot be mixed with others");
        let from = self.resume.map(|_| &self.out).or(self.from.as_ref());
        let mut model = from.map_or(Ok(Net::random()), |path| weights(path))?;
        ensure!(
            renju > 0 || !model.has_two_heads(),
            "the weights are Renju's, and the games are not"
        );
        if renju > 0 && !model.has_two_heads() {
            model.add_head();
        }
        Ok(model)
    }

    /// Leaves the old weights or the new ones, whenever it is stopped.
    fn save(&self, model: &Net) -> Result<()> {
        let draft = self.out.with_extension("draft");
        let saved = fs::write(&draft, model.write()).and_then(|()| fs::rename(&draft, &self.out));
        saved.with_context(|| self.out.display().to_string())
    }
}

fn weights(path: &Path) -> Result<Net> {
    let file = fs::read(path).with_context(|| path.display().to_string())?;
    Net::read(&file).with_context(|| format!("{} holds no weights", path.display()))
}

pub fn run(args: &Args) -> Result<()> {
    args.check()?;
    let (mut games, mut random) = (games::read(&args.games)?, fastrand::Rng::with_seed(1));
    ensure!(games.len() >= HELD_BACK_ONE_IN, "at least {HELD_BACK_ONE_IN} games are needed");
    let mut model = args.model(&games)?;
    random.shuffle(&mut games);
    let held_back = samples_of(&games.split_off(games.len() - games.len() / HELD_BACK_ONE_IN))?;
    let (mut adam, mut gradient) = (Adam::new(model.weights.len()), vec![0.0; model.weights.len()]);
    let total = args.epochs * games.len();
    let passed = args.resume.unwrap_or(0);
    let bar = crate::progress_bar(total as u64)?.with_position((passed * games.len()) as u64);

    for epoch in passed + 1..=args.epochs {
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
        args.save(&model)?;
        bar.suspend(|| println!("Pass {epoch}: {seen}. Held back: {unseen}."));
    }
    Ok(())
}
