//! A run counts by what was played, and not by what it is called.

use std::sync::Arc;

use super::*;
use crate::core::{Course, LevelSet, OptionName, Order, PilotName};
use crate::player::{ActiveRun, Unranked};
use crate::runs::{RunPlan, Simulation};
use crate::store::Progress;
use crate::testing::{game, in_project, set_in};

const CORRIDOR: &str = "[[level]]\ngoal = 1\ngrid = '''\n######\n#@...#\n######\n'''\n";

/// Races the expert's run on a plan, as well as the expert played it.
fn race(plan: &RunPlan, home: &Home) -> Visit {
    let ghost = Simulation::new(plan, PilotName::EXPERT, plan.seed.unwrap()).play_out();
    ghost.write(&disk(), &home.path("ghost.rec")).unwrap();
    let mut visit = home.launch("play --ghost ~/ghost.rec");
    visit.play_well(plan.clone()).until_game_over();
    visit
}

fn unranked(plan: RunPlan, home: &Home) -> Option<Unranked> {
    ActiveRun::start(plan, &home.launch("").arcade.context().player).unranked()
}

fn race_of(plan: &RunPlan) -> RunPlan {
    RunPlan::race(crate::runs::LiveRun::new(plan).recording().into())
}

#[test]
fn corridors_under_another_sets_id_earn_nothing_and_enter_no_table() {
    let corridors = set_in(&format!("game = 'snake'\n{}", CORRIDOR.repeat(3)));
    for id in ["tour", "daily", "layouts", "mine#1c291ca3"] {
        let set = Arc::new(LevelSet { id: id.into(), ..LevelSet::clone(&corridors) });
        let plan = seeded_plan("snake", Some(Course::new(set, Order::InTurn)), 1);
        let home = race(&plan, &Home::new()).shows("VICTORY").shows("ractice").close();
        assert_eq!((home.scores(), home.progress()), (vec![], Progress::default()), "{id}");
    }
    let honest = seeded_plan("snake", Some(Course::new(corridors, Order::InTurn)), 1);
    assert_eq!(race(&honest, &Home::new()).close().scores().len(), 1);
}

#[test]
fn a_race_through_the_first_releases_tour_opens_nothing_of_todays() {
    let path = in_project("tests/fixtures/v1/recordings/snake-tour.rec");
    let plan = RunPlan::race(Recording::read(&disk(), &path, games::ALL).unwrap().into());
    let mut visit = launch(&format!("play --ghost {}", path.display()));
    let home = visit.play_until(plan, |visit| visit.sees("|MAZE|3/")).shows("|MAZE|3/").close();
    assert_eq!(home.progress(), Progress::default());
}

#[test]
fn a_difficulty_that_is_not_open_is_practice_and_pays_no_prize() {
    let mut plan = super::parade::debut(1);
    plan.setup.options.set(OptionName("difficulty"), "1");
    for is_open in [false, true] {
        let home = Home::new();
        if is_open {
            home.change_progress(|progress| progress.win_prize("matinee"));
        }
        let mut visit = home.launch("play parade --seed 1 --difficulty 1");
        assert_eq!(visit.sees("UNRANKED"), !is_open);
        visit.play_until(plan.clone(), |visit| visit.sees("Round 5/12")).close();
        assert_eq!(home.progress().has_prize("opening-night"), is_open);
    }
    launch("play parade --difficulty 5").shows("|UNRANKED|Practice|");
}

#[test]
fn a_race_counts_only_with_prizes_that_the_player_holds_and_a_daily_with_any() {
    let home = Home::new();
    assert_eq!(unranked(race_of(&super::parade::debut(1)), &home), None);
    assert_eq!(
        unranked(race_of(&seeded_plan("parade", None, 1)), &home),
        Some(Unranked::NotOpened)
    );
    for game in games::ALL.iter().filter(|game| game.daily.is_some()) {
        assert_eq!(unranked(daily_plan(game.id.slug()), &home), None);
    }
    let tour = game("bricks").rewards.tour.as_ref().unwrap().set.course();
    assert_eq!(unranked(race_of(&seeded_plan("bricks", Some(tour), 1)), &home), None);
}

#[test]
fn a_duel_is_judged_by_the_rival_that_was_picked_in_its_lobby() {
    let mut visit = launch("play duel");
    visit.tap("H").shows("|RECORD|").tap("Space").wait(3500).shows("|RECORD|");
    visit.close().launch("resume").tap("Enter").shows("|RECORD|");
}

#[test]
fn two_sets_with_one_name_have_their_own_favourite_and_their_own_place_among_the_last_played() {
    let home = Home::new();
    for (file, levels) in [("a", 1), ("b", 2)] {
        let text = format!("game = 'snake'\nname = 'Twin'\n{}", CORRIDOR.repeat(levels));
        home.write(&format!("levels/{file}.toml"), text);
    }
    let list = || {
        let mut visit = home.launch("");
        visit.find_sets("Twin");
        visit
    };
    list().shows("|Twin|1 maze|Twin|2 mazes|").tap("Down Enter").close();
    list().shows("|Twin|2 mazes|Twin|1 maze|").tap("Down Tab Enter").close();
    let mut visit = list();
    visit.shows("|Twin|1 maze|Twin|2 mazes|").tap("Tab").shows("Take it off");
    visit.tap("Esc Down Tab").shows("Make it a favourite");
}
