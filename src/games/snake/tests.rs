//! Snake's options, as their keys change them.

use super::*;
use crate::core::{Control, Direction, Input, Rules, Seed};
use crate::kit::snakes::rules::{Maze, SoloGame, Tile};
use crate::runs::{LiveRun, RunPlan};

const OBSTACLES: OptionName = OptionName("obstacles");

struct Played(LiveRun);

impl Played {
    fn new() -> Self {
        Self(LiveRun::new(&RunPlan {
            seed: Some(Seed(7)),
            ..RunPlan::new(&GAME, GAME.standard_setup())
        }))
    }

    fn change(&mut self, option: OptionName) -> &mut Self {
        self.0.input(Input::down(Control::Change(option)));
        self
    }

    fn start(&mut self) -> &mut Self {
        self.0.input(Input::down(Control::Steer(Direction::Up)));
        self
    }

    fn wait(&mut self, ticks: u32) -> &mut Self {
        for _ in 0..ticks {
            self.0.tick(None);
        }
        self
    }

    fn game(&self) -> &SoloGame {
        self.0.run().engine().rules().downcast_ref().unwrap()
    }

    fn variant(&self) -> String {
        self.0.recording().table().variant.to_string()
    }
}

#[test]
fn hard_mode_is_twice_as_fast_and_can_be_switched_in_play() {
    let mut played = Played::new();
    let first = played.change(WRAP).start().wait(1).game().steps();
    assert_eq!(played.wait(320).game().steps() - first, 10);
    assert_eq!(played.change(HARD).wait(320).game().steps() - first, 10 + 20);
}

#[test]
fn a_run_ranks_as_hard_only_if_all_of_it_was() {
    let mut played = Played::new();
    assert_eq!(played.variant(), "normal");
    assert_eq!(played.wait(5).change(HARD).start().wait(5).variant(), "hard");
    assert_eq!(played.change(HARD).change(HARD).variant(), "hard");
    assert_eq!(played.change(HARD).wait(1).change(HARD).variant(), "normal");
    assert_eq!(played.wait(1).change(HARD).change(HARD).variant(), "normal");
}

#[test]
fn wrapping_and_obstacles_change_only_before_the_start() {
    let mut played = Played::new();
    played.change(WRAP).change(OBSTACLES).start().change(WRAP).change(OBSTACLES);
    assert_eq!(played.variant(), "normal+wrap+pillars");
    assert!(played.game().board().maze().wrap);
}

#[test]
fn a_tours_mazes_cannot_be_changed_but_its_speed_can() {
    let mut played =
        Played(LiveRun::new(&RunPlan::new(&GAME, GAME.setup_with(Some(TOUR.course())))));
    assert_eq!(played.change(WRAP).change(OBSTACLES).change(HARD).variant(), "tour+hard");
    assert_eq!(played.game().level(), 0);
}

#[test]
fn the_layouts_cycle_from_none_through_at_least_five_with_no_dead_end() {
    let (mut played, mut seen) = (Played::new(), Vec::new());
    while !seen.contains(played.game().board().maze()) {
        seen.push(played.game().board().maze().clone());
        played.change(OBSTACLES);
    }
    let walls = |maze: &Maze| maze.tiles.iter().filter(|&&tile| tile == Tile::Wall).count();
    assert!(seen.len() >= 6 && walls(&seen[0]) == 0 && *played.game().board().maze() == seen[0]);
    for maze in &seen[1..] {
        let exits =
            |cell| Direction::ALL.into_iter().filter_map(|way| maze.step(cell, way)).count();
        assert!(walls(maze) > 0 && walls(maze) + maze.reachable_floor().len() == 24 * 18);
        assert!(maze.reachable_floor().into_iter().all(|cell| exits(cell) >= 2), "{}", maze.name);
    }
}

#[test]
fn the_tour_quickens_from_maze_to_maze_but_not_under_the_earlier_rules() {
    let step = |rules, maze| {
        let mut setup = GAME.setup_with(TOUR.course().starting_at(maze));
        setup.rules_version = RulesVersion(rules);
        rules::new(&setup, Seed(7)).board().step_length().0
    };
    assert_eq!([0, 10, 20, 29].map(|maze| step(3, maze)), [32, 29, 25, 22]);
    assert_eq!([0, 29].map(|maze| step(2, maze)), [32, 32]);
}
