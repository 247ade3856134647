//! Parade's daily challenge.

use super::names::house_name;
use super::options::{self, HOUSE, SNAKE};
use super::rules::Version;
use crate::catalogue::{DailyChallenge, Target};
use crate::core::{RulesVersion, Score};
use crate::text::text;

/// The day picks the snake and the house rule. Every act is in the pool, as it is in any standard setup.
pub const CHALLENGE: DailyChallenge = DailyChallenge {
    setup: |mut setup, chance| {
        let Version { snakes, house_rules, .. } = Version::of(setup.rules_version);
        setup.options.set(SNAKE, snakes[chance.below(snakes.len() as u32) as usize].breed.stored());
        if !house_rules.is_empty() {
            setup.options.set(HOUSE, chance.pick(house_rules).stored());
        }
        setup
    },
    describe: |setup, _| {
        let config = options::config(setup);
        let snake = options::snake_name(config.snake.breed);
        match config.house {
            Some(rule) => {
                text!("The {snake}. House rule: {rule}", snake = snake, rule = house_name(rule))
            }
            None => text!("The {snake}, with every act on offer", snake = snake),
        }
    },
    targets: |setup, _| {
        let targets = if setup.rules_version == RulesVersion(1) { FIRST_TARGETS } else { TARGETS };
        targets.map(|score| Target::Score(Score(score)))
    },
};

const FIRST_TARGETS: [u64; 3] = [5000, 100_000, 1_050_000];
const TARGETS: [u64; 3] = [250_000, 3_000_000, 300_000_000];
