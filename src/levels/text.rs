//! Text as people's editors save it.

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};
use unicode_normalization::UnicodeNormalization;

pub const LONGEST_NAME: usize = 60;

/// Reads UTF-8, UTF-16 with a byte-order mark, or else Windows-1252.
pub fn decode(bytes: &[u8]) -> String {
    let guess = if str::from_utf8(bytes).is_ok() { UTF_8 } else { WINDOWS_1252 };
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or((guess, 0));
    encoding.decode_without_bom_handling(&bytes[mark..]).0.into_owned()
}

pub(super) fn with_plain_line_ends(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// What the reader is given: every line ending in `\n`, and no-break spaces made plain.
pub(super) fn plain(text: &str) -> String {
    with_plain_line_ends(text).replace('\u{a0}', " ")
}

/// At most `most` characters, none of them a control character, with accents joined to their letters.
pub(super) fn printable(text: &str, most: usize) -> String {
    let kept: String = text.trim().chars().filter(|c| !c.is_control()).nfc().take(most).collect();
    kept.trim_end().into()
}

/// A name that is fit to show, or `fallback` if nothing is left of it.
pub fn name_or(name: &str, fallback: impl FnOnce() -> String) -> String {
    Some(printable(name, LONGEST_NAME)).filter(|name| !name.is_empty()).unwrap_or_else(fallback)
}
