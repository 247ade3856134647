//! Parade's daily challenge.

use super::options::{self, SNAKE, SNAKES};
use crate::catalogue::{DailyChallenge, Target};
use crate::core::Score;

/// The day picks the snake. Every act is in the pool, as it is in any standard setup.
pub const CHALLENGE: DailyChallenge = DailyChallenge {
    setup: |mut setup, chance| {
        setup.options.set(SNAKE, SNAKES[chance.below(SNAKES.len() as u32) as usize].name);
        setup
    },
    describe: |setup, _| {
        let snake = SNAKES[options::config(&setup.options).breed as usize].label;
        format!("The {snake}, with every act on offer")
    },
    targets: |_, _| TARGETS.map(|score| Target::Score(Score(score))),
};

const TARGETS: [u64; 3] = [5000, 100_000, 1_050_000];
