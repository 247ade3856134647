//! What a level holds: its pieces and its options.

use super::{BossKind, Brick, Fitting, PowerRules, PowerUp};
use crate::core::Ticks;

pub const COLUMNS: usize = 14;
pub const ROWS: usize = 18;

/// What a brick leaves when it is destroyed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum BrickDrop {
    /// A power-up drops now and then, except under LBreakout's rules.
    #[default]
    Chance,
    Fixed(PowerUp),
    Nothing,
}

impl BrickDrop {
    pub fn from_symbol(symbol: u8) -> Self {
        match symbol {
            b'-' => Self::Nothing,
            _ => PowerUp::from_letter(symbol.into()).map_or(Self::Chance, Self::Fixed),
        }
    }

    /// The drop's character in level files, stored recordings and set ids.
    pub fn symbol(self) -> u8 {
        match self {
            Self::Chance => b'.',
            Self::Nothing => b'-',
            Self::Fixed(power_up) => power_up.letter() as u8,
        }
    }
}

/// How fast a level's ball is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pace {
    #[default]
    Normal,
    Gentle,
    Brisk,
    Wild,
}

impl Pace {
    /// Every pace, in the order of their stored numbers.
    pub const ALL: [Self; 4] = [Self::Normal, Self::Gentle, Self::Brisk, Self::Wild];

    pub fn percent(self) -> i32 {
        match self {
            Self::Gentle => 85,
            Self::Normal => 100,
            Self::Brisk => 110,
            Self::Wild => 120,
        }
    }
}

/// Where a level is set. It has no bearing on play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum World {
    #[default]
    Fair,
    Pier,
    GhostTrain,
    Moon,
}

impl World {
    /// Every world, in the order of their stored numbers.
    pub const ALL: [Self; 4] = [Self::Fair, Self::Pier, Self::GhostTrain, Self::Moon];
}

pub type BrickGrid<T> = [[T; COLUMNS]; ROWS];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct BrickLevel {
    pub name: String,
    pub author: String,
    pub bricks: BrickGrid<Option<Brick>>,
    pub fittings: BrickGrid<Option<Fitting>>,
    pub drops: BrickGrid<BrickDrop>,
    /// When the bricks start to descend, if ever.
    pub time_attack: Option<Ticks>,
    pub power_ups: bool,
    pub power_rules: PowerRules,
    pub ufo: bool,
    pub boss: Option<BossKind>,
    /// Whether clearing the level earns a life.
    pub extra_life: bool,
    pub pace: Pace,
    pub world: World,
}

impl BrickLevel {
    pub fn breakable_count(&self) -> usize {
        self.bricks.iter().flatten().flatten().filter(|brick| brick.is_breakable()).count()
    }

    /// Whether the level is won by beating the UFO or a boss, for which its bricks make room.
    pub fn has_a_foe(&self) -> bool {
        self.ufo || self.boss.is_some()
    }

    pub fn has_something_to_break(&self) -> bool {
        self.has_a_foe() || self.breakable_count() > 0
    }

    /// Whether a drop in a cell could fall: from its brick, or from one that a sprout grows there.
    pub fn can_hold_a_drop(&self, column: usize, row: usize) -> bool {
        let near = |at: usize, count: usize| at.saturating_sub(1)..count.min(at + 2);
        let sprouts_in = |row: &[Option<Brick>; COLUMNS]| {
            row[near(column, COLUMNS)].contains(&Some(Brick::Sprout))
        };
        match (self.bricks[row][column], self.fittings[row][column]) {
            (Some(brick), _) => brick.can_hold_a_drop(),
            (None, fitting) => {
                fitting.is_none() && self.bricks[near(row, ROWS)].iter().any(sprouts_in)
            }
        }
    }
}
