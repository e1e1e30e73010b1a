//! Text in other programs' files. What a file declares is often wrong, so its bytes decide.

use std::borrow::Cow;

use super::Options;
use crate::text;

/// A whole file as text, and whether its encoding had to be guessed.
pub(super) fn file<'a>(bytes: &'a [u8], options: &Options) -> (Cow<'a, str>, bool) {
    if let Some(text) = text::decode(bytes) {
        return (text, false);
    }
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let (mut text, is_guess) = legacy(bytes, options);
    if text.starts_with('\u{feff}') {
        text.remove(0);
    }
    (text.into(), is_guess)
}

/// A string inside a binary file, and whether its encoding had to be guessed.
pub(super) fn string<'a>(bytes: &'a [u8], options: &Options) -> (Cow<'a, str>, bool) {
    str::from_utf8(bytes).map(|text| (text.into(), false)).unwrap_or_else(|_| {
        let (text, is_guess) = legacy(bytes, options);
        (text.into(), is_guess)
    })
}

/// GB18030, or failing that UTF-8 with each stray byte taken as Latin-1.
fn legacy(bytes: &[u8], options: &Options) -> (String, bool) {
    if let Some(text) = looks_chinese(bytes).then(|| gb18030(bytes, options)).flatten() {
        return (text, false);
    }
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text += chunk.valid();
        text.extend(chunk.invalid().iter().copied().map(char::from));
    }
    (text, true)
}

/// Latin-1 `é]` is valid GB18030 too, and would swallow the bracket that ends an SGF value. Chinese
/// has high bytes side by side, or four-byte characters, or says what it is.
fn looks_chinese(bytes: &[u8]) -> bool {
    bytes.windows(4).any(|window| {
        matches!(window, [0x81..=0xFF, b'0'..=b'9', 0x81..=0xFF, b'0'..=b'9'])
            || window.eq_ignore_ascii_case(b"A[GB")
    }) || bytes.windows(2).any(|pair| matches!(pair, [0x80..=0xFF, 0x80..=0xFF]))
}

fn gb18030(bytes: &[u8], options: &Options) -> Option<String> {
    #[cfg(not(target_arch = "wasm32"))]
    if options.gb18030.is_none() {
        let text = encoding_rs::GB18030.decode_without_bom_handling_and_without_replacement(bytes);
        return text.map(Cow::into_owned);
    }
    options.gb18030?(bytes)
}

/// Whether this is a picture, an archive or the like. A large one holds `(;B[` somewhere by chance.
pub(super) fn is_binary(text: &str) -> bool {
    text.chars().take(1000).any(|c| c.is_ascii_control() && !is_blank(c))
}

/// The lines that are not blank, trimmed and numbered from 1. They may end in LF, CRLF or CR.
pub(super) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = (1..).zip(text.lines().flat_map(|line| line.split('\r')));
    lines.map(|(number, line)| (number, line.trim_matches(is_blank))).filter(|l| !l.1.is_empty())
}

/// White space, and the invisible characters that come along with copied text.
pub(super) fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{1a}')
}
