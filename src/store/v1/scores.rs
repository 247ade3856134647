//! `scores.bin` in format 1. Its tables are in order, the best first.

use serde::Deserialize;

use super::{Figures, words};
use crate::store::score_format::{StoredBook, StoredEntry, StoredTable};

#[derive(Deserialize)]
pub struct Book {
    last_initials: Option<[char; 3]>,
    tables: Vec<Table>,
}

#[derive(Deserialize)]
struct Table {
    game: String,
    variant: String,
    entries: Vec<Entry>,
}

#[derive(Deserialize)]
struct Entry {
    id: u64,
    initials: [char; 3],
    unix_seconds: i64,
    seed: u32,
    won: bool,
    score: u32,
    ticks: u32,
    figures: Figures,
}

pub fn scores(book: Book) -> StoredBook<'static> {
    let tables = book.tables.into_iter().map(table).collect();
    StoredBook { last_initials: book.last_initials, tables, unknown: Default::default() }
}

fn table(Table { game, variant, entries }: Table) -> StoredTable<'static> {
    let slowed = |(ending, speed)| Some((variant.strip_suffix(ending)?, speed));
    let (variant, speed) =
        [("+50%", 50), ("+75%", 75)].into_iter().find_map(slowed).unwrap_or((&variant, 100));
    let entries = entries.into_iter().map(entry).collect();
    StoredTable {
        game,
        words: words(variant),
        speed,
        edition: 1,
        entries,
        unknown: Default::default(),
    }
}

fn entry(old: Entry) -> StoredEntry<'static> {
    StoredEntry {
        id: old.id,
        initials: old.initials,
        unix_seconds: old.unix_seconds,
        seed: old.seed,
        won: old.won,
        score: old.score.into(),
        ticks: old.ticks,
        figures: std::borrow::Cow::Owned(old.figures.by_name()),
        notes: Default::default(),
    }
}
