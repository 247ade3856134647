//! Format 1 of the levels inside a recording. Grids are stored as runs of like cells.

use std::fmt;
use std::marker::PhantomData;
use std::sync::Arc;

use serde::de::{DeserializeOwned, Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use super::v1::Checked;
use crate::games::Ticks;
use crate::games::bricks::{self, Brick, Level, Loot, PowerUp};
use crate::games::levels::{Course, LevelSet};
use crate::games::snake::{BOARD_SIDES, Cell, Maze, Tile};

const MOST_LEVELS: usize = 1000;
const LONGEST_TEXT: usize = 400;

pub trait Stored: Serialize + DeserializeOwned {
    type Live;
    fn of(level: &Self::Live) -> Self;
    fn revive(self) -> Checked<Self::Live>;
}

#[derive(Serialize, Deserialize)]
#[serde(bound = "L: Stored")]
pub struct Set<L> {
    id: String,
    name: String,
    #[serde(deserialize_with = "within_the_limit")]
    levels: Vec<L>,
}

/// A level can take a few bytes on disk and a hundred in memory, so the count is checked first.
fn within_the_limit<'de, D: Deserializer<'de>, L: Stored>(
    deserializer: D,
) -> Result<Vec<L>, D::Error> {
    struct Levels<L>(PhantomData<L>);
    impl<'de, L: Stored> Visitor<'de> for Levels<L> {
        type Value = Vec<L>;

        fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
            formatter.write_str("levels")
        }

        fn visit_seq<A: SeqAccess<'de>>(self, mut levels: A) -> Result<Vec<L>, A::Error> {
            if levels.size_hint().is_none_or(|count| count > MOST_LEVELS) {
                return Err(A::Error::custom("too many levels"));
            }
            std::iter::from_fn(|| levels.next_element().transpose()).collect()
        }
    }
    deserializer.deserialize_seq(Levels(PhantomData))
}

impl<L: Stored> Set<L> {
    pub fn of(set: &LevelSet<L::Live>) -> Self {
        Self {
            id: set.id.clone(),
            name: set.name.clone(),
            levels: set.levels.iter().map(L::of).collect(),
        }
    }

    pub fn course(self, (first, last): (u32, u32)) -> Checked<Course<L::Live>> {
        let levels = self.levels.into_iter().map(L::revive).collect::<Checked<_>>()?;
        let set = LevelSet {
            id: text(self.id)?,
            name: text(self.name)?,
            levels,
            warnings: vec![],
            skipped: 0,
        };
        Course::spanning(Arc::new(set), first as usize..=last as usize)
            .ok_or("a level that its set lacks")
    }
}

fn text(text: String) -> Checked<String> {
    (text.len() <= LONGEST_TEXT && !text.contains(char::is_control))
        .then_some(text)
        .ok_or("an unprintable name")
}

/// Each cell's character, with how many in a row have it.
#[derive(Serialize, Deserialize)]
struct Runs(Vec<(u8, u8)>);

impl Runs {
    fn of(cells: impl Iterator<Item = u8>) -> Self {
        let mut runs: Vec<(u8, u8)> = Vec::new();
        for cell in cells {
            match runs.last_mut() {
                Some((last, count)) if *last == cell && *count < u8::MAX => *count += 1,
                _ => runs.push((cell, 1)),
            }
        }
        Self(runs)
    }

    fn cells(&self, expected: usize) -> Checked<Vec<u8>> {
        let cells =
            self.0.iter().flat_map(|&(cell, count)| std::iter::repeat_n(cell, count.into()));
        Some(cells.take(expected + 1).collect::<Vec<_>>())
            .filter(|cells| cells.len() == expected)
            .ok_or("a grid of the wrong size")
    }
}

#[derive(Serialize, Deserialize)]
pub struct BrickLevel {
    name: String,
    author: String,
    bricks: Runs,
    loot: Runs,
    time_attack: Option<u32>,
    power_ups: bool,
    ufo: bool,
    extra_life: bool,
}

impl Stored for BrickLevel {
    type Live = Level;

