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
use super::routes::{Move, Routes};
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
struct Place {
    block: Zone,
    junction: Zone,
    /// None at the board's edge.
    out_of_block: Option<Move>,
    round_block: Move,
}

#[derive(Debug)]
pub struct Lanes {
    maze: Maze,
    /// Row by row.
    places: Vec<Place>,
    /// The cells of each zone.
    zones: Vec<Vec<Cell>>,
}

impl Lanes {
    /// `None` unless the maze is all floor and splits into blocks. The lanes never wrap.
    pub fn new(maze: &Maze) -> Option<Self> {
        let is_open = maze.tiles.iter().all(|&tile| tile == Tile::Floor);
        if !is_open || maze.columns % 2 != 0 || maze.rows % 2 != 0 {
            return None;
        }
        let places: Vec<Place> = maze.cells().map(|cell| Place::new(maze, cell)).collect();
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
        let mut offers = Vec::new();
        let mut cheapest = BinaryHeap::new();
        let mut reached = Some((snake.head(), 0));
        while let Some((from, cost)) = reached.filter(|&(cell, _)| Some(cell) != goal) {
            for (exit, toll) in traffic.exits(from, tolls) {
                cheapest.push(Reverse((cost + STEP_COST + toll, offers.len() as u32)));
                offers.push((from, exit));
            }
            reached = std::iter::from_fn(|| cheapest.pop()).find_map(|Reverse((cost, offer))| {
                let (from, exit) = offers[offer as usize];
                traffic.take(from, exit).then_some((exit.to, cost))
            });
        }
        traffic.routes
    }

    /// The lawful move that keeps furthest to the right, and so leaves no cell behind.
    pub fn keep_right(&self, snake: &Forecast) -> Option<Move> {
        let traffic = Traffic::new(self, snake);
        traffic.exits(snake.head(), Tolls::default()).next().map(|(exit, _)| exit)
    }

    fn place(&self, cell: Cell) -> &Place {
        &self.places[self.maze.index(cell)]
    }
}

impl Place {
    fn new(maze: &Maze, cell: Cell) -> Self {
        let Cell { x, y } = cell;
        let (out, round) = match (x % 2, y % 2) {
            (0, 0) => (Direction::Left, Direction::Down),
            (0, _) => (Direction::Down, Direction::Right),
            (_, 0) => (Direction::Up, Direction::Left),
            _ => (Direction::Right, Direction::Up),
        };
        let exit = |way| Move { way, to: cell.toward(way) };
        let on_rim = x == 0 || y == 0 || x == maze.columns - 1 || y == maze.rows - 1;
        // A zone takes the number of one of its cells: a block's top right, a junction's top left.
        Self {
            block: maze.index(Cell::new(x | 1, y & !1)),
            junction: if on_rim { RIM } else { maze.index(Cell::new((x - 1) | 1, (y - 1) | 1)) },
            out_of_block: Some(exit(out)).filter(|exit| maze.tile(exit.to).is_some()),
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
    /// The same for each zone.
    zone_free_from: Vec<u32>,
    /// The same for the rim, after the route to each cell. The rim is too long to look through.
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
    fn exits(&self, from: Cell, tolls: Tolls) -> impl Iterator<Item = (Move, u32)> {
        let step = self.routes.steps_to(from).unwrap_or(0) + 1;
        let Place { out_of_block, round_block, .. } = *self.lanes.place(from);
        let is_open = |exit: &Move| !self.covers(from, exit.to, step);
        let (out, round) = (out_of_block.filter(is_open), Some(round_block).filter(is_open));
        let has_choice = out.is_some() && round.is_some();
        let price = |exit: Option<Move>, zone_of: fn(&Place) -> Zone, zone_toll| {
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
    fn take(&mut self, from: Cell, exit: Move) -> bool {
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
