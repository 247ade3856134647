use super::SnakePilot;
use crate::catalogue::BuiltInSet;
use crate::core::{Direction, Level, Outcome, Pilot, Rules, Seed, Ticks};
use crate::games::snake::{LAYOUTS, TOUR};
use crate::games::sprint;
use crate::kit::snakes::levels::MAZE_FORMAT;
use crate::kit::snakes::rules::tests::{classic, on, touring};
use crate::kit::snakes::rules::{COLUMNS, Event, FoodKind, Maze, ROWS, SoloGame, SoloSetup, Tile};
use crate::testing::set_in;

/// Longer than any run here, so that a stalled pilot fails its test and does not hang it.
const STALLED: Ticks = Ticks::seconds(3 * 60 * 60);

struct PilotRun {
    game: SoloGame,
    events: Vec<Event>,
}

impl PilotRun {
    fn until(mut pilot: SnakePilot, setup: SoloSetup, seed: u32, stop: fn(&Self) -> bool) -> Self {
        let mut run = Self { game: SoloGame::new(setup, Seed(seed)), events: Vec::new() };
        let mut inputs = Vec::new();
        for _ in 0..STALLED.0 {
            if run.game.summary().is_over() || stop(&run) {
                return run;
            }
            pilot.act(&run.game, &mut inputs);
            for input in inputs.drain(..) {
                run.game.input(input);
            }
            run.game.tick(&mut run.events);
        }
        panic!("the pilot stalled in {} on seed {seed}", run.game.board().maze().name);
    }

    fn whole(setup: SoloSetup, seed: u32) -> Self {
        Self::until(SnakePilot::default(), setup, seed, |_| false)
    }

    fn is_won(&self) -> bool {
        self.game.summary().outcome == Outcome::Won
    }

    fn length(&self) -> u32 {
        self.game.board().snake().length()
    }

    fn steps(&self) -> u32 {
        self.game.steps()
    }

    fn count(&self, wanted: fn(&Event) -> bool) -> usize {
        self.events.iter().filter(|event| wanted(event)).count()
    }

    fn crashes(&self) -> usize {
        self.count(|event| matches!(event, Event::Crashed(_)))
    }
}

fn mazes_of(set: &BuiltInSet) -> Vec<Maze> {
    set.read().levels.iter().map(Maze::of).collect()
}

fn maze(picture: &str) -> Maze {
    Maze::of(&set_in(&format!("game = 'snake'\n[[level]]\ngrid = '''{picture}'''")).levels[0])
}

#[test]
fn it_fills_small_boards_with_even_sides() {
    for (columns, rows) in [(2, 2), (2, 8), (8, 2), (4, 4), (6, 4), (10, 8)] {
        for seed in 0..20 {
            let run = PilotRun::whole(on(Maze::open(columns, rows)), seed);
            assert!(run.is_won(), "{columns}x{rows}, seed {seed}");
        }
    }
}

#[test]
fn it_fills_the_standard_board_by_short_routes_and_takes_stars() {
    let run = PilotRun::whole(classic(), 0);
    assert!(run.is_won());
    // Following one fixed cycle would take about 46,000.
    assert!(run.steps() < 14_000, "{} steps", run.steps());
    assert!(run.count(|event| matches!(event, Event::Ate(_, f) if f.kind == FoodKind::Star)) > 20);
}

#[test]
fn it_fills_a_board_in_hard_mode_with_wrapping() {
    let setup = SoloSetup { hard: true, wrap: true, ..on(Maze::open(12, 10)) };
    assert!(PilotRun::whole(setup, 0).is_won());
}

/// On average only: without lanes, a run of food in its one way out can trap the snake early.
#[test]
fn it_covers_most_of_a_board_with_an_odd_side() {
    for (columns, rows) in [(2, 3), (3, 3), (7, 2), (5, 6), (9, 7)] {
        let length = |seed| PilotRun::whole(on(Maze::open(columns, rows)), seed).length() as i32;
        let mean = (0..10).map(length).sum::<i32>() / 10;
        assert!(mean > columns * rows * 3 / 4, "{columns}x{rows}: {mean}");
    }
}

