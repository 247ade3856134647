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

/// Each kind's character in a level file. Stored recordings and set ids rely on these too.
const SYMBOLS: [(u8, Brick); 6] = [
    (b'G', Brick::Green),
    (b'Y', Brick::Yellow),
    (b'R', Brick::Red),
    (b'W', Brick::White),
    (b'M', Brick::Magenta),
    (b'?', Brick::Rainbow),
];

impl Brick {
    pub fn from_symbol(symbol: u8) -> Option<Self> {
        match symbol {
            b'1'..=b'8' => Some(Self::Painted(symbol - b'1')),
            _ => SYMBOLS.into_iter().find(|&(known, _)| known == symbol).map(|(_, brick)| brick),
        }
    }

    pub fn symbol(self) -> u8 {
        match self {
            Self::Painted(tint) => b'1' + tint,
            _ => SYMBOLS
                .into_iter()
                .find(|&(_, brick)| brick == self)
                .map_or(b'.', |(symbol, _)| symbol),
        }
    }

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

impl Loot {
    /// As stored recordings and set ids have it.
    pub fn symbol(self) -> u8 {
        match self {
            Self::Chance => b'.',
            Self::Surprise => b'?',
            Self::Nothing => b'-',
            Self::Fixed(power_up) => power_up.letter() as u8,
        }
    }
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
