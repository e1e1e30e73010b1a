//! Messages for the person at the terminal, and the exit status.

use std::env;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use gobang_i18n::{Catalogue, Language, Text};

pub struct Console {
    pub catalogue: Catalogue,
    has_failed: bool,
}

impl Console {
    /// Speaks the language of the locale.
    pub fn new() -> Self {
        let locale = ["LC_ALL", "LC_MESSAGES", "LANG"]
            .into_iter()
            .find_map(|name| env::var(name).ok().filter(|value| !value.is_empty()));
        let language = locale.and_then(|tag| Language::from_tag(&tag)).unwrap_or_default();
        Self { catalogue: Catalogue::built_in(language), has_failed: false }
    }

    /// Says something about a file, on standard error.
    pub fn note(&self, file: &Path, note: impl Into<Text>) {
        let line = format!("gobang: {}: {}", file.display(), self.catalogue.say(&note.into()));
        // If standard error is closed, there is nowhere left to say so.
        _ = writeln!(io::stderr(), "{}", printable(&line));
    }

    /// Says why a file could not be done, and makes the exit status 1.
    pub fn fail(&mut self, file: &Path, cause: impl Into<Text>) {
        self.note(file, cause);
        self.has_failed = true;
    }

    pub fn status(&self) -> ExitCode {
        ExitCode::from(u8::from(self.has_failed))
    }
}

/// Whether a character can move the cursor, start an escape sequence or turn a line around.
pub fn is_unsafe(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// A line that may hold a file's own text, made safe for a terminal.
pub fn printable(line: &str) -> String {
    line.replace(['\n', '\t'], " ").replace(is_unsafe, "")
}