    fn of(level: &Level) -> Self {
        Self {
            name: level.name.clone(),
            author: level.author.clone(),
            bricks: Runs::of(
                level.bricks.iter().flatten().map(|brick| brick.map_or(b'.', Brick::symbol)),
            ),
            loot: Runs::of(level.loot.iter().flatten().map(|loot| loot.symbol())),
            time_attack: level.time_attack.map(|start| start.0),
            power_ups: level.power_ups,
            ufo: level.ufo,
            extra_life: level.extra_life,
        }
    }

    fn revive(self) -> Checked<Level> {
        let mut level = Level {
            name: text(self.name)?,
            author: text(self.author)?,
            time_attack: self.time_attack.map(Ticks),
            power_ups: self.power_ups,
            ufo: self.ufo,
            extra_life: self.extra_life,
            ..Level::default()
        };
        let size = bricks::COLUMNS * bricks::ROWS;
        for (place, cell) in level.bricks.iter_mut().flatten().zip(self.bricks.cells(size)?) {
            *place = (cell != b'.')
                .then(|| Brick::from_symbol(cell).ok_or("an unknown brick"))
                .transpose()?;
        }
        for (place, cell) in level.loot.iter_mut().flatten().zip(self.loot.cells(size)?) {
            *place = match cell {
                b'.' => Loot::Chance,
                b'?' => Loot::Surprise,
                b'-' => Loot::Nothing,
                letter => {
                    Loot::Fixed(PowerUp::from_letter(letter.into()).ok_or("an unknown power-up")?)
                }
            };
        }
        level.has_something_to_break().then_some(level).ok_or("a level with nothing to break")
    }
}

#[derive(Serialize, Deserialize)]
pub struct MazeLevel {
    name: String,
    author: String,
    columns: u8,
    rows: u8,
    tiles: Runs,
    start: (u8, u8),
    second_start: Option<(u8, u8)>,
    goal: u32,
    wrap: bool,
}

impl Stored for MazeLevel {
    type Live = Maze;

    fn of(maze: &Maze) -> Self {
        let place = |cell: Cell| (cell.x as u8, cell.y as u8);
        Self {
            name: maze.name.clone(),
            author: maze.author.clone(),
            columns: maze.columns as u8,
            rows: maze.rows as u8,
            tiles: Runs::of(maze.tiles.iter().map(|tile| tile.symbol())),
            start: place(maze.start),
            second_start: maze.second_start.map(place),
            goal: maze.goal,
            wrap: maze.wrap,
        }
    }

    fn revive(self) -> Checked<Maze> {
        let (columns, rows) = (i32::from(self.columns), i32::from(self.rows));
        if !BOARD_SIDES.contains(&columns) || !BOARD_SIDES.contains(&rows) {
            return Err("a board of an impossible size");
        }
        let cell = |(x, y): (u8, u8)| Cell::new(x.into(), y.into());
        let mut maze = Maze {
            name: text(self.name)?,
            author: text(self.author)?,
            start: cell(self.start),
            second_start: self.second_start.map(cell),
            goal: self.goal,
            wrap: self.wrap,
            ..Maze::open(columns, rows)
        };
        let marks: Vec<(Cell, u8)> =
            maze.cells().zip(self.tiles.cells(maze.tiles.len())?).collect();
        for &(at, symbol) in &marks {
            let mut twins =
                marks.iter().filter(|&&(other, letter)| letter == symbol && other != at);
            match symbol {
                b'.' => {}
                b'#' => maze.put(at, Tile::Wall),
                b'A'..=b'Z' => match (twins.next(), twins.next()) {
                    (Some(&(twin, _)), None) => {
                        maze.put(at, Tile::Portal { letter: symbol.into(), twin })
                    }
                    _ => return Err("a portal without one twin"),
                },
                _ => return Err("an unknown tile"),
            }
        }
        let on_floor = [maze.start]
            .into_iter()
            .chain(maze.second_start)
            .all(|at| maze.tile(at) == Some(Tile::Floor));
        let playable = on_floor
            && maze.second_start != Some(maze.start)
            && maze.goal > 0
            && maze.reachable_floor().len() > 1;
        playable.then_some(maze).ok_or("a maze that cannot be played")
    }
}
