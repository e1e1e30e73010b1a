//! A club's results as files.

use gobang_record::Record;
use gobang_record::formats::{self, Format};

/// Without it, Excel reads a CSV file in the system's own encoding.
pub const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

const MONTHS: &str = "jan feb mar apr may jun jul aug sep oct nov dec";

/// A name as a cell. An apostrophe goes before one that a spreadsheet would take for a formula, a
/// number, a date or a truth value.
pub fn as_text(name: &str) -> String {
    let lower = name.to_lowercase();
    let is_date = MONTHS.split(' ').any(|month| lower.starts_with(month))
        && lower.ends_with(|letter: char| letter.is_ascii_digit());
    let is_plain = name.is_empty() || name.starts_with(char::is_alphabetic);
    if is_plain && !is_date && lower != "true" && lower != "false" {
        name.into()
    } else {
        format!("'{name}")
    }
}

/// One line of a CSV file. Every cell is quoted, since a spreadsheet may split at semicolons too.
pub fn csv_line(cells: &[String]) -> Vec<u8> {
    let mut writer = csv::WriterBuilder::new()
        .quote_style(csv::QuoteStyle::Always)
        .terminator(csv::Terminator::CRLF)
        .buffer_capacity(256)
        .from_writer(Vec::new());
    writer.write_record(cells).ok().and_then(|()| writer.into_inner().ok()).unwrap_or_default()
}

/// One game of an SGF collection.
pub fn sgf_game(record: &Record) -> Vec<u8> {
    formats::write(record, Format::Sgf).map(|written| written.bytes).unwrap_or_default()
}
