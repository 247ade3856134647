//! The bytes of `scores.bin` in format 2. These structs are the format, and never change.
//!
//! A later version adds to `notes` and `unknown`, which this one carries through a save.

use std::borrow::Cow;

use anyhow::Result;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::envelope::{FileKind, Version};
use super::{DecodeError, Entry, Initials, RunId, ScoreBook, Table, v1};
use crate::core::{
    Edition, Fields, GameId, Outcome, RunResult, Score, Seed, Speed, Summary, TableId, Ticks,
    Variant,
};

pub const KIND: FileKind =
    FileKind { magic: *b"PXCSCORE", noun: "score file", most_bytes: 96 << 20 };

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
    /// In percent.
    pub speed: u8,
    pub edition: u32,
    /// The best first, so that a table can be shown and kept without knowing how its game ranks.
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

pub fn encode(book: &ScoreBook) -> Result<Vec<u8>> {
    KIND.seal(&StoredBook {
        last_initials: book.last_initials.map(|initials| initials.0),
        tables: book.tables().iter().map(StoredTable::of).collect(),
        unknown: book.unknown.clone(),
    })
}

pub fn decode(bytes: &[u8]) -> Result<ScoreBook, DecodeError> {
    let book = match KIND.open(bytes)? {
        (Version::FIRST, payload) => v1::scores(KIND.decode(payload)?),
        (_, payload) => KIND.decode(payload)?,
    };
    let tables = book.tables.into_iter().map(StoredTable::into_table).collect::<Option<_>>();
    let tables = tables.ok_or_else(|| KIND.nonsense())?;
    Ok(ScoreBook::new(tables, book.last_initials.map(Initials), book.unknown))
}

impl<'a> StoredTable<'a> {
    fn of(table: &'a Table) -> Self {
        Self {
            game: table.id.game.slug().into(),
            words: table.id.variant.words.clone(),
            speed: table.id.variant.speed.0,
            edition: table.id.edition.0,
            entries: table.entries.iter().map(StoredEntry::of).collect(),
            unknown: table.unknown.clone(),
        }
    }

    fn into_table(self) -> Option<Table> {
        let variant = Variant { words: self.words, speed: Speed(self.speed) };
        let id =
            TableId { game: GameId(self.game.into()), variant, edition: Edition(self.edition) };
        let entries =
            self.entries.into_iter().map(StoredEntry::into_entry).collect::<Option<_>>()?;
        Some(Table { id, entries, unknown: self.unknown })
    }
}

impl<'a> StoredEntry<'a> {
    fn of(entry: &'a Entry) -> Self {
        let summary = entry.result.summary;
        Self {
            id: entry.id.0,
            initials: entry.initials.0,
            unix_seconds: entry.date.as_second(),
            seed: entry.seed.0,
            won: summary.outcome == Outcome::Won,
            score: summary.score.0,
            ticks: summary.time.0,
            figures: Cow::Borrowed(&entry.result.figures),
            notes: entry.notes.clone(),
        }
    }

    fn into_entry(self) -> Option<Entry> {
        let outcome = if self.won { Outcome::Won } else { Outcome::Lost };
        let summary = Summary { outcome, score: Score(self.score), time: Ticks(self.ticks) };
        Some(Entry {
            id: RunId(self.id),
            initials: Initials(self.initials),
            date: Timestamp::from_second(self.unix_seconds).ok()?,
            seed: Seed(self.seed),
            result: RunResult { summary, figures: self.figures.into_owned() },
            notes: self.notes,
        })
    }
}
