//! Brick Carnival's daily challenge.

use std::sync::Arc;

use super::rules::BrickLevel;
use super::{TOUR, TOUR_PARS};
use crate::catalogue::{DailyChallenge, Target};
use crate::core::{Chance, Course, Level, LevelSet, Order, Score, Setup, Ticks, Variant};
use crate::text::{Text, text};

pub const CHALLENGE: DailyChallenge = DailyChallenge {
    setup,
    describe: |setup, _| {
        let names = setup.course().set.levels.iter().map(|level| Text::of_level(&level.name));
        let in_turn =
            |earlier, next| text!("{earlier}, then {next}", earlier = earlier, next = next);
        names.reduce(in_turn).unwrap_or(Text::NONE)
    },
    targets: |setup, _| targets(&setup.course().set.levels),
};

/// What a brick is worth on average, with a fair combo and the level's bonus.
const POINTS_FOR_A_BRICK: u64 = 100;
/// Gold's time, in percent of the three pars together. Nobody is under par three times running.
const PERCENT_FOR_GOLD: u32 = 160;

/// A day's setup: one level from each world of the Tour, so that it gets harder. None has a boss.
fn setup(setup: Setup, chance: &mut Chance) -> Setup {
    let tour = TOUR.read();
    let thirds = tour.levels.chunks(tour.levels.len().div_ceil(3));
    let levels = thirds.map(|third| third[chance.below(third.len() as u32 - 1) as usize].clone());
    let set =
        LevelSet { id: Variant::DAILY.into(), name: "Daily".into(), levels: levels.collect() };
    Setup { course: Some(Course::new(Arc::new(set), Order::InTurn)), ..setup }
}

/// A day's targets: about one level's points, about two levels', and a quick win.
fn targets(levels: &[Level]) -> [Target; 3] {
    let bricks = |level| BrickLevel::of(level).breakable_count();
    let worth = |count| {
        let points =
            POINTS_FOR_A_BRICK * levels.iter().take(count).map(bricks).sum::<usize>() as u64;
        Target::Score(Score(points.next_multiple_of(100)))
    };
    let tour = TOUR.read();
    let is_today = |level: &Level| levels.iter().any(|today| today.name == level.name);
    let pars = tour.levels.iter().zip(TOUR_PARS).filter(|(level, _)| is_today(level));
    let seconds = pars.map(|(_, par)| par).sum::<u32>() * PERCENT_FOR_GOLD / 100;
    [worth(1), worth(2), Target::WinWithin(Ticks::seconds(seconds.max(60).next_multiple_of(5)))]
}
