//! Which score table a result belongs in.

use std::fmt;

use super::{GameId, Speed};

/// What sets one table of a game apart. It prints as `hard+wrap`, `daily` or `normal+75%`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Variant {
    /// A word for the set and for each option that matters, or the one word of a daily challenge.
    pub words: Vec<String>,
    pub speed: Speed,
}

impl Variant {
    pub const DAILY: &str = "daily";

    pub fn of(word: &str) -> Self {
        Self { words: vec![word.into()], speed: Speed::FULL }
    }

    pub fn is_daily(&self) -> bool {
        self.words == [Self::DAILY]
    }

    pub fn joined_by(&self, separator: &str) -> String {
        let words = self.words.join(separator);
        match self.speed {
            Speed::FULL => words,
            Speed(percent) => format!("{words}{separator}{percent}%"),
        }
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.joined_by("+"))
    }
}

/// A table's edition. It rises when new rules or levels make the results no longer compare.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Edition(pub u32);

impl Edition {
    pub const FIRST: Self = Self(1);
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct TableId {
    pub game: GameId,
    pub variant: Variant,
    pub edition: Edition,
}
