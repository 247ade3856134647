//! What clearing a level of a Tour earns.

use std::fmt;

use super::{Score, Ticks};

/// A checksum of how a level plays, so that a changed level is another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LevelId(pub u32);

impl fmt::Display for LevelId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:08x}", self.0)
    }
}

/// A medal for one level. Each is stored as the bit of its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medal {
    Cleared = 0,
    NoLifeLost = 1,
    UnderPar = 2,
}

impl Medal {
    pub const ALL: [Self; 3] = [Self::Cleared, Self::NoLifeLost, Self::UnderPar];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Medals(pub u32);

impl Medals {
    pub fn of(is_earned: impl Fn(Medal) -> bool) -> Self {
        Self(Medal::ALL.into_iter().filter(|&it| is_earned(it)).map(|it| 1 << it as u32).sum())
    }

    pub fn has(self, medal: Medal) -> bool {
        self.0 & 1 << medal as u32 != 0
    }

    pub fn count(self) -> usize {
        Medal::ALL.into_iter().filter(|&medal| self.has(medal)).count()
    }
}

/// The best that has been done on a level. The score and the time are those of the level alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LevelRecord {
    pub medals: Medals,
    pub score: Score,
    pub time: Ticks,
}
