//! A code as text: `PXC`, a version, a letter for its kind, and then bytes in letters and digits.
//!
//! Chats and addresses give a meaning to every other character, so a reader passes over them.

use crate::store::DecodeError;
use crate::text::{plural, text};

const MARK: &str = "PXC";
const VERSION: char = '1';
const DIGITS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
/// Eight bytes take this many digits. The first eight are a checksum and the count of the rest.
const GROUP: usize = 11;
/// The words before a code may hold its mark by chance, but not often.
const MOST_TRIES: usize = 8;

pub fn write(kind: char, bytes: &[u8]) -> String {
    let prefix = format!("{MARK}{VERSION}{kind}");
    let mut padded = [&[0; 4], &(bytes.len() as u32).to_le_bytes(), bytes].concat();
    padded.resize(padded.len().next_multiple_of(8), 0);
    let checksum = checksum(&prefix, &padded[4..]);
    padded[..4].copy_from_slice(&checksum);
    let digits = padded.as_chunks().0.iter().flat_map(|&group| {
        let number = u64::from_le_bytes(group);
        (0..GROUP as u32).map(move |place| DIGITS[(number / 62_u64.pow(place) % 62) as usize])
    });
    prefix.chars().chain(digits.map(char::from)).collect()
}

/// The first characters of whatever begins as a code does.
pub fn beginning_of_code(text: &str, most: usize) -> Option<String> {
    starts(&letters_and_digits(text)).next().map(|code| code.chars().take(most).collect())
}

/// Whether a code begins somewhere in some text, with nothing between its first characters.
pub fn holds_code(text: &str) -> bool {
    starts(text).next().is_some()
}

/// The kind and the bytes of the first sound code in some text. `None` if it has no code at all.
pub fn read(text: &str) -> Option<Result<(char, Vec<u8>), DecodeError>> {
    let text = letters_and_digits(text);
    starts(&text).take(MOST_TRIES).map(read_from_start).reduce(|first, next| match first {
        Err(error) => next.or(Err(error)),
        sound => sound,
    })
}

fn letters_and_digits(text: &str) -> String {
    // An address spells a space as %20.
    let mut pieces = text.split('%');
    let first = pieces.next();
    let unescaped = pieces.map(|piece| match piece.as_bytes() {
        [high, low, ..] if high.is_ascii_hexdigit() && low.is_ascii_hexdigit() => &piece[2..],
        _ => piece,
    });
    let characters = first.into_iter().chain(unescaped).flat_map(str::chars);
    characters.filter(char::is_ascii_alphanumeric).collect()
}

fn starts(text: &str) -> impl Iterator<Item = &str> {
    let marked = text.match_indices(MARK).map(|(at, _)| &text[at..]);
    marked.filter(|rest| rest[MARK.len()..].starts_with(|it: char| it.is_ascii_digit()))
}

/// Reads the code that some text begins with. Whatever follows the code is passed over.
fn read_from_start(text: &str) -> Result<(char, Vec<u8>), DecodeError> {
    let damaged = DecodeError::Damaged;
    let altered = || damaged(text!("it has been altered: its checksum is wrong"));
    let version = char::from(text.as_bytes()[MARK.len()]);
    if version > VERSION {
        // The checksum covers the version, so it tells a mistyped one from a newer one.
        let as_this_version = format!("{MARK}{VERSION}{}", &text[MARK.len() + 1..]);
        return Err(match read_from_start(&as_this_version) {
            Ok(_) => altered(),
            Err(_) => DecodeError::Newer(format!("code {version}")),
        });
    }
    let (prefix, digits) = text.split_at(text.len().min(MARK.len() + 2));
    let mut groups = digits.as_bytes().as_chunks().0.iter().map(group_of);
    let head =
        groups.next().ok_or_else(|| damaged(text!("it is cut short")))?.ok_or_else(altered)?;
    let length = (u64::from_le_bytes(head) >> 32) as usize;
    let wanted = length.div_ceil(8);
    if groups.len() < wanted {
        // The length that it claims may be the very thing that is altered, so it is not quoted.
        return Err(damaged(plural!(
            "it is cut short or altered: it ends after {count} character",
            "it is cut short or altered: it ends after {count} characters",
            count = text.len()
        )));
    }
    let groups: Option<Vec<[u8; 8]>> =
        [Some(head)].into_iter().chain(groups.take(wanted)).collect();
    let padded = groups.ok_or_else(altered)?.into_flattened();
    if padded[..4] != checksum(prefix, &padded[4..]) {
        return Err(altered());
    }
    Ok((char::from(prefix.as_bytes()[MARK.len() + 1]), padded[8..][..length].into()))
}

fn group_of(digits: &[u8; GROUP]) -> Option<[u8; 8]> {
    let add = |number: u64, digit: &u8| {
        number.checked_mul(62)?.checked_add(DIGITS.binary_search(digit).ok()? as u64)
    };
    digits.iter().rev().try_fold(0, add).map(u64::to_le_bytes)
}

fn checksum(prefix: &str, bytes: &[u8]) -> [u8; 4] {
    crc32fast::hash(&[prefix.as_bytes(), bytes].concat()).to_le_bytes()
}
