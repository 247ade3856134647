//! The numbers that shape a run: its rounds and their sums, the difficulties, and the snakes.

use std::fmt;

use super::Act;
use crate::core::{Score, Ticks};

pub const MOST_HEARTS: u32 = 3;
pub const NIGHTS: u32 = 3;
const ROUNDS_IN_A_NIGHT: u32 = 4;

/// A boss asks for its sum once for each of its hearts.
const TARGETS: [u64; 12] =
    [600, 1800, 3500, 1700, 13_000, 23_000, 35_000, 20_000, 80_000, 115_000, 155_000, 90_000];
/// Each night of the encore asks for so many times the last one's sums.
const ENCORE_GROWTH: u64 = 4;
const PERCENT_OF_TARGETS: [u64; 6] = [100, 150, 210, 290, 400, 750];

const TIME_LIMIT: Ticks = Ticks::seconds(60);
const BOSS_TIME_LIMIT: Ticks = Ticks::seconds(90);

/// Counted from 0, and on through the encore.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Round(pub u32);

impl Round {
    pub const FIRST: Self = Self(0);
    pub const LAST: Self = Self(NIGHTS * ROUNDS_IN_A_NIGHT - 1);

    /// Counted from 0.
    pub fn night(self) -> u32 {
        self.0 / ROUNDS_IN_A_NIGHT
    }

    /// Which night's boards, boss and music it has. The encore goes round them again.
    pub fn theme(self) -> usize {
        (self.night() % NIGHTS) as usize
    }

    /// Counted from 0.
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

/// Money between rounds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fruit(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Multiplier(pub u32);

impl Multiplier {
    pub const NONE: Self = Self(1);
    pub const HIGHEST: Self = Self(99);

    pub fn raised(self, by: u32) -> Self {
        Self(self.0 + by).min(Self::HIGHEST)
    }
}

impl fmt::Display for Multiplier {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "×{}", self.0)
    }
}

/// Each asks for higher sums, and keeps the hardships of those below it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Difficulty(pub usize);

impl Difficulty {
    pub const DEARER_HEARTS: Self = Self(2);
    pub const STRAY_FIRE: Self = Self(3);
    pub const QUICKER_SNAKE: Self = Self(4);
    pub const DEADLY_BUMPS: Self = Self(5);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Breed {
    Garter,
    Python,
    Viper,
    Mamba,
}

/// How a snake begins.
pub struct Start {
    pub length: u32,
    pub balls: u32,
    pub step: Ticks,
    pub acts: &'static [Act],
}

impl Breed {
    pub const ALL: [Self; 4] = [Self::Garter, Self::Python, Self::Viper, Self::Mamba];

    pub fn start(self) -> Start {
        let usual = Start { length: 8, balls: 2, step: Ticks(36), acts: &[] };
        match self {
            Self::Garter => usual,
            Self::Python => Start { length: 16, step: Ticks(42), acts: &[Act::Glutton], ..usual },
            Self::Viper => Start { length: 7, balls: 3, step: Ticks(30), acts: &[Act::Dragon] },
            Self::Mamba => {
                Start { balls: 1, acts: &[Act::SnakeCharmer, Act::TrapezeArtist], ..usual }
            }
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct RunConfig {
    pub difficulty: Difficulty,
    pub breed: Breed,
}

impl RunConfig {
    pub fn target(self, round: Round) -> Score {
        let like = round.night().min(NIGHTS - 1) * ROUNDS_IN_A_NIGHT + round.place_in_night();
        let growth = ENCORE_GROWTH.saturating_pow(round.night().saturating_sub(NIGHTS - 1));
        let target = TARGETS[like as usize] * PERCENT_OF_TARGETS[self.difficulty.0] / 100;
        Score(target.next_multiple_of(10).saturating_mul(growth))
    }

    pub fn time_limit(self, round: Round) -> Ticks {
        if round.is_boss() { BOSS_TIME_LIMIT } else { TIME_LIMIT }
    }

    pub fn step(self) -> Ticks {
        let step = self.breed.start().step;
        if self.difficulty >= Difficulty::QUICKER_SNAKE { step - Ticks(4) } else { step }
    }
}
