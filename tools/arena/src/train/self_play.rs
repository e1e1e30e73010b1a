//! `arena self-play`

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, bail};
use gobang_engine::{Engine, Limits};
use gobang_i18n::spaced;
use gobang_rules::{Move, Point, Rule};

use super::games::Game;
use crate::lines;
use crate::openings::Opening;

/// A game this long is drawn.
const MAX_MOVES: usize = 130;
/// An opening is played if its chances are no further from even.
const TOLERANCE: f32 = 0.35;
/// One move in so many is a random one near the last, so that mistakes are seen too.
const STRAY_ONE_IN: u32 = 30;

#[derive(clap::Args)]
pub struct Args {
    /// The file of games. A run that was stopped goes on where the file ends.
    file: PathBuf,
    /// How many games the file is to hold
    #[arg(long)]
    games: u64,
    #[arg(long, default_value = "freestyle", value_parser = crate::parse_rule)]
    rule: Rule,
    /// The search for each move
    #[arg(long, default_value_t = 2000)]
    nodes: u64,
    /// Files with different seeds hold different games
    #[arg(long)]
    seed: u32,
}

pub fn run(args: &Args) -> Result<()> {
    let (mut file, so_far) = lines::reopen(&args.file, Game::parse)?;
    let name = args.file.display();
    if let Some(other) =
        so_far.iter().find(|it| it.rule != args.rule.name() || it.seed != args.seed)
    {
        bail!("{name} holds {} games of seed {}: choose another file", other.rule, other.seed);
    }
    let done = so_far.len() as u64;
    if done >= args.games {
        eprintln!("{name} holds {done} games already");
    }
    let bar = crate::progress_bar(args.games)?.with_position(done);
    let mut engine = Engine::new(1 << 20);
    for number in bar.wrap_iter(done..args.games) {
        let seed = u64::from(args.seed) << 32 | number;
        engine.reset(seed);
        let game = play(args, &mut engine, &mut fastrand::Rng::with_seed(seed))?;
        file.write_all((serde_json::to_string(&game)? + "\n").as_bytes())?;
    }
    Ok(())
}

fn play(args: &Args, engine: &mut Engine, random: &mut fastrand::Rng) -> Result<Game> {
    let mut best = |game: &Opening, nodes| {
        let analysis = engine.analyze(&game.position, 1, Limits::NONE.nodes(nodes), &mut |_| {});
        analysis.variations.first().map(|best| (best.moves[0], best.score.chance()))
    };
    let mut game = Opening::random(args.rule, random);
    while best(&game, args.nodes / 8).is_none_or(|(_, chance)| (chance - 0.5).abs() > TOLERANCE) {
        game = Opening::random(args.rule, random);
    }
    let mut chances = Vec::new();
    while game.moves.len() < MAX_MOVES {
        let (point, chance) = match stray_move(&game, random) {
            Some(point) => (point, -1),
            None => match best(&game, args.nodes) {
                Some((point, chance)) => (point, (1000.0 * chance).round() as i16),
                None => break,
            },
        };
        game.position.play(Move::Place(point))?;
        game.moves.push(point);
        chances.push(chance);
    }
    Ok(Game { rule: args.rule.name().into(), seed: args.seed, moves: spaced(&game.moves), chances })
}

fn stray_move(game: &Opening, random: &mut fastrand::Rng) -> Option<Point> {
    let point = game.moves.last()?.offset(random.i8(-2..=2), random.i8(-2..=2))?;
    let is_legal =
        game.position.check(Move::Place(point)).is_ok() && game.position.fault(point).is_none();
    (is_legal && random.u32(..STRAY_ONE_IN) == 0).then_some(point)
}
