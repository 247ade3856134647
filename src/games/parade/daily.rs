//! Parade's daily challenge.

use super::options::{self, SNAKE};
use super::rules::Version;
use crate::catalogue::{DailyChallenge, Target};
use crate::core::Score;
use crate::text::text;

/// The day picks the snake. Every act is in the pool, as it is in any standard setup.
pub const CHALLENGE: DailyChallenge = DailyChallenge {
    setup: |mut setup, chance| {
        let snakes = Version::of(setup.rules_version).snakes;
        setup.options.set(SNAKE, snakes[chance.below(snakes.len() as u32) as usize].breed.stored());
        setup
    },
    describe: |setup, _| {
        let snake = options::snake_name(options::config(setup).snake.breed);
        text!("The {snake}, with every act on offer", snake = snake)
    },
    targets: |_, _| TARGETS.map(|score| Target::Score(Score(score))),
};

const TARGETS: [u64; 3] = [5000, 100_000, 1_050_000];
