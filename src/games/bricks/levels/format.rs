//! What a wall of bricks is in a level file, and the [`BrickLevel`] that it is played as.

use super::lbreakout;
use crate::core::{Cell, Grid, Level, Ticks};
use crate::games::bricks::rules::{Brick, BrickDrop, BrickGrid, BrickLevel, COLUMNS, ROWS};
use crate::levels::{GridFormat, Import, LevelFormat, Place, Problem, Setting, SettingKind};

/// The places of a level's two grids.
pub const BRICKS: usize = 0;
pub const DROPS: usize = 1;

pub const BRICK_SYMBOLS: &[u8] = b"GYRWM?12345678";

const TIME_ATTACK: Setting =
    Setting { key: "time-attack", label: "Bricks descend", kind: SettingKind::Delay };
const POWER_UPS: Setting = switch("power-ups", "Power-ups", true);
pub const UFO: Setting = switch("ufo", "UFO", false);
const EXTRA_LIFE: Setting = switch("extra-life", "Extra life", false);

const fn switch(key: &'static str, label: &'static str, default: bool) -> Setting {
    Setting { key, label, kind: SettingKind::Switch { default } }
}

pub const BRICK_FORMAT: LevelFormat = LevelFormat {
    game: "bricks",
    noun: "Level",
    size: (COLUMNS as i32, ROWS as i32),
    other_sides: None,
    grids: &[
        GridFormat {
            key: "grid",
            symbols: BRICK_SYMBOLS,
            imported_symbols: b"",
            legend: ". G Y R W M ? or 1 to 8",
        },
        GridFormat {
            key: "drops",
            symbols: b"ESMFTGBR",
            imported_symbols: b"?-",
            legend: ". E S M F T G B or R",
        },
    ],
    settings: &[TIME_ATTACK, POWER_UPS, UFO, EXTRA_LIFE],
    check,
    fingerprint,
    import: Some(Import {
        name: "LBreakout",
        recognises: lbreakout::is_set,
        read: lbreakout::read_set,
    }),
};

pub fn can_hold_a_drop(symbol: u8) -> bool {
    Brick::from_symbol(symbol).is_some_and(Brick::is_breakable)
}

fn check(level: &Level) -> Result<(), Problem> {
    let is_loose = |&(cell, drop): &(Cell, u8)| {
        drop.is_ascii_uppercase() && !can_hold_a_drop(level.grids[BRICKS][cell])
    };
    if let Some((cell, _)) = level.grids[DROPS].cells().find(is_loose) {
        Err(Problem::new(Place::Cell { grid: DROPS, cell }, "no breakable brick holds this drop"))
    } else if !BrickLevel::of(level).has_something_to_break() {
        Err(Problem::new(Place::WholeLevel, "nothing to break"))
    } else {
        Ok(())
    }
}

fn fingerprint(level: &Level, bytes: &mut Vec<u8>) {
    bytes.extend(level.grids.iter().flat_map(Grid::symbols));
    let start = TIME_ATTACK.get(level).map_or(Ticks(u32::MAX), Ticks::seconds);
    bytes.extend(start.0.to_le_bytes());
    let bit = |setting: Setting| u8::from(setting.is_on(level));
    bytes.push(bit(POWER_UPS) | bit(UFO) << 1 | bit(EXTRA_LIFE) << 2);
}

impl BrickLevel {
    pub fn of(level: &Level) -> Self {
        fn cells<T>(grid: &Grid, read: fn(u8) -> T) -> BrickGrid<T> {
            let at = |column, row| read(grid[Cell::new(column as i32, row as i32)]);
            std::array::from_fn(|row| std::array::from_fn(|column| at(column, row)))
        }
        Self {
            name: level.name.clone(),
            author: level.author.clone(),
            bricks: cells(&level.grids[BRICKS], Brick::from_symbol),
            drops: cells(&level.grids[DROPS], BrickDrop::from_symbol),
            time_attack: TIME_ATTACK.get(level).map(Ticks::seconds),
            power_ups: POWER_UPS.is_on(level),
            ufo: UFO.is_on(level),
            extra_life: EXTRA_LIFE.is_on(level),
        }
    }

    pub fn to_level(&self) -> Level {
        let bricks =
            self.bricks.as_flattened().iter().map(|it| it.map_or(Grid::BLANK, Brick::symbol));
        let drops = self.drops.as_flattened().iter().map(|drop| drop.symbol());
        let mut level = Level {
            name: self.name.clone(),
            author: self.author.clone(),
            settings: [].into(),
            grids: vec![Grid::of(COLUMNS as i32, bricks), Grid::of(COLUMNS as i32, drops)],
        };
        TIME_ATTACK.set(&mut level, self.time_attack.map(Ticks::seconds_left));
        for (setting, is_on) in
            [(POWER_UPS, self.power_ups), (UFO, self.ufo), (EXTRA_LIFE, self.extra_life)]
        {
            setting.set(&mut level, Some(is_on.into()));
        }
        level
    }
}
