//! The levels inside a recording of format 1.

use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::store::envelope::within_the_level_limit;
use crate::store::{DecodeError, StoredCourse, StoredGrid, StoredLevel};

const TICKS_A_SECOND: u32 = 240;
const BRICK_GRID: (u8, u8) = (14, 18);

pub trait OldLevel: DeserializeOwned {
    fn by_name(self) -> Option<StoredLevel>;
}

#[derive(Deserialize)]
#[serde(bound = "L: OldLevel")]
pub struct Set<L> {
    id: String,
    name: String,
    #[serde(deserialize_with = "within_the_level_limit")]
    levels: Vec<L>,
}

impl<L: OldLevel> Set<L> {
    pub fn in_turn(self, span: (u32, u32)) -> Result<StoredCourse, DecodeError> {
        let levels = self.levels.into_iter().map(L::by_name).collect::<Option<_>>();
        let levels =
            levels.ok_or_else(|| DecodeError::impossible("a maze that cannot be played"))?;
        Ok(StoredCourse { id: self.id, name: self.name, levels, in_turn: true, span })
    }

    pub fn one_chosen(self, chosen: u32) -> Result<StoredCourse, DecodeError> {
        Ok(StoredCourse { in_turn: false, ..self.in_turn((chosen, chosen))? })
    }
}

#[derive(Deserialize)]
pub struct BrickLevel {
    name: String,
    author: String,
    bricks: StoredGrid,
    drops: StoredGrid,
    /// The delay in ticks, which is a whole number of seconds unless it is the most that fits.
    time_attack: Option<u32>,
    power_ups: bool,
    ufo: bool,
    extra_life: bool,
}

impl OldLevel for BrickLevel {
    fn by_name(self) -> Option<StoredLevel> {
        let switches =
            [("power-ups", self.power_ups), ("ufo", self.ufo), ("extra-life", self.extra_life)];
        let delay = self.time_attack.map(|ticks| ("time-attack", ticks.div_ceil(TICKS_A_SECOND)));
        Some(StoredLevel {
            name: self.name,
            author: self.author,
            settings: switches
                .map(|(key, on)| (key, u32::from(on)))
                .into_iter()
                .chain(delay)
                .collect(),
            size: BRICK_GRID,
            grids: vec![("grid".into(), self.bricks), ("drops".into(), self.drops)],
        })
    }
}

#[derive(Deserialize)]
pub struct Maze {
    name: String,
    author: String,
    columns: u8,
    rows: u8,
    tiles: StoredGrid,
    start: (u8, u8),
    /// The second start always comes after the first, in reading order.
    second_start: Option<(u8, u8)>,
    goal: u32,
    wrap: bool,
}

impl OldLevel for Maze {
    fn by_name(self) -> Option<StoredLevel> {
        let columns = usize::from(self.columns);
        let mut cells = self.tiles.cells(columns * usize::from(self.rows))?;
        for (x, y) in [self.start].into_iter().chain(self.second_start) {
            let cell = cells.get_mut(usize::from(y) * columns + usize::from(x));
            *cell.filter(|cell| x < self.columns && **cell == b'.')? = b'@';
        }
        Some(StoredLevel {
            name: self.name,
            author: self.author,
            settings: [("goal", self.goal), ("wrap", self.wrap.into())].into(),
            size: (self.columns, self.rows),
            grids: vec![("grid".into(), StoredGrid::of(&cells))],
        })
    }
}
