//! Level sets: reading them from text, and the ones that are built in.

mod built_in;
mod error;
mod grid;
mod identity;
mod lbreakout;
mod reader;
#[cfg(test)]
mod tests;
mod text;

use std::ops::RangeInclusive;
use std::sync::Arc;

pub use built_in::{
    ARENAS_ID, brick_tour, carnival, duel_arenas, is_built_in, snake_layouts, snake_tour,
};
pub use error::LevelError;
pub use identity::slug;
pub use text::decode;

use self::error::Fault;
use self::identity::Fingerprint;
use super::bricks::Level;
use super::snake::Maze;

pub const MOST_BYTES: usize = 4 << 20;
pub const MOST_LEVELS: usize = 1000;
const LONGEST_NAME: usize = 60;

#[derive(Clone, Debug, PartialEq)]
pub struct LevelSet<L> {
    /// Names the set's score table. A player's set has its checksum in it, so an edit changes it.
    pub id: String,
    pub name: String,
    /// Never empty.
    pub levels: Vec<L>,
    /// What was skipped or approximated in reading it: one line for each kind, with a count.
    pub warnings: Vec<String>,
    /// How many of the file's levels were left out, as they have nothing to break.
    pub skipped: usize,
}

impl<L: Fingerprint> LevelSet<L> {
    pub fn new(name: String, levels: Vec<L>) -> Self {
        Self { id: identity::id_of(&name, &levels), name, levels, warnings: Vec::new(), skipped: 0 }
    }
}

/// A set for either game, as a file may hold.
#[derive(Clone, Debug, PartialEq)]
pub enum AnySet {
    Bricks(LevelSet<Level>),
    Snake(LevelSet<Maze>),
    /// A sound set of bricks whose every level was skipped, such as LBreakout's network arenas.
    Unplayable {
        warnings: Vec<String>,
        skipped: usize,
    },
}

/// The levels of a set that one run plays.
#[derive(Clone, Debug, PartialEq)]
pub struct Course<L> {
    pub set: Arc<LevelSet<L>>,
    span: RangeInclusive<usize>,
}

impl<L> Course<L> {
    pub fn whole(set: Arc<LevelSet<L>>) -> Self {
        Self { span: 0..=set.levels.len() - 1, set }
    }

    /// Some levels of a set, counted from 0, if the set has them.
    pub fn spanning(set: Arc<LevelSet<L>>, span: RangeInclusive<usize>) -> Option<Self> {
        (!span.is_empty() && *span.end() < set.levels.len()).then_some(Self { set, span })
    }

    /// The rest of the course from a level, counted from 0, if the set has that level.
    pub fn starting_at(self, first: usize) -> Option<Self> {
        self.span.contains(&first).then(|| Self { span: first..=self.last(), ..self })
    }

    /// One level of the course alone, counted from 0, if the course has that level.
    pub fn only(self, index: usize) -> Option<Self> {
        self.span.contains(&index).then(|| Self { span: index..=index, ..self })
    }

    pub fn is_whole(&self) -> bool {
        self.span == (0..=self.set.levels.len() - 1)
    }

    pub fn first(&self) -> usize {
        *self.span.start()
    }

    pub fn last(&self) -> usize {
        *self.span.end()
    }

    pub fn level(&self, index: usize) -> &L {
        &self.set.levels[index]
    }
}

/// Reads a set, in our format or LBreakout's, from the bytes of a file.
pub fn read(bytes: &[u8]) -> Result<AnySet, LevelError> {
    read_named(bytes, "")
}

/// The same, and a set with no name of its own takes `file_stem`.
pub fn read_named(bytes: &[u8], file_stem: &str) -> Result<AnySet, LevelError> {
    if bytes.len() > MOST_BYTES {
        return Err(Fault::at(0, "the file is larger than the limit of 4 MiB").locate(""));
    }
    let source = text::decode_lines(bytes);
    let name = text::name_or(file_stem, || "Untitled".into());
    let set = if lbreakout::is_set(&source) {
        lbreakout::read_set(&source, name)
    } else {
        reader::read_set(&source, name)
    };
    set.map_err(|fault| fault.locate(&source))
}
