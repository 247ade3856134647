//! Snake's daily challenge.

use super::rules::WRAP;
use crate::catalogue::{DailyChallenge, Target};
use crate::core::{Chance, Options, Score, Setup};
use crate::kit::snakes::rules::{TWIST, Twist, Twists};
use crate::kit::snakes::view::twists;
use crate::text::{Text, text};

pub const CHALLENGE: DailyChallenge = DailyChallenge {
    setup,
    describe: |setup, _| {
        let layout = Text::of_level(&setup.course().first_level().name);
        let twists = Text::joined(setup.options.list(TWIST).map(twists::term), " + ");
        if setup.options.is_on(WRAP) {
            text!("{layout} layout, wrapping, {twists}", layout = layout, twists = twists)
        } else {
            text!("{layout} layout, solid edges, {twists}", layout = layout, twists = twists)
        }
    },
    targets: |setup, _| targets(setup),
};

/// For each layout, without and with wrapping: what the fallible pilot scores one time in ten.
const GOLD: [[u64; 2]; 7] =
    [[180, 190], [145, 165], [135, 150], [130, 140], [130, 145], [125, 150], [90, 135]];
/// The twists that a day draws from, each with the percentage of [`GOLD`] that is scored under it.
const TWISTS: [(Twist, u64); 12] = {
    use Twist::*;
    [
        (Walls, 62),
        (Hoops, 105),
        (Flip, 130),
        (Runaway, 96),
        (Mirror, 53),
        (Keys, 85),
        (Dark, 90),
        (Statues, 56),
        (Gaps, 106),
        (Feast, 105),
        (Rush, 80),
        (Dodgems, 96),
    ]
};
const TWISTS_IN_A_DAY: usize = 2;

/// A day's setup: any layout, with or without wrapping, and two twists.
fn setup(mut setup: Setup, chance: &mut Chance) -> Setup {
    let layout = chance.below(setup.course().set.levels.len() as u32);
    setup.course = setup.course.and_then(|course| course.starting_at(layout as usize));
    if chance.below(2) == 0 {
        setup.options.set(WRAP, Options::ON);
    }
    let mut twists = TWISTS.map(|(twist, _)| twist);
    chance.shuffle(&mut twists);
    let chosen = Twists::of(twists.into_iter().take(TWISTS_IN_A_DAY));
    setup.options.set(TWIST, Vec::from_iter(chosen.iter().map(Twist::name)).join(","));
    setup
}

fn targets(setup: &Setup) -> [Target; 3] {
    let layout = GOLD.get(setup.course().first()).unwrap_or(&GOLD[0]);
    let plain = layout[usize::from(setup.options.is_on(WRAP))];
    let chosen = Twists::chosen_in(&setup.options);
    let percents =
        TWISTS.into_iter().filter(|&(twist, _)| chosen.has(twist)).map(|(_, percent)| percent);
    let gold = plain * percents.sum::<u64>() / (100 * TWISTS_IN_A_DAY as u64);
    [gold / 8, gold * 2 / 5, gold].map(|score| Target::Score(Score(score.max(5) / 5 * 5)))
}