#[test]
fn it_plays_on_the_largest_boards() {
    for side in [63, 64] {
        let setup = on(Maze::open(side, side));
        let run = PilotRun::until(SnakePilot::default(), setup, 0, |run| run.length() >= 8);
        assert_eq!(run.crashes(), 0, "{side}x{side}");
    }
}

#[test]
fn it_grows_long_in_every_layout() {
    for layout in &mazes_of(&LAYOUTS) {
        for wrap in [false, true] {
            let setup = SoloSetup { wrap, ..on(layout.clone()) };
            let run = PilotRun::until(SnakePilot::default(), setup, 0, |run| run.length() >= 60);
            assert_eq!(run.crashes(), 0, "{}, wrap {wrap}", layout.name);
        }
    }
}

#[test]
fn a_run_ends_even_where_the_food_is_a_trap() {
    let dead_ends = "@...#\n....#\n.#.##\n.#.#\n####";
    let crowded_portals = "@AB#\nBA.#\n.CC#\n####";
    for picture in ["@.#\n###", dead_ends, crowded_portals] {
        for seed in 0..5 {
            assert!(PilotRun::whole(on(maze(picture)), seed).game.summary().is_over());
        }
    }
}

#[test]
fn it_wins_sprint_quickly() {
    for seed in 0..20 {
        let run = PilotRun::whole(sprint::rules::on(Maze::open(COLUMNS, ROWS)), seed);
        assert!(run.is_won() && run.steps() < 90, "seed {seed}: {} steps", run.steps());
    }
}

#[test]
fn it_wins_the_tour_without_losing_a_life() {
    for (seed, hard) in [(0, false), (1, true)] {
        let run = PilotRun::whole(SoloSetup { hard, ..touring(TOUR.read()) }, seed);
        assert!(run.is_won() && run.crashes() == 0, "seed {seed}");
    }
}

#[test]
fn the_fallible_pilot_loses_more_lives_in_the_fun_house_than_in_the_first() {
    let lives_lost = |level: &Level| -> usize {
        let play = |seed| {
            let setup = touring(MAZE_FORMAT.set_of("One".into(), vec![level.clone()]));
            PilotRun::until(SnakePilot::fallible(Seed(seed)), setup, seed, |_| false).crashes()
        };
        (0..20).map(play).sum()
    };
    let tour = TOUR.read();
    assert!(lives_lost(&tour.levels[28]) > lives_lost(&tour.levels[0]) + 10);
}

#[test]
fn the_fallible_pilot_makes_the_same_mistakes_on_the_same_seed() {
    let play = |seed| {
        PilotRun::until(SnakePilot::fallible(Seed(seed)), touring(TOUR.read()), 0, |_| false)
    };
    assert_eq!(play(1).events, play(1).events);
    assert_ne!(play(1).events, play(2).events);
}

#[test]
fn the_tour_has_no_dead_end_and_leaves_room_after_every_start_and_portal() {
    let tour = mazes_of(&TOUR);
    for maze in &tour {
        let run_up = |cell, way| maze.step(maze.step(cell, way)?, way);
        for cell in maze.reachable_floor() {
            let exits = Direction::ALL.into_iter().filter_map(|way| maze.step(cell, way));
            assert!(exits.count() >= 2, "{}: a dead end at {cell:?}", maze.name);
        }
        let portals = maze.cells().filter(|&c| matches!(maze.tile(c), Some(Tile::Portal { .. })));
        for cell in portals.chain([maze.start]) {
            let has_room = Direction::ALL.into_iter().all(|way| run_up(cell, way).is_some());
            assert!(has_room, "{}: no room at {cell:?}", maze.name);
        }
    }
}
