//! What a run is played with: its rules, its difficulty, its snake, and perhaps a challenge.

use super::HouseRule;
use super::units::{NIGHTS, ROUNDS_IN_A_NIGHT, Round};
use super::versions::{ChallengeSpec, DifficultySpec, SnakeSpec, Version};
use crate::core::{Score, Ticks};

/// What is settled before a run begins.
#[derive(Clone, Copy, Debug)]
pub struct RunConfig {
    pub version: &'static Version,
    pub difficulty: &'static DifficultySpec,
    pub snake: &'static SnakeSpec,
    /// A house rule for every round.
    pub house: Option<HouseRule>,
    pub challenge: Option<&'static ChallengeSpec>,
}

impl RunConfig {
    /// A whole run at the first difficulty, with the first snake.
    pub const fn standard(version: &'static Version) -> Self {
        let (difficulty, snake) = (&version.difficulties[0], &version.snakes[0]);
        Self { version, difficulty, snake, house: None, challenge: None }
    }

    pub fn in_challenge(self, challenge: &'static ChallengeSpec) -> Self {
        Self { house: Some(challenge.house), challenge: Some(challenge), ..self }
    }

    pub fn first_round(self) -> Round {
        self.challenge.map_or(Round::FIRST, |it| Round(it.night * ROUNDS_IN_A_NIGHT))
    }

    /// The round that wins the run. A challenge is one night long.
    pub fn last_round(self) -> Round {
        self.challenge.map_or(Round::LAST, |it| Round((it.night + 1) * ROUNDS_IN_A_NIGHT - 1))
    }

    /// The applause that a round needs. The encore repeats the last night's targets, ever higher.
    pub fn target(self, round: Round) -> Score {
        let place = round.night().min(NIGHTS - 1) * ROUNDS_IN_A_NIGHT + round.place_in_night();
        let encores = round.night().saturating_sub(NIGHTS - 1);
        let growth = self.version.encore_growth.saturating_pow(encores);
        let percent = match round.night() {
            0 => self.difficulty.target_percent,
            _ => self.difficulty.later_target_percent,
        };
        let target = self.version.targets[place as usize] * percent / 100;
        let target = target * self.challenge.map_or(100, |it| it.target_percent) / 100;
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
