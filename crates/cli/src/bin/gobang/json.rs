//! Output for programs: a line of JSON for each file.

use std::io::{self, Write};

use gobang_i18n::{Catalogue, Language, Text};
use serde::Serialize;

use crate::console::is_unsafe;
use crate::input::Failure;

#[derive(Serialize)]
struct Unread<'a> {
    file: &'a str,
    error: String,
}

/// Messages for programs are the same in every locale.
pub fn english(text: impl Into<Text>) -> String {
    thread_local! {
        static ENGLISH: Catalogue = Catalogue::built_in(Language::English);
    }
    ENGLISH.with(|english| english.say(&text.into()))
}

pub fn write_failure(out: &mut impl Write, file: &str, failure: &Failure) -> io::Result<()> {
    write(out, &Unread { file, error: english(failure) })
}

/// JSON itself escapes only some of the characters that a terminal obeys.
pub fn write(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    let mut line = String::new();
    for c in serde_json::to_string(value)?.chars() {
        if is_unsafe(c) {
            line += &format!("\\u{:04x}", u32::from(c));
        } else {
            line.push(c);
        }
    }
    writeln!(out, "{line}")
}
