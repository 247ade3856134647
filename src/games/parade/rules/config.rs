//! What a run is played with: its rules, its difficulty and its snake.

use super::units::{NIGHTS, ROUNDS_IN_A_NIGHT, Round};
use super::versions::{DifficultySpec, SnakeSpec, Version};
use crate::core::{Score, Ticks};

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
