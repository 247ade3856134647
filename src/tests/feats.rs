//! Every feat can be done, and none is done by accident of the judge.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::*;
use crate::catalogue::Feat;
use crate::core::{Control, Direction, Input, OptionName, PilotName, Seed};
use crate::kit::snakes::rules::{FoodKind, SoloGame};
use crate::player::fair_feats;
use crate::runs::{LiveRun, Playback, RunPlan, Simulation};
use crate::testing::game;

fn with(mut plan: RunPlan, option: &'static str, value: &str) -> RunPlan {
    plan.setup.options.set(OptionName(option), value);
    plan
}

fn done_in(recording: Recording) -> Vec<&'static str> {
    Playback::finish(&Arc::new(recording))
        .unwrap()
        .0
        .logbook()
        .feats
        .iter()
        .map(|it| it.id)
        .collect()
}

/// Each turn is followed by so many ticks.
fn done_by_steering(plan: RunPlan, turns: &[(Direction, u32)]) -> Vec<&'static str> {
    let mut live = LiveRun::new(&plan);
    for &(way, ticks) in turns {
        live.input(Input::down(Control::Steer(way)));
        (0..ticks).for_each(|_| live.tick(None));
    }
    done_in(live.recording())
}

#[test]
fn no_two_feats_share_an_id_a_name_or_a_picture() {
    let feats: Vec<_> =
        games::ALL.iter().flat_map(|game| game.rewards.feats).chain(&fair_feats::ALL).collect();
    let distinct =
        |key: fn(&Feat) -> String| feats.iter().map(|it| key(it)).collect::<BTreeSet<_>>().len();
    let counts = [
        distinct(|it| it.id.into()),
        distinct(|it| it.name.to_string()),
        distinct(|it| format!("{:?}", it.picture)),
    ];
    assert_eq!(counts, [feats.len(); 3]);
}

#[test]
fn a_late_turn_is_a_close_shave_and_a_timely_one_is_not() {
    use Direction::{Left, Up};
    let done = |ticks| done_by_steering(seeded_plan("snake", None, 1), &[(Up, ticks), (Left, 64)]);
    assert_eq!([done(280), done(298)], [vec![], vec!["close-shave"]]);
}

#[test]
fn a_wraparound_takes_all_four_edges() {
    let done = |ways: &[Direction]| {
        let turns = Vec::from_iter(ways.iter().map(|&way| (way, 32 * 25)));
        done_by_steering(with(seeded_plan("snake", None, 1), "wrap", "on"), &turns)
            .contains(&"wraparound")
    };
    assert_eq!([done(&Direction::ALL[..3]), done(&Direction::ALL)], [false, true]);
}

#[test]
fn a_sprint_on_one_food_alone_is_a_feat() {
    for (kind, feat) in [(FoodKind::Apple, "apple-a-day"), (FoodKind::IceCream, "sweet-tooth")] {
        let done = (1..20).flat_map(|seed| {
            let mut live = LiveRun::new(&seeded_plan("sprint", None, seed));
            while !live.summary().is_over() {
                let board = live.run().engine().rules().downcast_ref::<SoloGame>().unwrap().board();
                let goal = board.foods().iter().find(|food| food.kind == kind).unwrap().cell;
                let distance = |&way: &Direction| {
                    board.destination(way).map_or(i32::MAX, |to| to.distance_to(goal))
                };
                let ways = Direction::ALL
                    .into_iter()
                    .filter(|way| board.snake().heading() != Some(way.opposite()));
                live.input(Input::down(Control::Steer(ways.min_by_key(distance).unwrap())));
                (0..if live.summary().time == Ticks::ZERO { 1 } else { 32 })
                    .for_each(|_| live.tick(None));
            }
            done_in(live.recording())
        });
        let diets: BTreeSet<_> =
            done.filter(|id| ["apple-a-day", "sweet-tooth"].contains(id)).collect();
        assert_eq!(diets, [feat].into());
    }
}

#[test]
fn the_pilots_do_every_other_feat_between_them() {
    let tour = |slug, level| {
        let course = game(slug).rewards.tour.as_ref().unwrap().set.course();
        seeded_plan(slug, course.starting_at(level).and_then(|it| it.ending_at(level)), 0)
    };
    let standard = |slug| seeded_plan(slug, None, 0);
    let duel = |rival| with(standard("duel"), "rival", rival);
    let (fallible, expert) = (PilotName::FALLIBLE, PilotName::EXPERT);
    let runs = [
        (standard("snake"), fallible, 30),
        (with(standard("snake"), "hard", "on"), fallible, 10),
        (tour("snake", 29), expert, 1),
        (standard("sprint"), expert, 10),
        (duel("easy"), expert, 4),
        (duel("fair"), expert, 4),
        (duel("fierce"), expert, 8),
        (standard("bricks"), fallible, 20),
        (standard("bricks"), expert, 4),
        (tour("bricks", 8), expert, 2),
        (tour("bricks", 9), expert, 1),
        (tour("bricks", 19), expert, 1),
        (tour("bricks", 29), expert, 2),
        (standard("parade"), fallible, 6),
    ];
    let mut times = BTreeMap::new();
    for (plan, pilot, seeds) in runs {
        let done = (1..=seeds)
            .flat_map(|seed| done_in(Simulation::new(&plan, pilot, Seed(seed)).play_out()));
        done.for_each(|feat| *times.entry(feat).or_insert(0) += 1);
    }
    // A win at each difficulty takes the expert too long to play here.
    let fixtures = super::fixtures::recordings().into_iter().filter(|it| it.game == game("parade"));
    fixtures.flat_map(done_in).for_each(|feat| *times.entry(feat).or_insert(0) += 1);
    let shown_above = ["close-shave", "wraparound", "apple-a-day", "sweet-tooth"];
    let all = games::ALL.iter().flat_map(|game| game.rewards.feats).map(|feat| feat.id);
    let undone: Vec<_> =
        all.filter(|id| !times.contains_key(id) && !shown_above.contains(id)).collect();
    assert_eq!(undone, [""; 0], "{times:?}");
}
