//! The units that a run counts in: hearts, rounds, fruit and multipliers.

use std::fmt;

pub const MOST_HEARTS: u32 = 3;
pub const NIGHTS: u32 = 3;
pub const ROUNDS_IN_A_NIGHT: u32 = 4;

/// A round's number, counted from 0 and on through the encore.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Round(pub u32);

impl Round {
    pub const FIRST: Self = Self(0);
    pub const LAST: Self = Self(NIGHTS * ROUNDS_IN_A_NIGHT - 1);

    /// The round's night, counted from 0.
    pub fn night(self) -> u32 {
        self.0 / ROUNDS_IN_A_NIGHT
    }

    /// Which night's boards, boss and music the round has. The encore goes round them again.
    pub fn theme(self) -> usize {
        (self.night() % NIGHTS) as usize
    }

    /// The round's place in its night, counted from 0.
    pub fn place_in_night(self) -> u32 {
        self.0 % ROUNDS_IN_A_NIGHT
    }

    pub fn is_boss(self) -> bool {
        self.place_in_night() == ROUNDS_IN_A_NIGHT - 1
    }

    pub fn is_encore(self) -> bool {
        self > Self::LAST
    }
}

/// The money that a shop takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fruit(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Multiplier(pub u32);

impl Multiplier {
    pub const NONE: Self = Self(1);
    /// The most that the type holds, which is millions of times what any run reaches.
    pub const UNCAPPED: Self = Self(u32::MAX);
}

impl fmt::Display for Multiplier {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "×{}", self.0)
    }
}
