//! One-way traffic on an open board, under which the snake can never trap itself.
//!
//! The board splits into 2×2 *blocks*, and traffic circles each one anticlockwise. The four cells
//! around a point where blocks meet are a *junction*, and the board's rim counts as one more. From
//! any cell, one exit leaves its block and stays in its junction; the other does the reverse.
//!
//! ```text
//! v < v <
//! > ^ > ^
//! ```
//!
//! The rule: enter a block or a junction that the body is in only if the other exit is shut.
//! The body then never rings a junction nor fences off a block, so it is always part of the
//! outline of some tree of all the blocks. That outline is a cycle through every cell.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::forecast::Forecast;
use super::routes::{Routes, Step};
use crate::core::{Cell, Direction};
use crate::kit::snakes::rules::{Maze, Tile};

const STEP_COST: u32 = 10;
/// The zone that all the cells on the board's edge share as their junction.
const RIM: usize = 0;

/// What moves cost beyond [`STEP_COST`]. Different tolls give routes of different shapes.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tolls {
    pub new_block: u32,
    pub new_junction: u32,
    pub off_rim: u32,
}

/// A block or a junction, by number.
type Zone = usize;

#[derive(Clone, Copy, Debug)]
struct LaneCell {
    block: Zone,
    junction: Zone,
    /// The exit that leaves the block, which a cell at the board's edge may lack.
    out_of_block: Option<Step>,
    round_block: Step,
}

#[derive(Debug)]
pub struct Lanes {
    maze: Maze,
    /// Each cell's zones and exits, row by row.
    places: Vec<LaneCell>,
    /// The cells of each zone.
    zones: Vec<Vec<Cell>>,
}

impl Lanes {
    /// The lanes of a maze that is all floor and splits into blocks. They never wrap.
    pub fn new(maze: &Maze) -> Option<Self> {
        let is_open = maze.tiles.iter().all(|&tile| tile == Tile::Floor);
        if !is_open || maze.columns % 2 != 0 || maze.rows % 2 != 0 {
            return None;
        }
        let places: Vec<LaneCell> = maze.cells().map(|cell| LaneCell::new(maze, cell)).collect();
        let mut zones = vec![Vec::new(); places.len()];
        for (cell, place) in maze.cells().zip(&places) {
            zones[place.block].push(cell);
            zones[place.junction].push(cell);
        }
        Some(Self { maze: maze.clone(), places, zones })
    }

    /// The cheapest lawful routes from the head, as far as `goal` or else to everywhere.
    ///
    /// Each cell keeps one route, so this misses cells that only a roundabout one leads on to.
    pub fn search(&self, snake: &Forecast, tolls: Tolls, goal: Option<Cell>) -> Routes<'_> {
        let mut traffic = Traffic::new(self, snake);
        let (mut candidates, mut cheapest) = (Vec::new(), BinaryHeap::new());
        let (mut cell, mut cost) = (snake.head(), 0);
        while Some(cell) != goal {
            for (exit, toll) in traffic.exits(cell, tolls) {
                cheapest.push(Reverse((cost + STEP_COST + toll, candidates.len() as u32)));
                candidates.push((cell, exit));
            }
            (cell, cost) = loop {
                let Some(Reverse((cost, index))) = cheapest.pop() else { return traffic.routes };
                let (from, exit) = candidates[index as usize];
                if traffic.take(from, exit) {
                    break (exit.to, cost);
                }
            };
        }
        traffic.routes
    }

    /// The lawful move that keeps furthest to the right, and so leaves no cell behind.
    pub fn keep_right(&self, snake: &Forecast) -> Option<Step> {
        let traffic = Traffic::new(self, snake);
        traffic.exits(snake.head(), Tolls::default()).next().map(|(exit, _)| exit)
    }

    fn place(&self, cell: Cell) -> &LaneCell {
        &self.places[self.maze.index(cell)]
    }
}

