//! What every game of snakes shares: the [`Board`] and a step on it, and a whole game for one snake.

mod board;
mod body;
mod food;
mod maze;
mod serving;
mod solo;
mod stepping;
#[cfg(test)]
pub mod tests;
pub mod twists;

use crate::core::{Cell, Seat, Ticks};

pub use board::{Board, Crash, Hazard};
pub use body::{Segment, Snake};
pub use food::{Food, FoodKind, STAR_LIFE};
pub use maze::{BOARD_SIDES, CELL_SIZE, COLUMNS, DEFAULT_GOAL, Look, Maze, ROWS, Tile};
pub use solo::{GENTLE, HARD, Mazes, Phase, SoloGame, SoloSetup, TOUR_LIVES};
pub use stepping::GRACE;
pub use twists::{TWIST, Twist, Twists};

pub const NORMAL_STEP: Ticks = Ticks(32);
const HARD_STEP: Ticks = Ticks(16);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A fresh board is laid out, by a new maze, life or round.
    BoardLaid,
    Moved(Seat),
    Teleported(Seat),
    Ate(Seat, Food),
    StarAppeared(Cell),
    StarExpired(Cell),
    WallRose(Cell),
    /// The other fruit of a pair went with the one that was eaten.
    HoopClosed(Cell),
    Flipped(Seat),
    Unlocked(Cell),
    Crumbled(Cell),
    Crashed(Crash),
    MazeCleared,
    Won,
    CountdownBeat,
    RoundBegan,
    WallsWarning,
    WallsClosed,
}
