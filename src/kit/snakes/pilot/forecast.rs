//! The snake as it will be after moves that it has not yet made.

use std::collections::VecDeque;

use super::routes::{Route, Step};
use crate::core::{Cell, Direction};
use crate::kit::snakes::rules::{Maze, Snake};

#[derive(Clone, Debug)]
pub struct Forecast {
    /// The snake's cells, head first. There is always one.
    cells: VecDeque<Cell>,
    pub heading: Option<Direction>,
    growth: u32,
}

impl Forecast {
    pub fn of(snake: &Snake) -> Self {
        let cells: VecDeque<Cell> = snake.segments().iter().map(|segment| segment.cell).collect();
        Self { growth: snake.length() - cells.len() as u32, heading: snake.heading(), cells }
    }

    pub fn head(&self) -> Cell {
        self.cells[0]
    }

    /// The snake's length, with growth that is still to come.
    pub fn length(&self) -> u32 {
        self.cells.len() as u32 + self.growth
    }

    pub fn grown(mut self, segments: u32) -> Self {
        self.growth += segments;
        self
    }

    pub fn after(mut self, route: &Route) -> Self {
        for &Step { way, to } in route {
            self.cells.push_front(to);
            self.heading = Some(way);
            match self.growth {
                0 => self.cells.truncate(self.cells.len() - 1),
                _ => self.growth -= 1,
            }
        }
        self
    }

    /// Each covered cell, tail first, with the first step from now that may enter it.
    pub fn departures(&self) -> impl Iterator<Item = (Cell, u32)> {
        self.cells.iter().rev().copied().zip(self.growth + 1..)
    }

    /// For each cell of the maze, the first step from now that may enter it; 0 if it is free.
    pub fn free_from(&self, maze: &Maze) -> Vec<u32> {
        let mut free_from = vec![0; maze.tiles.len()];
        for (cell, step) in self.departures() {
            free_from[maze.index(cell)] = step;
        }
        free_from
    }
}
