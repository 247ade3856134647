//! All saved scores in memory, ranked in a table for each game and variant.

use std::collections::HashSet;
use std::fmt;

use jiff::Timestamp;

use crate::core::{Fields, GameId, Ranking, RunResult, Seed, TableId};

/// Tells one run from every other, so that saving it twice lists it once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RunId(pub u64);

/// How each game ranks, if this version has it.
pub type RankingOf<'a> = &'a dyn Fn(&GameId) -> Option<Ranking>;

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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub id: RunId,
    pub initials: Initials,
    pub date: Timestamp,
    pub seed: Seed,
    pub result: RunResult,
    /// Such as a daily challenge's medal, and whatever a later version has added.
    pub notes: Fields,
}

/// In a table and in the book, `unknown` is what a later version has added.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    pub id: TableId,
    /// The best first, and among equals the earliest saved.
    pub entries: Vec<Entry>,
    pub unknown: Fields,
}

impl Table {
    /// Where a run would stand, counted from 0.
    pub fn place_for(&self, result: &RunResult, ranking: Ranking) -> usize {
        self.entries.partition_point(|entry| ranking.compare(&entry.result, result).is_le())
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
    pub(super) unknown: Fields,
}

impl ScoreBook {
    pub(super) fn new(
        mut tables: Vec<Table>,
        last_initials: Option<Initials>,
        unknown: Fields,
    ) -> Self {
        tables.sort_by(|one, other| one.id.cmp(&other.id));
        Self { tables, last_initials, unknown }
    }

    /// Those of games that this version lacks too.
    pub fn tables(&self) -> &[Table] {
        &self.tables
    }

    pub fn tables_of(&self, game: &GameId) -> &[Table] {
        #[cfg(test)]
        super::tests::count_a_walk();
        let from = self.tables.partition_point(|table| table.id.game < *game);
        &self.tables[from..self.tables.partition_point(|table| table.id.game <= *game)]
    }

    pub fn table(&self, id: &TableId) -> Option<&Table> {
        self.index_of(id).ok().map(|index| &self.tables[index])
    }

    /// Or where it would go.
    fn index_of(&self, id: &TableId) -> Result<usize, usize> {
        self.tables.binary_search_by(|table| table.id.cmp(id))
    }

    pub fn last_initials(&self) -> Option<Initials> {
        self.last_initials
    }

    /// Where a run is listed, if it is.
    pub fn find(&self, run: RunId) -> Option<(&Table, usize)> {
        #[cfg(test)]
        super::tests::count_a_walk();
        self.tables.iter().find_map(|table| Some((table, table.place_of(run)?)))
    }

    /// Puts other initials on a run that is listed.
    pub(super) fn sign(&mut self, run: RunId, initials: Initials) {
        let mut entries = self.tables.iter_mut().flat_map(|table| &mut table.entries);
        if let Some(entry) = entries.find(|entry| entry.id == run) {
            (entry.initials, self.last_initials) = (initials, Some(initials));
        }
    }

    /// A run is listed once, however often it was resumed and in whichever table it ended.
    pub(super) fn add(&mut self, id: &TableId, entry: Entry, ranking: Ranking) {
        if self.find(entry.id).is_some() {
            return;
        }
        self.last_initials = Some(entry.initials);
        let table = self.table_or_new(id, Fields::default);
        table.entries.insert(table.place_for(&entry.result, ranking), entry);
    }

    /// Adds the runs of another book that this one lacks, and counts them.
    ///
    /// Those of a game whose ranking is not known go at the foot of their table.
    pub(super) fn merge(&mut self, other: &Self, ranking_of: RankingOf) -> usize {
        let entries = self.tables.iter().flat_map(|table| &table.entries);
        let mut listed: HashSet<RunId> = entries.map(|entry| entry.id).collect();
        let before = listed.len();
        for theirs in &other.tables {
            let new = theirs.entries.iter().filter(|entry| listed.insert(entry.id));
            let new: Vec<Entry> = new.cloned().collect();
            if !new.is_empty() {
                let entries = &mut self.table_or_new(&theirs.id, || theirs.unknown.clone()).entries;
                entries.extend(new);
                if let Some(ranking) = ranking_of(&theirs.id.game) {
                    entries.sort_by(|one, other| {
                        ranking.compare(&one.result, &other.result).then(one.date.cmp(&other.date))
                    });
                }
            }
        }
        self.last_initials = self.last_initials.or(other.last_initials);
        listed.len() - before
    }

    fn table_or_new(&mut self, id: &TableId, unknown: impl FnOnce() -> Fields) -> &mut Table {
        let index = self.index_of(id).unwrap_or_else(|index| {
            let table = Table { id: id.clone(), entries: Vec::new(), unknown: unknown() };
            self.tables.insert(index, table);
            index
        });
        &mut self.tables[index]
    }
}
