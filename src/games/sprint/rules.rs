//! What Sprint makes of the shared game for one snake.

use crate::core::{Seed, Setup};
use crate::kit::snakes::rules::{COLUMNS, FoodKind, Maze, Mazes, ROWS, SoloGame, SoloSetup};

pub const WINNING_LENGTH: u32 = 8;

pub fn new(_: &Setup, seed: Seed) -> SoloGame {
    SoloGame::new(on(Maze::open(COLUMNS, ROWS)), seed)
}

pub fn on(maze: Maze) -> SoloSetup {
    SoloSetup {
        mazes: Mazes::One(maze),
        foods: &[FoodKind::Apple, FoodKind::IceCream],
        winning_length: Some(WINNING_LENGTH),
        hard: false,
        wrap: false,
    }
}
