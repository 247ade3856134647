//! The id of a player's set, which changes when its play does and not when its file is reformatted.
//!
//! Ids name stored score tables, so the bytes that go into them must never change.

const LONGEST_STEM: usize = 16;

/// A set's id, such as `my-set#1c291ca3`.
pub fn id_of(name: &str, fingerprint: &[u8]) -> String {
    format!("{}#{:08x}", slug(name, LONGEST_STEM), crc32fast::hash(fingerprint))
}

/// A name's words in lower case, joined by hyphens and cut to `most` characters.
pub fn slug(name: &str, most: usize) -> String {
    let words = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let joined: String =
        words.collect::<Vec<_>>().join("-").to_lowercase().chars().take(most).collect();
    joined.trim_end_matches('-').into()
}
