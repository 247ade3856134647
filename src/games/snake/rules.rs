//! What Snake's options and levels make of the shared game for one snake.

use crate::core::{OptionName, Options, Order, Seed, Setup};
use crate::kit::snakes::rules::{COLUMNS, FoodKind, HARD, Maze, Mazes, ROWS, SoloGame, SoloSetup};

pub const WRAP: OptionName = OptionName("wrap");
pub const BOARD: OptionName = OptionName("board");
pub const STANDARD_BOARD: &str = "24x18";

pub fn new(setup: &Setup, seed: Seed) -> SoloGame {
    let (options, course) = (&setup.options, setup.course());
    let other_size = Options::size_in(options.get(BOARD)).filter(|&size| size != (COLUMNS, ROWS));
    let mazes = match (other_size, course.order) {
        (Some((columns, rows)), _) => {
            Mazes::One(Maze { name: options.get(BOARD).into(), ..Maze::open(columns, rows) })
        }
        (None, Order::OneChosen) => Mazes::One(Maze::of(course.first_level())),
        (None, Order::InTurn) => Mazes::Tour(course.clone()),
    };
    let (hard, wrap) = (options.is_on(HARD), options.is_on(WRAP));
    SoloGame::new(SoloSetup { hard, wrap, ..on(mazes) }, seed)
}

/// At normal speed, and with no wrapping but a maze's own.
pub fn on(mazes: Mazes) -> SoloSetup {
    // A board of another size is for comparing pilots with published ones, which have no stars.
    let foods: &[_] = match &mazes {
        Mazes::One(maze) if (maze.columns, maze.rows) != (COLUMNS, ROWS) => &[FoodKind::Apple],
        _ => &[FoodKind::Apple, FoodKind::Star],
    };
    SoloSetup { mazes, foods, winning_length: None, hard: false, wrap: false }
}
