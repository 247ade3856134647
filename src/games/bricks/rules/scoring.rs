//! The rewards for skill: the combo, and the bonus at the end of a level.

use crate::core::{Score, Ticks};

pub const HITS_FOR_A_STEP: u32 = 8;
/// Each second by which a level beats this time earns points.
pub const TIME_ALLOWED: Ticks = Ticks::seconds(120);
const POINTS_FOR_A_SECOND: u64 = 20;
const POINTS_FOR_A_LIFE: u64 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Multiplier(pub u32);

impl Multiplier {
    pub const PLAIN: Self = Self(1);
    pub const HIGHEST: Self = Self(8);
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Combo {
    pub(super) hits: u32,
    /// The hits in the whole level. A ball notes them as it leaves, to know if it comes back empty.
    pub(super) all_hits: u32,
}

impl Combo {
    pub fn hits(self) -> u32 {
        self.hits
    }

    pub fn multiplier(self) -> Multiplier {
        Multiplier(1 + self.hits / HITS_FOR_A_STEP).min(Multiplier::HIGHEST)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LevelBonus {
    pub time: Ticks,
    pub lives: u32,
}

impl LevelBonus {
    pub fn for_time(self) -> Score {
        Score(u64::from((TIME_ALLOWED - self.time).seconds_left()) * POINTS_FOR_A_SECOND)
    }

    pub fn for_lives(self) -> Score {
        Score(u64::from(self.lives) * POINTS_FOR_A_LIFE)
    }
}
