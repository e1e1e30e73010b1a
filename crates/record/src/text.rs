//! Bytes to text, in the encodings that editors save.

use std::borrow::Cow;

/// Decodes UTF-8 or UTF-16, with or without a byte order mark. `None` if it is neither.
/// A file that stops in the middle of a character loses that character.
pub(crate) fn decode(bytes: &[u8]) -> Option<Cow<'_, str>> {
    match bytes {
        [0xEF, 0xBB, 0xBF, rest @ ..] => utf8(rest),
        [0xFF, 0xFE, rest @ ..] => Some(utf16(rest, u16::from_le_bytes)),
        [0xFE, 0xFF, rest @ ..] => Some(utf16(rest, u16::from_be_bytes)),
        // Every format starts in ASCII, so without a mark the zeros tell the byte order.
        [1..=127, 0, 1..=127, 0, ..] => Some(utf16(bytes, u16::from_le_bytes)),
        [0, 1..=127, 0, 1..=127, ..] => Some(utf16(bytes, u16::from_be_bytes)),
        _ => utf8(bytes),
    }
}

fn utf8(bytes: &[u8]) -> Option<Cow<'_, str>> {
    match str::from_utf8(bytes) {
        Ok(text) => Some(text.into()),
        Err(error) if error.error_len().is_none() => utf8(&bytes[..error.valid_up_to()]),
        Err(_) => None,
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Cow<'static, str> {
    let units = bytes.as_chunks().0.iter().copied().map(unit);
    char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}
