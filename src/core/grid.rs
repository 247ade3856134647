//! A rectangle of cells, each holding its character in a level file.

use std::ops::{Index, IndexMut};

use super::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell {
    pub x: i32,
    pub y: i32,
}

impl Cell {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The next cell in a direction, which may lie off the board.
    pub fn toward(self, direction: Direction) -> Self {
        let (dx, dy) = direction.delta();
        Self::new(self.x + dx, self.y + dy)
    }

    /// The Manhattan distance: the steps to another cell, with nothing in the way.
    pub fn distance_to(self, other: Self) -> i32 {
        (self.x - other.x).abs() + (self.y - other.y).abs()
    }

    /// This cell, and the eight that touch it.
    pub fn block(self) -> impl Iterator<Item = Self> {
        (0..9).map(move |index| Self::new(self.x + index % 3 - 1, self.y + index / 3 - 1))
    }

    /// The next cell in a direction and all after it, without end.
    pub fn onward(self, direction: Direction) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), move |cell| Some(cell.toward(direction))).skip(1)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    columns: i32,
    /// The cells' symbols, row by row.
    symbols: Vec<u8>,
}

impl Grid {
    pub const BLANK: u8 = b'.';

    pub fn blank(columns: i32, rows: i32) -> Self {
        Self { columns, symbols: vec![Self::BLANK; (columns * rows) as usize] }
    }

    /// `symbols` holds whole rows.
    pub fn of(columns: i32, symbols: impl IntoIterator<Item = u8>) -> Self {
        Self { columns, symbols: symbols.into_iter().collect() }
    }

    /// The numbers of columns and rows.
    pub fn size(&self) -> (i32, i32) {
        (self.columns, self.symbols.len() as i32 / self.columns)
    }

    pub fn symbols(&self) -> &[u8] {
        &self.symbols
    }

    pub fn is_blank(&self) -> bool {
        self.symbols.iter().all(|&symbol| symbol == Self::BLANK)
    }

    /// Every cell with its symbol, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = (Cell, u8)> {
        let place = |index| Cell::new(index % self.columns, index / self.columns);
        (0..).map(place).zip(self.symbols.iter().copied())
    }

    /// The cells that hold a symbol, in reading order.
    pub fn find(&self, wanted: u8) -> impl Iterator<Item = Cell> {
        self.cells().filter(move |&(_, symbol)| symbol == wanted).map(|(cell, _)| cell)
    }

    /// Blanks the cells whose symbol is `unwanted`.
    pub fn clear(&mut self, unwanted: impl Fn(u8) -> bool) {
        for symbol in self.symbols.iter_mut().filter(|symbol| unwanted(**symbol)) {
            *symbol = Self::BLANK;
        }
    }
}

impl Index<Cell> for Grid {
    type Output = u8;

    fn index(&self, cell: Cell) -> &u8 {
        &self.symbols[(cell.y * self.columns + cell.x) as usize]
    }
}

impl IndexMut<Cell> for Grid {
    fn index_mut(&mut self, cell: Cell) -> &mut u8 {
        &mut self.symbols[(cell.y * self.columns + cell.x) as usize]
    }
}
