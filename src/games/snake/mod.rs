//! Snake. Sprint, the Tour and Duel are ways of playing in the one [`Pit`].

mod body;
pub mod duel;
mod food;
mod maze;
mod pit;
mod setup;
mod solo;
#[cfg(test)]
mod tests;

pub use body::{Segment, Snake};
pub use food::{BONUS_LIFE, Food, FoodKind};
pub use maze::{BOARD_SIDES, CELL_SIZE, COLUMNS, Cell, DEFAULT_GOAL, Maze, ROWS, Tile};
pub use pit::{Crash, Hazard, Pit, Player};
pub use setup::{Mode, SPRINT_LENGTH, Setup};
pub use solo::{Phase, SnakeGame, TOUR_LIVES};

use super::Ticks;

const NORMAL_STEP: Ticks = Ticks(32);
const HARD_STEP: Ticks = Ticks(16);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A fresh board is laid out, by a new maze, life or round, or by a changed option.
    BoardLaid,
    HardSwitched,
    Moved(Player),
    Teleported(Player),
    Ate(Player, Food),
    BonusAppeared(Cell),
    BonusExpired(Cell),
    Crashed(Crash),
    MazeCleared,
    Won,
    CountdownBeat,
    RoundBegan,
    WallsWarning,
    WallsClosed,
}
