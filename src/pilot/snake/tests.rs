use std::sync::Arc;

use super::SnakePilot;
use crate::games::levels::{self, AnySet, Course, LevelSet};
use crate::games::snake::{Event, FoodKind, Maze, Mode, Setup, SnakeGame, Tile};
use crate::games::{Detail, Direction, Game, Outcome, Seed, Standing, Ticks};
use crate::pilot::Pilot;

/// Longer than any run here, so that a stalled pilot fails its test and does not hang it.
const STALLED: Ticks = Ticks::seconds(3 * 60 * 60);

struct Run {
    game: SnakeGame,
    events: Vec<Event>,
}

impl Run {
    fn until(mut pilot: SnakePilot, setup: Setup, seed: u32, stop: fn(&Self) -> bool) -> Self {
        let mut run = Self { game: SnakeGame::new(setup, Seed(seed)), events: Vec::new() };
        let mut inputs = Vec::new();
        for _ in 0..STALLED.0 {
            if run.game.summary().is_over() || stop(&run) {
                return run;
            }
            pilot.act(&run.game, &mut inputs);
            inputs.drain(..).for_each(|input| run.game.input(input));
            run.game.tick(&mut run.events);
        }
        panic!("the pilot stalled in {} on seed {seed}", run.game.pit().maze().name);
    }

    fn whole(setup: Setup, seed: u32) -> Self {
        Self::until(SnakePilot::default(), setup, seed, |_| false)
    }

    fn is_won(&self) -> bool {
        self.game.summary().outcome == Outcome::Won
    }

    fn length(&self) -> u32 {
        self.game.pit().snake().length()
    }

    fn steps(&self) -> u32 {
        let Detail::Snake { steps, .. } = self.game.summary().detail else { unreachable!() };
        steps
    }

    fn count(&self, wanted: fn(&Event) -> bool) -> usize {
        self.events.iter().filter(|event| wanted(event)).count()
    }

    fn crashes(&self) -> usize {
        self.count(|event| matches!(event, Event::Crashed(_)))
    }
}

fn set_of(maze: Maze) -> Arc<LevelSet<Maze>> {
    Arc::new(LevelSet::new("Test".into(), vec![maze]))
}

fn classic(maze: Maze) -> Setup {
    Setup::new(Mode::Classic { layouts: set_of(maze), chosen: 0 })
}

fn touring(set: Arc<LevelSet<Maze>>) -> Setup {
    Setup::new(Mode::Tour(Course::whole(set)))
}

fn mazes(file: &[u8]) -> LevelSet<Maze> {
    match levels::read(file) {
        Ok(AnySet::Snake(set)) => set,
        other => panic!("not a set of mazes: {:?}", other.err()),
    }
}

fn maze(picture: &str) -> Maze {
    let file = format!("game = 'snake'\n[[level]]\ngrid = '''{picture}'''");
    mazes(file.as_bytes()).levels.remove(0)
}

#[test]
fn it_fills_small_boards_with_even_sides() {
    for (columns, rows) in [(2, 2), (2, 8), (8, 2), (4, 4), (6, 4), (10, 8)] {
        for seed in 0..20 {
            let run = Run::whole(classic(Maze::open(columns, rows)), seed);
            assert!(run.is_won(), "{columns}x{rows}, seed {seed}");
        }
    }
}

#[test]
fn it_fills_the_standard_board_by_short_routes_and_takes_bonus_food() {
    let run = Run::whole(Setup::classic(), 0);
    assert!(run.is_won());
    // Following one fixed cycle would take about 46,000.
    assert!(run.steps() < 14_000, "{} steps", run.steps());
    assert!(run.count(|event| matches!(event, Event::Ate(_, f) if f.kind == FoodKind::Bonus)) > 20);
}

#[test]
fn it_fills_a_board_in_hard_mode_with_wrapping() {
    let setup = Setup { hard: true, wrap: true, ..classic(Maze::open(12, 10)) };
    assert!(Run::whole(setup, 0).is_won());
}

/// On average only: without lanes, a run of food in its one way out can trap the snake early.
#[test]
fn it_covers_most_of_a_board_with_an_odd_side() {
    for (columns, rows) in [(2, 3), (3, 3), (7, 2), (5, 6), (9, 7)] {
        let length = |seed| Run::whole(classic(Maze::open(columns, rows)), seed).length() as i32;
        let mean = (0..10).map(length).sum::<i32>() / 10;
        assert!(mean > columns * rows * 3 / 4, "{columns}x{rows}: {mean}");
    }
}

#[test]
fn it_plays_on_the_largest_boards() {
    for side in [63, 64] {
        let setup = classic(Maze::open(side, side));
        let run = Run::until(SnakePilot::default(), setup, 0, |run| run.length() >= 8);
        assert_eq!(run.crashes(), 0, "{side}x{side}");
    }
}

#[test]
fn it_grows_long_in_every_layout() {
    for layout in &levels::snake_layouts().levels {
        for wrap in [false, true] {
            let setup = Setup { wrap, ..classic(layout.clone()) };
            let run = Run::until(SnakePilot::default(), setup, 0, |run| run.length() >= 60);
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
            assert!(Run::whole(classic(maze(picture)), seed).game.summary().is_over());
        }
    }
}

#[test]
fn it_wins_sprint_quickly() {
    for seed in 0..20 {
        let run = Run::whole(Setup::new(Mode::Sprint), seed);
        assert!(run.is_won() && run.steps() < 90, "seed {seed}: {} steps", run.steps());
    }
}

#[test]
fn it_wins_the_tour_without_losing_a_life() {
    for (seed, hard) in [(0, false), (1, true)] {
        let run = Run::whole(Setup { hard, ..touring(levels::snake_tour()) }, seed);
        assert!(run.is_won() && run.crashes() == 0, "seed {seed}");
    }
}

#[test]
fn the_fallible_pilot_loses_more_lives_in_the_last_maze_than_in_the_first() {
    let lives_lost = |maze: &Maze| -> usize {
        let play = |seed| {
            let setup = touring(set_of(maze.clone()));
            Run::until(SnakePilot::fallible(Seed(seed)), setup, seed, |_| false).crashes()
        };
        (0..20).map(play).sum()
    };
    let tour = levels::snake_tour();
    assert!(lives_lost(&tour.levels[19]) > lives_lost(&tour.levels[0]) + 10);
}

#[test]
fn the_fallible_pilot_makes_the_same_mistakes_on_the_same_seed() {
    let play = |seed| {
        Run::until(SnakePilot::fallible(Seed(seed)), touring(levels::snake_tour()), 0, |_| false)
    };
    assert_eq!(play(1).events, play(1).events);
    assert_ne!(play(1).events, play(2).events);
}

#[test]
fn the_tour_has_no_dead_end_and_leaves_room_after_every_start_and_portal() {
    let tour = levels::snake_tour();
    assert_eq!(tour.levels.len(), 20);
    for maze in &tour.levels {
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
