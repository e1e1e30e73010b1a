//! Files with a record on each line.

use std::fs::{self, File};
use std::path::Path;

use anyhow::{Context, Result};

pub fn read<T>(path: &Path, parse: fn(&str) -> Result<T>) -> Result<Vec<T>> {
    parse_all(path, &text(path)?, parse)
}

/// Opens a file to add to, or makes it, and reads what it holds. A last line that was cut off is
/// dropped, once the lines before it have shown that this is the right kind of file.
pub fn reopen<T>(path: &Path, parse: fn(&str) -> Result<T>) -> Result<(File, Vec<T>)> {
    let file = File::options().create(true).append(true).open(path);
    let (file, text) = (file.with_context(|| path.display().to_string())?, text(path)?);
    let whole = text.rfind('\n').map_or(text.len(), |end| end + 1);
    let records = parse_all(path, &text[..whole], parse)?;
    file.set_len(whole as u64)?;
    Ok((file, records))
}

fn text(path: &Path) -> Result<String> {
    fs::read_to_string(path).with_context(|| path.display().to_string())
}

fn parse_all<T>(path: &Path, text: &str, parse: fn(&str) -> Result<T>) -> Result<Vec<T>> {
    let parse =
        |(number, line)| parse(line).with_context(|| format!("{}, line {number}", path.display()));
    (1..).zip(text.lines()).map(parse).collect()
}
