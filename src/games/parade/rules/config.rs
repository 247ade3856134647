//! What a run is played with, and the units that it counts in: rounds, fruit and multipliers.

use std::fmt;

use super::versions::{DifficultySpec, SnakeSpec, Version};
use crate::core::{Score, Ticks};

pub const MOST_HEARTS: u32 = 3;
pub const NIGHTS: u32 = 3;
const ROUNDS_IN_A_NIGHT: u32 = 4;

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
}

impl fmt::Display for Multiplier {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "×{}", self.0)
    }
}

/// A snake's id.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Breed {
    Garter,
    Python,
    Viper,
    Mamba,
}

impl Breed {
    /// The id as the option `snake` holds it in recordings and tables, so it never changes.
    pub const fn stored(self) -> &'static str {
        ["garter", "python", "viper", "mamba"][self as usize]
    }
}

/// What is settled before a run begins.
#[derive(Clone, Copy, Debug)]
pub struct RunConfig {
    pub version: &'static Version,
    pub difficulty: &'static DifficultySpec,
    pub snake: &'static SnakeSpec,
}

impl RunConfig {
    /// The applause that a round needs. The encore repeats the last night's targets, ever higher.
    pub fn target(self, round: Round) -> Score {
        let place = round.night().min(NIGHTS - 1) * ROUNDS_IN_A_NIGHT + round.place_in_night();
        let encores = round.night().saturating_sub(NIGHTS - 1);
        let growth = self.version.encore_growth.saturating_pow(encores);
        let target = self.version.targets[place as usize] * self.difficulty.target_percent / 100;
        Score(target.next_multiple_of(10).saturating_mul(growth))
    }

    pub fn time_limit(self, round: Round) -> Ticks {
        if round.is_boss() { self.version.boss_time_limit } else { self.version.time_limit }
    }

    /// The time from one of the snake's steps to the next.
    pub fn step(self) -> Ticks {
        self.snake.step - self.difficulty.step_saved
    }
}
