//! What a search from the head finds: one route to each cell that it reached.

use std::collections::VecDeque;
use std::iter::successors;

use crate::core::{Cell, Direction};
use crate::kit::snakes::rules::{Food, FoodKind, Maze, SoloGame};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub way: Direction,
    pub to: Cell,
}

pub type Route = VecDeque<Step>;

/// The last move of the route to a cell.
#[derive(Clone, Copy)]
struct LastStep {
    from: Cell,
    way: Direction,
    steps: u32,
}

pub struct Routes<'a> {
    maze: &'a Maze,
    start: Cell,
    arrivals: Vec<Option<LastStep>>,
}

impl<'a> Routes<'a> {
    pub fn new(maze: &'a Maze, start: Cell) -> Self {
        Self { maze, start, arrivals: vec![None; maze.tiles.len()] }
    }

    /// Extends the route to `from` by a move, unless another route got there first.
    pub fn extend(&mut self, from: Cell, Step { way, to }: Step) -> bool {
        let is_new = !self.reaches(to);
        if is_new {
            let steps = self.steps_to(from).unwrap_or(0) + 1;
            self.arrivals[self.maze.index(to)] = Some(LastStep { from, way, steps });
        }
        is_new
    }

    pub fn reaches(&self, cell: Cell) -> bool {
        cell == self.start || self.arrival(cell).is_some()
    }

    /// The length of the route to a cell other than the start.
    pub fn steps_to(&self, cell: Cell) -> Option<u32> {
        self.arrival(cell).map(|arrival| arrival.steps)
    }

    /// The route to a cell other than the start.
    pub fn to(&self, cell: Cell) -> Option<Route> {
        let mut route = Route::new();
        for step in self.backward_from(cell) {
            route.push_front(step);
        }
        (!route.is_empty()).then_some(route)
    }

    /// The step at which the route to `end` enters `cell`, if it does.
    pub fn passes(&self, end: Cell, cell: Cell) -> Option<u32> {
        let step = self.steps_to(cell)?;
        let moves_later = self.steps_to(end)?.checked_sub(step)?;
        (self.backward_from(end).nth(moves_later as usize)?.to == cell).then_some(step)
    }

    fn backward_from(&self, end: Cell) -> impl Iterator<Item = Step> {
        let visit = |cell| self.arrival(cell).map(|arrival| (cell, arrival));
        successors(visit(end), move |(_, arrival)| visit(arrival.from))
            .map(|(to, arrival)| Step { way: arrival.way, to })
    }

    fn arrival(&self, cell: Cell) -> Option<LastStep> {
        self.arrivals[self.maze.index(cell)]
    }
}

/// Whether a food will still be there at the end of a route.
pub fn lasts(food: Food, route: &Route, game: &SoloGame) -> bool {
    let journey = game.board().step_length().0 * route.len() as u32;
    food.kind != FoodKind::Star || game.board().star_left().is_some_and(|left| journey < left.0)
}
