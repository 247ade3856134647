//! The bytes of `scores.bin` in format 2. These structs are the format, and never change.
//!
//! A later version adds to `notes` and `unknown`, which this one carries through a save.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::envelope::FileKind;
use crate::core::Fields;
use crate::text::message;

pub const KIND: FileKind = FileKind {
    magic: *b"PXCSCORE",
    noun: message!("kind of file" => "score file"),
    most_bytes: 96 << 20,
};

#[derive(Serialize, Deserialize)]
pub struct StoredBook<'a> {
    pub last_initials: Option<[char; 3]>,
    pub tables: Vec<StoredTable<'a>>,
    pub unknown: Fields,
}

#[derive(Serialize, Deserialize)]
pub struct StoredTable<'a> {
    pub game: String,
    pub words: Vec<String>,
    /// The game speed, in percent.
    pub speed: u8,
    pub edition: u32,
    /// The entries, the best first, so that a table can be kept without knowing how its game ranks.
    pub entries: Vec<StoredEntry<'a>>,
    pub unknown: Fields,
}

#[derive(Serialize, Deserialize)]
pub struct StoredEntry<'a> {
    pub id: u64,
    pub initials: [char; 3],
    pub unix_seconds: i64,
    pub seed: u32,
    pub won: bool,
    pub score: u64,
    pub ticks: u32,
    pub figures: Cow<'a, Fields>,
    pub notes: Fields,
}
