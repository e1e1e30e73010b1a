//! `gobang review`

use std::io::{self, Write};
use std::path::PathBuf;

use gobang_coach::question::{Findings, Game, Kind, Moment};
use gobang_engine::Engine;
use gobang_i18n::Text;
use gobang_record::Record;
use serde::Serialize;

use crate::console::{Console, printable};
use crate::input::ReadAs;
use crate::json;

#[derive(clap::Args)]
pub struct Args {
    /// Print one line of JSON for each file
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    read_as: ReadAs,
    /// A game in any format that Gobang reads, or - for standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
}

#[derive(Serialize)]
struct Answer<'a> {
    file: &'a str,
    marks: Vec<Mark>,
}

#[derive(Serialize)]
struct Mark {
    r#move: u16,
    kind: &'static str,
}

pub fn run(args: &Args, console: &mut Console) -> io::Result<()> {
    let (out, engine) = (&mut io::stdout().lock(), &mut Engine::new(gobang_thinker::TABLE_BYTES));
    for path in &args.files {
        let file = &*path.to_string_lossy();
        let Some(record) = args.read_as.read_or_report(path, args.json, console, out)? else {
            continue;
        };
        let Findings { summary, moments, .. } = review(engine, &record);
        if args.json {
            let mistakes = moments.iter().filter(|it| it.kind != Kind::Good);
            let marks =
                mistakes.map(|it| Mark { r#move: it.number, kind: it.kind.names().0 }).collect();
            json::write(out, &Answer { file, marks })?;
            continue;
        }
        writeln!(out, "{}: {}", printable(file), console.catalogue.say(&summary))?;
        for Moment { is_key, story, answer, .. } in moments {
            let words = console.catalogue.say(&Text::sentences([story, answer]));
            writeln!(out, "{} {words}", if is_key { '*' } else { ' ' })?;
        }
    }
    out.flush()
}

fn review(engine: &mut Engine, record: &Record) -> Findings {
    let game = Game::new(record, &record.moves_to(record.head()));
    let winner = record.ending_at(record.head()).and_then(|ending| ending.winner());
    gobang_thinker::review(engine, &game, winner, None, &mut |_| {}).unwrap_or_default()
}
