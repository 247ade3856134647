//! Text as people's editors save it.

use unicode_normalization::UnicodeNormalization;
#[cfg(target_family = "wasm")]
use wasm_bindgen::prelude::wasm_bindgen;

pub const LONGEST_NAME: usize = 60;

/// Reads UTF-8, UTF-16 with a byte-order mark, or else Windows-1252.
pub fn decode(bytes: &[u8]) -> String {
    let encoding = match bytes {
        [0xff, 0xfe, ..] => "utf-16le",
        [0xfe, 0xff, ..] => "utf-16be",
        _ if bytes.starts_with("\u{feff}".as_bytes()) || str::from_utf8(bytes).is_ok() => "utf-8",
        _ => "windows-1252",
    };
    #[cfg(target_family = "wasm")]
    return TextDecoder::new(encoding).decode(bytes);
    #[cfg(not(target_family = "wasm"))]
    encoding_rs::Encoding::for_label(encoding.as_bytes())
        .expect("a standard label")
        .decode(bytes)
        .0
        .into()
}

// The browser's own decoder follows the same standard, and spares the site the tables of `encoding_rs`.
#[cfg(target_family = "wasm")]
#[wasm_bindgen]
extern "C" {
    type TextDecoder;
    #[wasm_bindgen(constructor)]
    fn new(label: &str) -> TextDecoder;
    #[wasm_bindgen(method)]
    fn decode(decoder: &TextDecoder, bytes: &[u8]) -> String;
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

#[cfg(test)]
mod tests {
    use encoding_rs::WINDOWS_1252;

    use super::*;

    #[test]
    fn every_byte_of_windows_1252_and_both_orders_of_utf_16_read_as_the_standard_says() {
        let every_byte = Vec::from_iter(0..=u8::MAX);
        assert_eq!(decode(&every_byte), WINDOWS_1252.decode(&every_byte).0);
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            let mut bytes = Vec::from_iter("\u{feff}aé🎡".encode_utf16().flat_map(order));
            assert_eq!(decode(&bytes), "aé🎡");
            bytes.push(0);
            assert_eq!(decode(&bytes), "aé🎡\u{fffd}");
        }
    }
}
