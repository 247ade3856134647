//! The boards of `assets/levels/parade.txt`.

use super::{Brick, Cells, Version};
use crate::core::{Cell, Grid};
use crate::kit::snakes::rules::COLUMNS;

/// Where tent pegs stand, on a board that has room for them there.
const PEGS: [(i32, i32); 10] = [
    (2, 13),
    (5, 10),
    (8, 13),
    (10, 10),
    (12, 13),
    (14, 10),
    (16, 13),
    (18, 10),
    (21, 13),
    (12, 17),
];

#[derive(Debug)]
pub struct Board {
    /// The name on screen. Nothing stores it, so it may be reworded.
    pub name: &'static str,
    grid: Grid,
    /// The cells of every brick but the posts.
    pub breakable: Cells,
    pub posts: Cells,
    pub safes: Cells,
}

impl Board {
    pub fn new<'a>(name: &'static str, rows: impl Iterator<Item = &'a str>) -> Self {
        let grid = Grid::of(COLUMNS, rows.flat_map(str::bytes));
        let bricks: Cells =
            grid.cells().filter_map(|(cell, it)| Brick::of(it).and(Some(cell))).collect();
        let [posts, safes] = [b'#', b'$'].map(|symbol| grid.find(symbol).collect());
        Self { name, breakable: bricks - posts, posts, safes, grid }
    }

    /// The board under the heading `ID: NAME` in a version's file.
    pub fn with_id(id: &str, version: &Version) -> Self {
        let read = |block: &'static str| {
            let mut lines = block.lines();
            let name = lines.next()?.strip_prefix(id)?.strip_prefix(": ")?;
            Some(Self::new(name, lines))
        };
        version
            .board_file
            .split("\n\n")
            .find_map(read)
            .expect("a version names only its own boards")
    }

    /// Adds posts that have floor all round, and so shut nothing in.
    pub(super) fn with_pegs(mut self) -> Self {
        for peg in PEGS.map(|(x, y)| Cell::new(x, y)) {
            if (Cells::around(peg, 1) & (self.breakable | self.posts)).is_empty() {
                self.grid[peg] = b'#';
                self.posts.add(peg);
            }
        }
        self
    }

    pub fn brick(&self, cell: Cell) -> Option<Brick> {
        Brick::of(self.grid[cell])
    }
}
