//! The boards of `assets/levels/parade.txt`.

use super::{Brick, Cells, Round, Version};
use crate::core::{Cell, Chance, Grid, Purpose, Seed};
use crate::kit::snakes::rules::COLUMNS;

const BOARD_ORDER: Purpose = Purpose(30);

#[derive(Debug)]
pub struct Board {
    /// The name on screen. Nothing stores it, so it may be reworded.
    pub name: &'static str,
    grid: Grid,
    /// The cells of every brick but the posts.
    pub breakable: Cells,
    pub posts: Cells,
}

impl Board {
    pub fn new<'a>(name: &'static str, rows: impl Iterator<Item = &'a str>) -> Self {
        let grid = Grid::of(COLUMNS, rows.flat_map(str::bytes));
        let bricks: Cells =
            grid.cells().filter_map(|(cell, it)| Brick::of(it).and(Some(cell))).collect();
        let posts = grid.find(b'#').collect();
        Self { name, breakable: bricks - posts, posts, grid }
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

    /// The board that a seed draws for a round. No board is drawn twice in one night.
    pub fn for_round(round: Round, seed: Seed, version: &Version) -> Self {
        let night = &version.nights[round.theme()];
        let (mut ids, earlier_draws) = if round.is_boss() {
            (night.boss_boards.to_vec(), 0)
        } else {
            (night.boards.to_vec(), round.place_in_night())
        };
        let mut chance = Chance::new(seed, BOARD_ORDER, &[round.night()]);
        let mut draw = || ids.remove(chance.below(ids.len() as u32) as usize);
        for _ in 0..earlier_draws {
            draw();
        }
        Self::with_id(draw(), version)
    }

    pub fn brick(&self, cell: Cell) -> Option<Brick> {
        Brick::of(self.grid[cell])
    }
}
