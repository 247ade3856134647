//! A level set as the editor holds it. Unlike a set that is read for play, it may be unfinished.

mod manuscript;
mod work_file;

use std::sync::Arc;

pub use manuscript::Manuscript;
pub use work_file::WorkFile;

use crate::games::bricks::{self, Brick, Level, Loot};
use crate::games::levels::{self, AnySet, LevelSet};
use crate::games::snake::{self, Cell, Maze};

pub const BLANK: u8 = b'.';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Craft {
    Bricks,
    Snake,
}

impl Craft {
    /// Columns and rows.
    pub fn size(self) -> (i32, i32) {
        match self {
            Self::Bricks => (bricks::COLUMNS as i32, bricks::ROWS as i32),
            Self::Snake => (snake::COLUMNS, snake::ROWS),
        }
    }

    pub fn slug(self) -> &'static str {
        match self {
            Self::Bricks => "bricks",
            Self::Snake => "snake",
        }
    }

    pub fn index(self, cell: Cell) -> usize {
        (cell.y * self.size().0 + cell.x) as usize
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let (columns, rows) = self.size();
        (0..columns * rows).map(move |index| Cell::new(index % columns, index / columns))
    }
}

/// One level, with its cells as the characters of the file format.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    /// Which of the file's tables it came from, so that it keeps that table's comments.
    pub origin: Option<usize>,
    pub name: String,
    pub author: String,
    /// In seconds.
    pub time_attack: Option<u32>,
    pub power_ups: bool,
    pub ufo: bool,
    pub extra_life: bool,
    pub goal: u32,
    pub wrap: bool,
    pub cells: Vec<u8>,
    pub drops: Vec<u8>,
}

impl Sheet {
    pub fn blank(craft: Craft) -> Self {
        let cells = vec![BLANK; craft.cells().count()];
        Self {
            origin: None,
            name: String::new(),
            author: String::new(),
            time_attack: None,
            power_ups: true,
            ufo: false,
            extra_life: false,
            goal: snake::DEFAULT_GOAL,
            wrap: false,
            drops: cells.clone(),
            cells,
        }
    }

    /// The format has no way to say "drops nothing" or "a random one", so those are left to chance.
    pub fn of_level(level: &Level) -> Self {
        let places = || level.bricks.iter().flatten().zip(level.loot.iter().flatten());
        let drop = |place: (&Option<Brick>, &Loot)| match place {
            (Some(brick), Loot::Fixed(power_up)) if brick.is_breakable() => power_up.letter() as u8,
            _ => BLANK,
        };
        Self {
            name: level.name.clone(),
            author: level.author.clone(),
            time_attack: level.time_attack.map(|start| start.whole_seconds()),
            power_ups: level.power_ups,
            ufo: level.ufo,
            extra_life: level.extra_life,
            cells: places().map(|(brick, _)| brick.map_or(BLANK, Brick::symbol)).collect(),
            drops: places().map(drop).collect(),
            ..Self::blank(Craft::Bricks)
        }
    }

    pub fn of_maze(maze: &Maze) -> Self {
        Self {
            name: maze.name.clone(),
            author: maze.author.clone(),
            goal: maze.goal,
            wrap: maze.wrap,
            cells: maze.symbols().collect(),
            ..Self::blank(Craft::Snake)
        }
    }

    /// The level as the game's own reader takes it, or what that finds wrong.
    pub fn proofread(&self, craft: Craft) -> Result<AnySet, Problem> {
        // With the names out of the way, each grid is the lines after its key.
        let sheet = Self {
            origin: None,
            name: self.name.replace(['\n', '\r'], " "),
            author: String::new(),
            ..self.clone()
        };
        let text = Manuscript::new(craft).render(&Draft {
            craft,
            name: "Trial".into(),
            sheets: vec![Arc::new(sheet)],
        });
        levels::read(text.as_bytes()).map_err(|error| {
            let lines: Vec<&str> = text.lines().take(error.line).collect();
            let row = lines
                .iter()
                .rev()
                .position(|line| line.contains('='))
                .and_then(|back| back.checked_sub(1));
            Problem {
                cell: row.map(|row| Cell::new(error.column as i32 - 1, row as i32)),
                cause: error.cause,
            }
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub cell: Option<Cell>,
    pub cause: String,
}

/// Cheap to copy, as its sheets are shared until they change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    pub craft: Craft,
    pub name: String,
    /// Never empty.
    pub sheets: Vec<Arc<Sheet>>,
}

impl Draft {
    pub fn blank(craft: Craft, name: String) -> Self {
        Self { craft, name, sheets: vec![Arc::new(Sheet::blank(craft))] }
    }

    pub fn of_bricks(set: &LevelSet<Level>) -> Self {
        let sheets = set.levels.iter().map(|level| Arc::new(Sheet::of_level(level))).collect();
        Self { craft: Craft::Bricks, name: set.name.clone(), sheets }
    }

    pub fn of_mazes(set: &LevelSet<Maze>) -> Self {
        let sheets = set.levels.iter().map(|maze| Arc::new(Sheet::of_maze(maze))).collect();
        Self { craft: Craft::Snake, name: set.name.clone(), sheets }
    }
}
