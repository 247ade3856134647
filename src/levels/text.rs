//! Text as people's editors save it.

use unicode_normalization::UnicodeNormalization;

pub const LONGEST_NAME: usize = 60;

/// What Windows-1252 has from byte 128 on, where it differs from Latin-1.
const WINDOWS_EXTRAS: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

/// Reads UTF-8, UTF-16 with a byte-order mark, or else Windows-1252.
///
/// `encoding_rs` does the same, but brings the tables of every encoding: a sixth of the site.
pub fn decode(bytes: &[u8]) -> String {
    let in_windows = |&byte: &u8| {
        let extra =
            byte.checked_sub(128).and_then(|place| WINDOWS_EXTRAS.chars().nth(place.into()));
        extra.unwrap_or(byte.into())
    };
    match bytes {
        [0xef, 0xbb, 0xbf, rest @ ..] => String::from_utf8_lossy(rest).into_owned(),
        [0xff, 0xfe, rest @ ..] => from_utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => from_utf16(rest, u16::from_be_bytes),
        _ => str::from_utf8(bytes)
            .map_or_else(|_| bytes.iter().map(in_windows).collect(), Into::into),
    }
}

fn from_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let (pairs, odd) = bytes.as_chunks();
    let text = String::from_utf16_lossy(&Vec::from_iter(pairs.iter().copied().map(unit)));
    text + if odd.is_empty() { "" } else { "\u{fffd}" }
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
