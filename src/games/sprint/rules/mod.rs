//! What Sprint makes of the shared game for one snake.

mod best;
mod food_tree;
#[cfg(test)]
mod tests;

use crate::core::{Seed, Setup};
use crate::kit::snakes::rules::{COLUMNS, FoodKind, Maze, Mazes, ROWS, SoloGame, SoloSetup};

pub use best::{best_time, fair_seed};

pub const WINNING_LENGTH: u32 = 8;
const FOODS: [FoodKind; 2] = [FoodKind::Apple, FoodKind::IceCream];

pub fn new(_: &Setup, seed: Seed) -> SoloGame {
    SoloGame::new(on(Maze::open(COLUMNS, ROWS)), seed)
}

pub fn on(maze: Maze) -> SoloSetup {
    SoloSetup { winning_length: Some(WINNING_LENGTH), ..SoloSetup::plain(Mazes::One(maze), &FOODS) }
}
