//! A maze: its floor, walls and portals, and where a step on it leads.

use super::Twists;
use crate::core::{Cell, Direction};

pub const COLUMNS: i32 = 24;
pub const ROWS: i32 = 18;
/// A cell's side in pixels.
pub const CELL_SIZE: i32 = 14;
pub const DEFAULT_GOAL: u32 = 10;
/// How many cells a board may have each way. Only a simulation is not 24 by 18.
pub const BOARD_SIDES: std::ops::RangeInclusive<i32> = 2..=64;
/// The cells that each snake of a duel needs.
const LEAST_ROOM: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Floor,
    Wall,
    Portal { letter: char, twin: Cell },
}

/// Where a maze is set. It has no bearing on play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MazeTheme {
    Lawn,
    Garden,
    Circus,
    Ice,
}

impl MazeTheme {
    /// Every look, in the order of their stored numbers.
    pub const ALL: [Self; 4] = [Self::Lawn, Self::Garden, Self::Circus, Self::Ice];
}

#[derive(Clone, Debug, PartialEq)]
pub struct Maze {
    pub name: String,
    pub columns: i32,
    pub rows: i32,
    /// Each cell's tile, row by row.
    pub tiles: Vec<Tile>,
    pub start: Cell,
    /// Where the other snake starts, in a maze that a duel can be played in.
    pub second_start: Option<Cell>,
    /// The starts of a third snake and a fourth.
    pub more_starts: Vec<Cell>,
    /// The foods that open the next maze of a tour.
    pub goal: u32,
    pub wrap: bool,
    pub twists: Twists,
    pub look: MazeTheme,
}

impl Maze {
    pub fn open(columns: i32, rows: i32) -> Self {
        Self {
            name: "Open".into(),
            columns,
            rows,
            tiles: vec![Tile::Floor; (columns * rows) as usize],
            start: Cell::new(columns / 2, rows / 2),
            second_start: None,
            more_starts: Vec::new(),
            goal: DEFAULT_GOAL,
            wrap: false,
            twists: Twists::NONE,
            look: MazeTheme::Lawn,
        }
    }

    /// Where a cell on the board stands in row-by-row order.
    pub fn index(&self, cell: Cell) -> usize {
        (cell.y * self.columns + cell.x) as usize
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let columns = self.columns;
        (0..columns * self.rows).map(move |index| Cell::new(index % columns, index / columns))
    }

    /// What lies at a cell, or `None` off the board.
    pub fn tile(&self, cell: Cell) -> Option<Tile> {
        let on_board = (0..self.columns).contains(&cell.x) && (0..self.rows).contains(&cell.y);
        on_board.then(|| self.tiles[self.index(cell)])
    }

    /// Whether there is floor all round a cell, so that whatever stands on it can be passed.
    pub fn is_in_the_open(&self, cell: Cell) -> bool {
        cell.block().all(|near| self.tile(near) == Some(Tile::Floor))
    }

    pub fn has_walls(&self) -> bool {
        self.tiles.contains(&Tile::Wall)
    }

    pub fn put(&mut self, cell: Cell, tile: Tile) {
        let index = self.index(cell);
        self.tiles[index] = tile;
    }

    /// The next cell in a direction, through an edge if the board wraps.
    pub fn neighbour(&self, from: Cell, direction: Direction) -> Cell {
        let next = from.toward(direction);
        if self.wrap {
            Cell::new(next.x.rem_euclid(self.columns), next.y.rem_euclid(self.rows))
        } else {
            next
        }
    }

    /// Where a step ends, after any edge or portal; `None` at a wall.
    pub fn step(&self, from: Cell, direction: Direction) -> Option<Cell> {
        let next = self.neighbour(from, direction);
        match self.tile(next)? {
            Tile::Floor => Some(next),
            Tile::Portal { twin, .. } => Some(twin),
            Tile::Wall => None,
        }
    }

    /// The floor that a snake can reach from the start, row by row.
    pub fn reachable_floor(&self) -> Vec<Cell> {
        self.floor_around(self.start)
    }

    /// Whether there are two starts, and one of them is walled in.
    pub fn is_too_tight_for_two(&self) -> bool {
        let is_walled_in = |start| self.floor_around(start).len() < LEAST_ROOM;
        self.second_start.is_some_and(|second| is_walled_in(self.start) || is_walled_in(second))
    }

    /// The maze's starts. If it has fewer than `least`, floor that is far from them makes up the number.
    ///
    /// Unless `feeds_every_side`, food lies only where the first snake can get to it, and so must they.
    pub fn starts_for(&self, least: usize, feeds_every_side: bool) -> Vec<Cell> {
        let mut floor = self.reachable_floor();
        let others = self.second_start.iter().chain(&self.more_starts).filter(|_| feeds_every_side);
        for &start in others {
            let side = self.floor_around(start);
            if !floor.contains(&start) && side.len() >= LEAST_ROOM {
                floor.extend(side);
            }
        }
        let mut starts = vec![self.start];
        starts.extend(self.second_start);
        if least > 2 {
            starts.extend(self.more_starts.iter().filter(|start| floor.contains(start)));
        }
        for _ in starts.len()..least {
            let gap = |cell: Cell| starts.iter().map(|start| start.distance_to(cell)).min();
            let free = floor.iter().copied().filter(|cell| !starts.contains(cell));
            starts.extend(free.max_by_key(|&cell| (self.is_in_the_open(cell), gap(cell))));
        }
        starts
    }

    pub(super) fn floor_around(&self, start: Cell) -> Vec<Cell> {
        let mut seen = vec![false; self.tiles.len()];
        seen[self.index(start)] = true;
        let mut frontier = vec![start];
        while let Some(cell) = frontier.pop() {
            for next in Direction::ALL.into_iter().filter_map(|way| self.step(cell, way)) {
                if !std::mem::replace(&mut seen[self.index(next)], true) {
                    frontier.push(next);
                }
            }
        }
        let is_floor = |cell| self.tile(cell) == Some(Tile::Floor);
        self.cells().filter(|&cell| seen[self.index(cell)] && is_floor(cell)).collect()
    }
}
