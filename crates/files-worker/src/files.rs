//! Other programs' files, in and out.

use gobang_files_worker::{ReadAs, Report};
use gobang_i18n::{Key, Text};
use gobang_record::formats::{self, Format, GameSummary, Options, Warning};
use gobang_record::packed;
use gobang_rules::{Color, Rule, Size};

/// The games of a longer file are found through the library.
const MAX_LISTED: usize = 5000;

pub fn options(read_as: ReadAs) -> Options {
    let mut options = Options::default();
    options.rule = read_as.rule.and_then(|index| Rule::ALL.get(usize::from(index)).copied());
    options.size = read_as.size.and_then(Size::new);
    options.game = read_as.game.unwrap_or(0) as usize;
    options.exchange_signs = read_as.exchange_signs;
    options
}

pub fn read(file: &[u8], read_as: ReadAs) -> (Report, Vec<u8>) {
    match formats::read(file, &options(read_as)) {
        Ok(reading) => {
            let games = reading.games.iter().take(MAX_LISTED).map(listing).collect();
            let is_diagram = reading.format == Format::Diagram;
            (
                Report {
                    games,
                    game_count: reading.games.len(),
                    is_diagram,
                    ..warned(&reading.warnings)
                },
                packed::write(&reading.record),
            )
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

fn warned(warnings: &[Warning]) -> Report {
    Report { warnings: warnings.iter().map(Text::from).collect(), ..Report::default() }
}

fn refused(error: impl Into<Text>) -> (Report, Vec<u8>) {
    (Report { refusal: Some(error.into()), ..Report::default() }, Vec::new())
}

fn listing(GameSummary { black, white, title, moves, .. }: &GameSummary) -> Text {
    let name =
        |name: &str, color: Color| if name.is_empty() { color.into() } else { Text::from(name) };
    let players = Key::HistoryPlayers
        .with("black", name(black, Color::Black))
        .with("white", name(white, Color::White));
    let moves = Key::HistoryFileMoves.with("count", *moves);
    Text::list([players, title.as_str().into(), moves])
}
