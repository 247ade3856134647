//! The kinds of brick, and the boards of `assets/levels/parade.txt`.

use super::{Cells, Round};
use crate::core::{Cell, Chance, Grid, Purpose, Seed};
use crate::kit::snakes::rules::COLUMNS;

const FILE: &str = include_str!("../../../../assets/levels/parade.txt");
const BOARD_ORDER: Purpose = Purpose(30);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brick {
    Plain,
    /// Takes two hits.
    Crate,
    /// Explodes.
    Cracker,
    /// Never breaks.
    Post,
    /// Does not turn a ball.
    Balloon,
    /// Raises the ball's multiplier.
    Bell,
    /// Holds popcorn.
    Gift,
    /// Opens only for a multiplier.
    Safe,
    /// Sets the floor round it on fire.
    Brazier,
    /// Splits off a twin.
    Mirror,
}

impl Brick {
    fn of(symbol: u8) -> Option<Self> {
        Some(match symbol {
            b'o' => Self::Plain,
            b'H' => Self::Crate,
            b'*' => Self::Cracker,
            b'#' => Self::Post,
            b'9' => Self::Balloon,
            b'A' => Self::Bell,
            b'G' => Self::Gift,
            b'$' => Self::Safe,
            b'W' => Self::Brazier,
            b'/' => Self::Mirror,
            _ => return None,
        })
    }

    pub fn worth(self) -> u32 {
        match self {
            Self::Balloon => 5,
            Self::Crate | Self::Brazier => 25,
            Self::Safe => 50,
            _ => 10,
        }
    }
}

#[derive(Debug)]
pub struct Board {
    pub name: &'static str,
    grid: Grid,
    /// Every brick but the posts.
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

    /// Those under a heading, such as `night 1` or `boss 3`.
    pub fn all_for(heading: &str) -> impl Iterator<Item = Self> {
        FILE.split("\n\n").filter_map(move |block| {
            let mut lines = block.lines();
            Some(Self::new(lines.next()?.strip_prefix(heading)?.strip_prefix(": ")?, lines))
        })
    }

    /// A night's rounds all differ.
    pub fn for_round(round: Round, seed: Seed) -> Self {
        let heading =
            format!("{} {}", if round.is_boss() { "boss" } else { "night" }, round.theme() + 1);
        let mut boards = Vec::from_iter(Self::all_for(&heading));
        let mut chance = Chance::new(seed, BOARD_ORDER, &[round.night()]);
        let draws = if round.is_boss() { 1 } else { round.place_in_night() + 1 };
        let draw = |_| boards.remove(chance.below(boards.len() as u32) as usize);
        (0..draws).map(draw).last().expect("there is at least one draw")
    }

    pub fn brick(&self, cell: Cell) -> Option<Brick> {
        Brick::of(self.grid[cell])
    }
}
