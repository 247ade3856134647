//! Snake's daily challenge.

use super::rules::WRAP;
use crate::catalogue::{DailyChallenge, Target};
use crate::core::{Chance, Options, Score, Setup};

pub const CHALLENGE: DailyChallenge = DailyChallenge {
    setup,
    describe: |setup, _| {
        let edges = if setup.options.is_on(WRAP) { "wrapping edges" } else { "solid edges" };
        format!("{} layout, {edges}, one life", setup.course().first_level().name)
    },
    targets: |setup, _| targets(setup),
};

/// For each layout, without and with wrapping: what the fallible pilot scores one time in ten.
const GOLD: [[u64; 2]; 7] =
    [[180, 190], [145, 165], [135, 150], [130, 140], [130, 145], [125, 150], [90, 135]];

/// Any layout, with or without wrapping.
fn setup(mut setup: Setup, chance: &mut Chance) -> Setup {
    let layout = chance.below(setup.course().set.levels.len() as u32);
    setup.course = setup.course.and_then(|course| course.starting_at(layout as usize));
    if chance.below(2) == 0 {
        setup.options.set(WRAP, Options::ON);
    }
    setup
}

fn targets(setup: &Setup) -> [Target; 3] {
    let layout = GOLD.get(setup.course().first()).unwrap_or(&GOLD[0]);
    let gold = layout[usize::from(setup.options.is_on(WRAP))];
    [gold / 8, gold * 2 / 5, gold].map(|score| Target::Score(Score(score / 5 * 5)))
}
