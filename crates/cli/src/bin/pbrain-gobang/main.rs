//! `pbrain-gobang`: the engine behind the Gomocup protocol. `docs/gomocup.md` lists the commands.

mod brain;
mod command;
mod terms;

use std::io::{self, BufRead, Read, Write};
use std::time::{SystemTime, UNIX_EPOCH};

use brain::Brain;
use clap::Parser;
use command::{Command, Failure};
use gobang_engine::Level;

/// The rest of a longer line is dropped.
const MAX_LINE_BYTES: u64 = 4096;

/// Plays five in a row by the Gomocup protocol, on standard input and output.
#[derive(Parser)]
#[command(name = "pbrain-gobang", version)]
struct Options {
    /// How well to play, from 1 to 6
    #[arg(long, value_name = "N", default_value = "6", value_parser = level)]
    level: Level,
    /// Look at no more than so many positions for a move
    #[arg(long, value_name = "N")]
    nodes: Option<u64>,
    /// Repeat the same choices in every run, where the level or --nodes ends the search
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

fn level(text: &str) -> Result<Level, &'static str> {
    text.parse().ok().and_then(Level::from_number).ok_or("a level is a number from 1 to 6")
}

fn main() {
    let options = Options::parse();
    let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
    let seed = options.seed.unwrap_or(now.as_nanos() as u64);
    let mut brain = Brain::new(options.level, options.nodes.unwrap_or(u64::MAX), seed);
    let mut input = io::stdin().lock();
    let mut lines = std::iter::from_fn(|| read_line(&mut input)).filter(|line| !line.is_empty());

    while let Some(command) = Command::read(&mut lines) {
        let reply = match command.and_then(|command| brain.obey(command)) {
            Ok(None) => continue,
            Ok(Some(reply)) => reply,
            Err(Failure::Unknown) => "UNKNOWN this command is not supported".into(),
            Err(Failure::Error(cause)) => format!("ERROR {cause}"),
        };
        if writeln!(io::stdout(), "{reply}").is_err() {
            return;
        }
    }
}

fn read_line(input: &mut impl BufRead) -> Option<String> {
    let mut line = Vec::new();
    input.take(MAX_LINE_BYTES).read_until(b'\n', &mut line).ok().filter(|&count| count > 0)?;
    if !line.ends_with(b"\n") {
        input.skip_until(b'\n').ok()?;
    }
    Some(String::from_utf8_lossy(&line).trim().to_ascii_lowercase())
}