impl LaneCell {
    fn new(maze: &Maze, cell: Cell) -> Self {
        let Cell { x, y } = cell;
        let (out, round) = match (x % 2, y % 2) {
            (0, 0) => (Direction::Left, Direction::Down),
            (0, _) => (Direction::Down, Direction::Right),
            (_, 0) => (Direction::Up, Direction::Left),
            _ => (Direction::Right, Direction::Up),
        };
        let exit = |way| Step { way, to: cell.toward(way) };
        let on_rim = x == 0 || y == 0 || x == maze.columns - 1 || y == maze.rows - 1;
        // A zone takes the number of one of its cells: a block's top right, a junction's top left.
        Self {
            block: maze.index(Cell::new(x | 1, y & !1)),
            junction: if on_rim { RIM } else { maze.index(Cell::new((x - 1) | 1, (y - 1) | 1)) },
            out_of_block: maze.tile(cell.toward(out)).map(|_| exit(out)),
            round_block: exit(round),
        }
    }
}

/// Where the body will be as it follows each route of a search.
struct Traffic<'a> {
    lanes: &'a Lanes,
    routes: Routes<'a>,
    length: u32,
    /// The first step at which the present body is out of each cell.
    cell_free_from: Vec<u32>,
    /// The first step at which the present body is out of each zone.
    zone_free_from: Vec<u32>,
    /// The step at which the body is off the rim, after the route to each cell.
    rim_free_from: Vec<u32>,
}

impl<'a> Traffic<'a> {
    fn new(lanes: &'a Lanes, snake: &Forecast) -> Self {
        let mut zone_free_from = vec![0; lanes.zones.len()];
        for (cell, step) in snake.departures() {
            zone_free_from[lanes.place(cell).block] = step;
            zone_free_from[lanes.place(cell).junction] = step;
        }
        Self {
            lanes,
            routes: Routes::new(&lanes.maze, snake.head()),
            length: snake.length(),
            cell_free_from: snake.free_from(&lanes.maze),
            rim_free_from: vec![zone_free_from[RIM]; lanes.places.len()],
            zone_free_from,
        }
    }

    /// The lawful moves to new cells after the route to `from`, right-hand first, with their tolls.
    fn exits(&self, from: Cell, tolls: Tolls) -> impl Iterator<Item = (Step, u32)> {
        let step = self.routes.steps_to(from).unwrap_or(0) + 1;
        let LaneCell { out_of_block, round_block, .. } = *self.lanes.place(from);
        let is_open = |exit: &Step| !self.covers(from, exit.to, step);
        let (out, round) = (out_of_block.filter(is_open), Some(round_block).filter(is_open));
        let has_choice = out.is_some() && round.is_some();
        let price = |exit: Option<Step>, zone_of: fn(&LaneCell) -> Zone, zone_toll| {
            let exit = exit.filter(|exit| !self.routes.reaches(exit.to))?;
            let place = self.lanes.place(exit.to);
            let rim_toll = if place.junction == RIM { 0 } else { tolls.off_rim };
            if !has_choice {
                return Some((exit, rim_toll));
            }
            (!self.is_in(from, zone_of(place), step)).then_some((exit, rim_toll + zone_toll))
        };
        let out = price(out, |place| place.block, tolls.new_block);
        out.into_iter().chain(price(round, |place| place.junction, tolls.new_junction))
    }

    /// Extends the route to `from`, unless a cheaper one got there first.
    fn take(&mut self, from: Cell, exit: Step) -> bool {
        let is_new = self.routes.extend(from, exit);
        if is_new {
            let maze = &self.lanes.maze;
            self.rim_free_from[maze.index(exit.to)] = match self.routes.steps_to(exit.to) {
                Some(step) if self.lanes.place(exit.to).junction == RIM => step + self.length,
                _ => self.rim_free_from[maze.index(from)],
            };
        }
        is_new
    }

    /// Whether the body is on a cell at a step, having followed the route to `end`.
    fn covers(&self, end: Cell, cell: Cell, step: u32) -> bool {
        step < self.cell_free_from[self.lanes.maze.index(cell)]
            || self.routes.passes(end, cell).is_some_and(|entered| step < entered + self.length)
    }

    /// Whether the body is in a zone at a step, having followed the route to `end`.
    fn is_in(&self, end: Cell, zone: Zone, step: u32) -> bool {
        if zone == RIM {
            return step < self.rim_free_from[self.lanes.maze.index(end)];
        }
        step < self.zone_free_from[zone]
            || self.lanes.zones[zone].iter().any(|&cell| self.covers(end, cell, step))
    }
}
