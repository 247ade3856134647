//! What Snake's options and levels make of the shared game for one snake.

use crate::core::{OptionName, Options, Order, RulesVersion, Seed, Setup};
use crate::kit::snakes::rules::{
    COLUMNS, FoodKind, GENTLE, HARD, Maze, Mazes, ROWS, SoloGame, SoloSetup, Twists,
};

pub const WRAP: OptionName = OptionName("wrap");
pub const BOARD: OptionName = OptionName("board");
pub const TOUR_ID: &str = "tour";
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
    let [hard, wrap, gentle] = [HARD, WRAP, GENTLE].map(|option| options.is_on(option));
    let twists = Twists::chosen_in(options);
    let quickens = setup.rules_version >= RulesVersion(3) && setup.set_id() == Some(TOUR_ID);
    SoloGame::new(SoloSetup { hard, wrap, twists, gentle, quickens, ..on(mazes) }, seed)
}

pub fn on(mazes: Mazes) -> SoloSetup {
    // A board of another size is for comparing pilots with published ones, which have no stars.
    let foods: &[_] = match &mazes {
        Mazes::One(maze) if (maze.columns, maze.rows) != (COLUMNS, ROWS) => &[FoodKind::Apple],
        _ => &[FoodKind::Apple, FoodKind::Star],
    };
    SoloSetup::plain(mazes, foods)
}
