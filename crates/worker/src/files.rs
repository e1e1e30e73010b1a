//! Other programs' files, in and out.

use gobang_messages::{ReadAs, Report, Words};
use gobang_record::formats::{self, Format, GameSummary, Options};
use gobang_record::packed;
use gobang_rules::{Rule, Size};
use gobang_words::{Describe, phrases};
use web_sys::{TextDecoder, TextDecoderOptions};

phrases! {
    enum Listing;
    Players: "{} – {}", "{} 对 {}";
    Moves: "moves: {}", "{} 手";
}

pub fn read(file: &[u8], read_as: ReadAs) -> (Report, Vec<u8>) {
    if crate::backup::is_backup(file) {
        return (Report { is_backup: true, ..Report::default() }, Vec::new());
    }
    let mut options = Options::default();
    options.rule = read_as.rule.and_then(|index| Rule::ALL.get(usize::from(index)).copied());
    options.size = read_as.size.and_then(Size::new);
    options.game = read_as.game.unwrap_or(0) as usize;
    options.gb18030 = Some(gb18030);
    match formats::read(file, &options) {
        Ok(reading) => {
            let games = reading.games.iter().map(listing).collect();
            (Report { games, ..warned(&reading.warnings) }, packed::write(&reading.record))
        }
        Err(error) => refused(&error),
    }
}

pub fn write(record: &[u8], extension: &str) -> Option<(Report, Vec<u8>)> {
    Some(match formats::write(&packed::read(record)?, Format::from_extension(extension)?) {
        Ok(written) => (warned(&written.warnings), written.bytes),
        Err(error) => refused(&error),
    })
}

fn warned(warnings: &[impl Describe]) -> Report {
    Report { warnings: warnings.iter().map(Words::of).collect(), ..Report::default() }
}

fn refused(error: &impl Describe) -> (Report, Vec<u8>) {
    (Report { refusal: Some(Words::of(error)), ..Report::default() }, Vec::new())
}

fn listing(game: &GameSummary) -> Words {
    Words::new(|language| {
        let named = !game.black.is_empty() || !game.white.is_empty();
        let players = named.then(|| Listing::Players.with(language, &[&game.black, &game.white]));
        let title = Some(game.title.clone()).filter(|title| !title.is_empty());
        let moves = Listing::Moves.with(language, &[&game.moves]);
        [players, title, Some(moves)].into_iter().flatten().collect::<Vec<_>>().join(" · ")
    })
}

/// The browser has the tables, so the worker need not.
fn gb18030(bytes: &[u8]) -> Option<String> {
    let strict = TextDecoderOptions::new();
    strict.set_fatal(true);
    TextDecoder::new_with_label_and_options("gb18030", &strict)
        .ok()?
        .decode_with_u8_array(bytes)
        .ok()
}
