//! What a level holds: its bricks and its options.

use super::PowerUp;
use crate::games::Ticks;

pub const COLUMNS: usize = 14;
pub const ROWS: usize = 18;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brick {
    Green,
    Yellow,
    Red,
    White,
    Magenta,
    Rainbow,
    /// One of eight tints, counted from 0.
    Painted(u8),
}

impl Brick {
    pub fn is_breakable(self) -> bool {
        self != Self::White
    }
}

/// What a brick leaves when it is destroyed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Loot {
    /// A power-up now and then.
    #[default]
    Chance,
    Fixed(PowerUp),
    /// Always a power-up, of any kind.
    Surprise,
    Nothing,
}

pub type Grid<T> = [[T; COLUMNS]; ROWS];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Level {
    pub name: String,
    pub author: String,
    pub bricks: Grid<Option<Brick>>,
    pub loot: Grid<Loot>,
    /// When the bricks start to descend, if ever.
    pub time_attack: Option<Ticks>,
    pub power_ups: bool,
    pub ufo: bool,
    /// Whether clearing it earns a life.
    pub extra_life: bool,
}

impl Level {
    pub fn has_something_to_break(&self) -> bool {
        self.ufo || self.bricks.iter().flatten().flatten().any(|brick| brick.is_breakable())
    }
}
