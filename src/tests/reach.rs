//! Pars and daily targets are within the fallible pilot's reach, and no easier than they should be.

use super::*;
use crate::core::{Outcome, PilotName, Seed, Summary};
use crate::runs::daily::{DailyMedal, Day, Targets};
use crate::runs::{RunPlan, Simulation, TourRoute};
use crate::testing::game;

fn tries(plan: &RunPlan, seeds: std::ops::Range<u32>) -> impl Iterator<Item = Summary> {
    seeds.map(|seed| {
        Simulation::new(plan, PilotName::FALLIBLE, Seed(seed)).play_out().result.summary
    })
}

fn percent(hits: impl Iterator<Item = bool>) -> usize {
    let hits: Vec<bool> = hits.collect();
    100 * hits.iter().filter(|&&hit| hit).count() / hits.len()
}

#[test]
fn most_tries_clear_a_level_and_about_one_in_ten_is_under_par() {
    for route in games::ALL.iter().filter_map(TourRoute::of) {
        assert_eq!(route.tour.pars.len(), route.set.levels.len());
        let mut wins = Vec::new();
        for (level, stop) in route.stops.iter().enumerate() {
            let mut plan = route.plan_from(level);
            plan.setup.course = plan.setup.course.and_then(|course| course.ending_at(level));
            let won = |run: Summary| (run.outcome == Outcome::Won).then_some(run.time < stop.par);
            wins.extend(tries(&plan, 0..10).map(won));
        }
        let cleared = percent(wins.iter().map(Option::is_some));
        let under_par = percent(wins.iter().map(|&win| win == Some(true)));
        println!("{:?}: {cleared}% cleared, {under_par}% under par", route.game);
        assert!(cleared > 75 && (6..=15).contains(&under_par));
    }
}

#[test]
fn most_tries_earn_a_days_bronze_and_about_one_in_ten_its_gold() {
    // A Sprint's gold is the best possible time, and the pilot steers well enough to match it often.
    for (slug, golds) in
        [("snake", 6..=15), ("bricks", 6..=15), ("parade", 6..=15), ("sprint", 30..=65)]
    {
        let mut medals = Vec::new();
        for (number, day) in (0..40).zip(Day::at((NEW_YEAR.now)()).and_earlier()) {
            let plan = day.challenge(game(slug)).unwrap();
            let targets = Targets::of(&plan).unwrap();
            // Where the targets hang on the seed, only the day's own will do.
            let first = if plan.game.results.pick_seed.is_some() {
                plan.seed.unwrap().0
            } else {
                5 * number
            };
            let count = if plan.game.results.pick_seed.is_some() { 1 } else { 5 };
            medals.extend(tries(&plan, first..first + count).map(|run| targets.medal_for(run)));
        }
        let [bronze, silver, gold] =
            DailyMedal::ALL.map(|it| percent(medals.iter().map(|&won| won >= Some(it))));
        println!("{slug}: {bronze}% bronze, {silver}% silver, {gold}% gold");
        assert!(bronze > 70 && silver > gold && golds.contains(&gold));
    }
}
