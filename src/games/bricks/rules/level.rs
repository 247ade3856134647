//! What a level holds: its bricks and its options.

use super::PowerUp;
use crate::core::Ticks;

pub const COLUMNS: usize = 14;
pub const ROWS: usize = 18;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brick {
    Green,
    Yellow,
    Red,
    Steel,
    Charge,
    Rainbow,
    /// One of eight tints, counted from 0.
    Painted(u8),
}

/// Each kind's character in a level file. Stored recordings and set ids rely on these too.
const SYMBOLS: [(u8, Brick); 6] = [
    (b'G', Brick::Green),
    (b'Y', Brick::Yellow),
    (b'R', Brick::Red),
    (b'W', Brick::Steel),
    (b'M', Brick::Charge),
    (b'?', Brick::Rainbow),
];

impl Brick {
    /// What a rainbow brick goes through, in order.
    pub const RAINBOW_COLOURS: [Self; 3] = [Self::Red, Self::Yellow, Self::Green];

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
        self != Self::Steel
    }
}

/// What a brick leaves when it is destroyed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum BrickDrop {
    /// A power-up now and then.
    #[default]
    Chance,
    Fixed(PowerUp),
    /// Always a power-up, of any kind.
    Surprise,
    Nothing,
}

impl BrickDrop {
    pub fn from_symbol(symbol: u8) -> Self {
        match symbol {
            b'?' => Self::Surprise,
            b'-' => Self::Nothing,
            _ => PowerUp::from_letter(symbol.into()).map_or(Self::Chance, Self::Fixed),
        }
    }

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

pub type BrickGrid<T> = [[T; COLUMNS]; ROWS];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct BrickLevel {
    pub name: String,
    pub author: String,
    pub bricks: BrickGrid<Option<Brick>>,
    pub drops: BrickGrid<BrickDrop>,
    /// When the bricks start to descend, if ever.
    pub time_attack: Option<Ticks>,
    pub power_ups: bool,
    pub ufo: bool,
    /// Whether clearing it earns a life.
    pub extra_life: bool,
}

impl BrickLevel {
    pub fn breakable_count(&self) -> usize {
        self.bricks.iter().flatten().flatten().filter(|brick| brick.is_breakable()).count()
    }

    pub fn has_something_to_break(&self) -> bool {
        self.ufo || self.breakable_count() > 0
    }
}
