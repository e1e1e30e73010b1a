//! `arena solve`: the solver's benchmark.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use gobang_engine::{Attack, Limits, Solution, Solver};
use gobang_rules::{Color, Position, Rule, Setup};
use serde::Deserialize;

#[derive(clap::Args)]
pub struct Args {
    /// Lines of JSON with rule, black, white, to_move, and a kind: vcf, no-vcf or vct
    positions: PathBuf,
    /// The time for each
    #[arg(long, value_name = "MS", default_value_t = 2000)]
    time: u64,
}

#[derive(Deserialize)]
struct Case {
    rule: String,
    black: String,
    white: String,
    to_move: String,
    kind: String,
}

impl Case {
    fn position(&self) -> Result<Position> {
        let mut setup = Setup::default();
        setup.rule = Rule::from_name(&self.rule).context("the rule is unknown")?;
        setup.first = Color::from_name(&self.to_move).context("the colour is unknown")?;
        for (list, color) in [&self.black, &self.white].into_iter().zip(Color::ALL) {
            for point in list.split_whitespace() {
                setup.stones.push((point.parse()?, color));
            }
        }
        Ok(Position::new(&setup)?)
    }
}

pub fn run(args: &Args) -> Result<()> {
    let mut kinds: BTreeMap<String, Vec<(Duration, bool)>> = BTreeMap::new();
    for line in fs::read_to_string(&args.positions)?.lines() {
        let case: Case = serde_json::from_str(line)?;
        let (position, start) = (case.position()?, Instant::now());
        let clock = || start.elapsed();
        let solver = Solver::new(if case.kind == "vct" { Attack::Threats } else { Attack::Fours });
        let is_right = match solver
            .solve(&position, Limits::NONE.time(Duration::from_millis(args.time), &clock))
        {
            Solution::Win(_) => case.kind != "no-vcf",
            Solution::None => case.kind == "no-vcf",
            Solution::Unknown => false,
        };
        kinds.entry(case.kind).or_default().push((start.elapsed(), is_right));
    }
    for (kind, results) in kinds {
        let right = results.iter().filter(|(_, is_right)| *is_right).count();
        let times = || results.iter().map(|&(time, _)| time);
        let (total, longest) = (times().sum::<Duration>(), times().max().unwrap_or_default());
        println!(
            "{kind}: {right} of {} right, in {total:.1?}; the longest took {longest:.1?}",
            results.len()
        );
    }
    Ok(())
}
