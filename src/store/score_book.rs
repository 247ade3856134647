//! All saved scores in memory, ranked in a table for each game and variant.

use std::fmt;

use jiff::Timestamp;

use crate::games::{GameId, Seed, Summary};

/// Tells one run from every other, so that saving it twice lists it once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RunId(pub u64);

/// Three characters, of which any may be blank.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Initials(pub [char; 3]);

impl Initials {
    pub const BLANK: char = ' ';
    pub const NONE: Self = Self([Self::BLANK; 3]);
}

impl fmt::Display for Initials {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letters = String::from_iter(self.0);
        formatter.pad(if *self == Self::NONE { "---" } else { letters.trim() })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub id: RunId,
    pub initials: Initials,
    pub date: Timestamp,
    pub seed: Seed,
    pub summary: Summary,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct TableId {
    pub game: GameId,
    pub variant: String,
}

impl TableId {
    pub fn is_daily(&self) -> bool {
        self.variant.split('+').next() == Some(super::Origin::DAILY_TABLE)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    pub id: TableId,
    /// The best first, and among equals the earliest saved.
    pub entries: Vec<Entry>,
}

impl Table {
    /// Where a run would stand, counted from 0.
    pub fn place_for(&self, summary: &Summary) -> usize {
        self.entries.partition_point(|entry| entry.summary.rank(summary, self.id.game).is_le())
    }

    pub fn place_of(&self, run: RunId) -> Option<usize> {
        self.entries.iter().position(|entry| entry.id == run)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ScoreBook {
    /// In order of id.
    tables: Vec<Table>,
    /// The initials that were saved last.
    last_initials: Option<Initials>,
}

impl ScoreBook {
    pub(super) fn new(mut tables: Vec<Table>, last_initials: Option<Initials>) -> Self {
        tables.sort_by(|one, other| one.id.cmp(&other.id));
        for Table { id, entries } in &mut tables {
            entries.sort_by(|one, other| one.summary.rank(&other.summary, id.game));
        }
        Self { tables, last_initials }
    }

    pub fn tables(&self) -> &[Table] {
        &self.tables
    }

    pub fn table(&self, id: &TableId) -> Option<&Table> {
        self.tables.iter().find(|table| table.id == *id)
    }

    pub fn last_initials(&self) -> Option<Initials> {
        self.last_initials
    }

    /// The best runs of a game across its tables.
    pub fn top(&self, game: GameId, count: usize) -> Vec<&Entry> {
        let tables = self.tables.iter().filter(|table| table.id.game == game);
        let mut top: Vec<_> = tables.flat_map(|table| table.entries.iter().take(count)).collect();
        top.sort_by(|a, b| a.summary.rank(&b.summary, game).then(a.date.cmp(&b.date)));
        top.truncate(count);
        top
    }

    /// Where a run is listed, if it is.
    pub fn find(&self, run: RunId) -> Option<(&Table, usize)> {
        self.tables.iter().find_map(|table| Some((table, table.place_of(run)?)))
    }

    /// A run is listed once, however often it was resumed and in whichever table it ended.
    pub(super) fn add(&mut self, id: &TableId, entry: Entry) {
        if self.find(entry.id).is_some() {
            return;
        }
        let index =
            self.tables.binary_search_by(|table| table.id.cmp(id)).unwrap_or_else(|index| {
                self.tables.insert(index, Table { id: id.clone(), entries: Vec::new() });
                index
            });
        let table = &mut self.tables[index];
        table.entries.insert(table.place_for(&entry.summary), entry);
        self.last_initials = Some(entry.initials);
    }
}
