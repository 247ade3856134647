//! All saved scores in memory, ranked in a table for each game and variant.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::collections::HashMap;
use std::fmt;

use anyhow::Result;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::envelope::{FileKind, FormatVersion};
use super::score_format::{self, StoredBook, StoredEntry, StoredTable};
use super::{DecodeError, Mergeable, Prefer, v1};
use crate::catalogue::Catalogue;
use crate::core::{
    Edition, Fields, GameId, Outcome, Ranking, RunResult, Score, Seed, Speed, Summary, TableId,
    Ticks, Variant,
};

/// Tells one run from every other, so that saving it twice lists it once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RunId(pub u64);

/// Three characters, of which any may be blank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Initials(pub [char; 3]);

impl Initials {
    pub const BLANK: char = ' ';
    pub const NONE: Self = Self([Self::BLANK; 3]);
    /// The initials of a player who has never given any.
    pub const DEFAULT: Self = Self(['A'; 3]);

    /// Whether a character is one that a keyboard's key could have given.
    pub fn allows(character: char) -> bool {
        character.is_alphanumeric() && character <= 'þ'
    }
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
    /// Notes such as a daily challenge's medal, and whatever a later version has added.
    pub notes: Fields,
}

impl Entry {
    /// The note on a win whose run goes on, and may end with more points.
    pub const PROVISIONAL: &str = "provisional";

    pub fn is_provisional(&self) -> bool {
        self.notes.number(Self::PROVISIONAL) > 0
    }

    /// Orders two entries: the better first, and among equals the earlier.
    pub fn compare(&self, other: &Self, ranking: Ranking) -> Ordering {
        ranking.compare(&self.result, &other.result).then(self.date.cmp(&other.date))
    }

    /// Whether another entry for the same run takes this one's place.
    fn gives_way_to(&self, other: &Self) -> bool {
        let standing = |entry: &Self| (entry.result.summary.score, !entry.is_provisional());
        self.is_provisional()
            && other.result.summary.outcome == Outcome::Won
            && standing(other) > standing(self)
    }
}

/// One table's scores. Here and in the book, `unknown` is what a later version has added.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    pub id: TableId,
    /// The entries, the best first, and among equals the earliest saved.
    pub entries: Vec<Entry>,
    pub unknown: Fields,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ScoreBook {
    /// The tables, in order of id.
    tables: Vec<Table>,
    /// The initials that were saved last.
    pub last_initials: Option<Initials>,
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

    /// A book of one score, to merge into another.
    pub fn of(id: TableId, entry: Entry) -> Self {
        let table = Table { id, entries: vec![entry], unknown: Fields::default() };
        Self { tables: vec![table], ..Self::default() }
    }

    /// Every table, even of a game that this version lacks.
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

    /// Where a table is, or else where it would go.
    fn index_of(&self, id: &TableId) -> Result<usize, usize> {
        self.tables.binary_search_by(|table| table.id.cmp(id))
    }

    /// A run's entry and its table, if it is listed.
    pub fn find(&self, run: RunId) -> Option<(&Table, &Entry)> {
        #[cfg(test)]
        super::tests::count_a_walk();
        self.entries().find(|(_, entry)| entry.id == run)
    }

    pub fn entries(&self) -> impl Iterator<Item = (&Table, &Entry)> {
        self.tables.iter().flat_map(|table| table.entries.iter().map(move |entry| (table, entry)))
    }

    /// Adds entries to a table like `like`. If its game is unknown here, they go at the foot.
    fn add(&mut self, like: &Table, new: Vec<Entry>, games: Catalogue) {
        let index = self.index_of(&like.id).unwrap_or_else(|index| {
            let (id, unknown) = (like.id.clone(), like.unknown.clone());
            self.tables.insert(index, Table { id, entries: Vec::new(), unknown });
            index
        });
        let entries = &mut self.tables[index].entries;
        entries.extend(new);
        if let Some(game) = games.find(like.id.game.slug()) {
            entries.sort_by(|one, other| one.compare(other, game.results.ranking));
        }
    }
}

impl Mergeable for ScoreBook {
    const KIND: FileKind = score_format::KIND;

    fn decode(bytes: &[u8]) -> Result<Self, DecodeError> {
        let book = match Self::KIND.open(bytes)? {
            (FormatVersion::FIRST, payload) => v1::scores(Self::KIND.decode(payload)?),
            (_, payload) => Self::KIND.decode(payload)?,
        };
        let tables = book.tables.into_iter().map(StoredTable::into_table).collect::<Option<_>>();
        let tables = tables.ok_or_else(|| Self::KIND.malformed())?;
        Ok(Self::new(tables, book.last_initials.map(Initials), book.unknown))
    }

    fn encode(&self) -> Result<Vec<u8>> {
        Self::KIND.seal(&StoredBook {
            last_initials: self.last_initials.map(|initials| initials.0),
            tables: self.tables.iter().map(StoredTable::of).collect(),
            unknown: self.unknown.clone(),
        })
    }

    /// A run is listed once, however often it was resumed and in whichever table it ended.
    fn merge(&mut self, theirs: &Self, prefer: Prefer, games: Catalogue) -> usize {
        let mut new: HashMap<RunId, &Entry> =
            theirs.entries().map(|(_, entry)| (entry.id, entry)).collect();
        for table in &mut self.tables {
            table.entries.retain_mut(|ours| {
                let Some(other) = new.get(&ours.id) else { return true };
                if ours.gives_way_to(other) {
                    return false;
                }
                if prefer == Prefer::Theirs
                    && other.result == ours.result
                    && !other.is_provisional()
                {
                    ours.initials = other.initials;
                }
                new.remove(&ours.id);
                true
            });
        }
        let count = new.len();
        for table in &theirs.tables {
            let entries = table.entries.iter().filter(|entry| new.remove(&entry.id).is_some());
            let entries: Vec<Entry> = entries.cloned().collect();
            if !entries.is_empty() {
                self.add(table, entries, games);
            }
        }
        self.tables.retain(|table| !table.entries.is_empty() || table.unknown != Fields::default());
        self.last_initials = match prefer {
            Prefer::Ours => self.last_initials.or(theirs.last_initials),
            Prefer::Theirs => theirs.last_initials.or(self.last_initials),
        };
        count
    }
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
