//! What a wall of bricks is in a level file, and the [`BrickLevel`] that it is played as.

use super::lbreakout;
use crate::core::{Cell, Grid, Level, Ticks};
use crate::games::bricks::rules::{
    BossKind, Brick, BrickDrop, BrickGrid, BrickLevel, COLUMNS, Fitting, LETTERS, Pace, PowerRules,
    ROWS, World,
};
use crate::levels::{GridFormat, Import, LevelFormat, Place, Problem, Setting, SettingKind};
use crate::text::{Message, Text, message, plural, text};

/// The indices of a level's two grids.
pub const BRICKS: usize = 0;
pub const DROPS: usize = 1;

/// Bumpers are limited because every ball is tested against every one in each tick.
const MOST_BUMPERS: usize = 24;
const DROP_SYMBOLS: [u8; LETTERS.len() + 1] = {
    let mut symbols = [b'-'; LETTERS.len() + 1];
    symbols.split_at_mut(LETTERS.len()).0.copy_from_slice(LETTERS);
    symbols
};

const TIME_ATTACK: Setting =
    Setting::new("time-attack", message!("Bricks descend"), SettingKind::Delay);
const POWER_UPS: Setting = switch("power-ups", message!("Power-ups"), true);
const UFO: Setting = switch("ufo", message!("UFO"), false);
const EXTRA_LIFE: Setting = switch("extra-life", message!("Extra life"), false);
const BOSS: Setting = choice(
    "boss",
    message!("Boss"),
    &["none", "king-crab", "phantom", "mothership"],
    &[
        message!("boss" => "None"),
        message!("King crab"),
        message!("Phantom"),
        message!("Mothership"),
    ],
);
const PACE: Setting = choice(
    "pace",
    message!("Ball's pace"),
    &["normal", "gentle", "brisk", "wild"],
    &[
        message!("pace" => "Normal"),
        message!("pace" => "Gentle"),
        message!("pace" => "Brisk"),
        message!("pace" => "Wild"),
    ],
);
const WORLD: Setting = choice(
    "world",
    message!("World"),
    &["fair", "pier", "ghost-train", "moon"],
    &[message!("world" => "Fair"), message!("Pier"), message!("Ghost train"), message!("Moon")],
);
const LBREAKOUT: Setting = switch("lbreakout", message!("LBreakout's timings"), false);

const fn choice(
    key: &'static str,
    label: Message,
    names: &'static [&'static str],
    labels: &'static [Message],
) -> Setting {
    Setting { labels, ..Setting::new(key, label, SettingKind::Choice(names)) }
}

const fn switch(key: &'static str, label: Message, default: bool) -> Setting {
    Setting::new(key, label, SettingKind::Switch { default })
}

pub const BRICK_FORMAT: LevelFormat = LevelFormat {
    game: "bricks",
    noun: "Level",
    counted: |count| plural!("{count} level", "{count} levels", count = count),
    size: (COLUMNS as i32, ROWS as i32),
    other_sides: None,
    grids: &[
        GridFormat {
            key: "grid",
            symbols: b"GYRWM?12345678X#@VHIJ!<>OPQ",
            legend: ". G Y R W M ? 1 to 8, X # @ V H I J ! or < > O P Q",
        },
        GridFormat {
            key: "drops",
            symbols: &DROP_SYMBOLS,
            legend: ". E S M F T G B R, 0 to 5, $ L N O < J + U ?, I D C V W X ! or -",
        },
    ],
    settings: &[TIME_ATTACK, POWER_UPS, UFO, BOSS, EXTRA_LIFE, PACE, WORLD, LBREAKOUT],
    check,
    fingerprint,
    import: Some(Import {
        name: "LBreakout",
        recognises: lbreakout::is_set,
        read: lbreakout::read_set,
    }),
};

pub fn has_a_foe(level: &Level) -> bool {
    UFO.is_on(level) || BOSS.is_on(level)
}

/// The drops that no brick could let fall.
pub fn loose_drops(level: &Level) -> Vec<Cell> {
    let layout = BrickLevel::of(level);
    let is_loose = |&(cell, symbol): &(Cell, u8)| {
        matches!(BrickDrop::from_symbol(symbol), BrickDrop::Fixed(_))
            && !layout.can_hold_a_drop(cell.x as usize, cell.y as usize)
    };
    level.grids[DROPS].cells().filter(is_loose).map(|(cell, _)| cell).collect()
}

fn check(level: &Level) -> Result<(), Problem> {
    if let Some(&cell) = loose_drops(level).first() {
        let place = Place::Cell { grid: DROPS, cell };
        return Err(Problem::new(place, message!("no breakable brick holds this drop")));
    }
    if let Some((cell, cause)) = misplaced_fitting(&level.grids[BRICKS]) {
        return Err(Problem::new(Place::Cell { grid: BRICKS, cell }, cause));
    }
    if UFO.is_on(level) && BOSS.is_on(level) {
        Err(Problem::new(
            Place::Setting(BOSS.key),
            message!("a level has the UFO or a boss, not both"),
        ))
    } else if !BrickLevel::of(level).has_something_to_break() {
        Err(Problem::new(Place::WholeLevel, message!("nothing to break")))
    } else {
        Ok(())
    }
}

fn misplaced_fitting(grid: &Grid) -> Option<(Cell, Text)> {
    let all = |fitting: Fitting| Vec::from_iter(grid.find(fitting.symbol()));
    for pair in 0..2 {
        match all(Fitting::Portal(pair))[..] {
            [only] => return Some((only, text!("this portal has no twin"))),
            [_, _, third, ..] => {
                return Some((third, text!("a portal has one twin, and this is a third")));
            }
            _ => {}
        }
    }
    if let Some(&cell) = all(Fitting::Bumper).get(MOST_BUMPERS) {
        return Some((cell, text!("too many bumpers; the most is {most}", most = MOST_BUMPERS)));
    }
    let leftward = all(Fitting::SlideLeft);
    let slides_left = |cell: &Cell| leftward.iter().any(|left| left.y == cell.y);
    let cell = all(Fitting::SlideRight).into_iter().find(slides_left)?;
    Some((cell, text!("this row is set to slide both ways")))
}

/// Later settings take bits that were always clear, so a set that lacks them keeps its id.
fn fingerprint(level: &Level, bytes: &mut Vec<u8>) {
    bytes.extend(level.grids.iter().flat_map(Grid::symbols));
    let start = TIME_ATTACK.get(level).map_or(Ticks(u32::MAX), Ticks::seconds);
    bytes.extend(start.0.to_le_bytes());
    let bit = |setting: Setting| u8::from(setting.is_on(level));
    let two_bits = |setting: Setting| setting.get(level).unwrap_or(0) as u8;
    let first_three = bit(POWER_UPS) | bit(UFO) << 1 | bit(EXTRA_LIFE) << 2;
    bytes.push(first_three | bit(LBREAKOUT) << 3 | two_bits(BOSS) << 4 | two_bits(PACE) << 6);
}

impl BrickLevel {
    pub fn of(level: &Level) -> Self {
        fn cells<T>(grid: &Grid, read: fn(u8) -> T) -> BrickGrid<T> {
            let at = |column, row| read(grid[Cell::new(column as i32, row as i32)]);
            std::array::from_fn(|row| std::array::from_fn(|column| at(column, row)))
        }
        let place = |choice: Setting| choice.get(level).unwrap_or(0) as usize;
        let is_lbreakout = LBREAKOUT.is_on(level);
        Self {
            name: level.name.clone(),
            author: level.author.clone(),
            bricks: cells(&level.grids[BRICKS], Brick::from_symbol),
            fittings: cells(&level.grids[BRICKS], Fitting::from_symbol),
            drops: cells(&level.grids[DROPS], BrickDrop::from_symbol),
            time_attack: TIME_ATTACK.get(level).map(Ticks::seconds),
            power_ups: POWER_UPS.is_on(level),
            power_rules: if is_lbreakout { PowerRules::LBreakout } else { PowerRules::Own },
            ufo: UFO.is_on(level),
            boss: place(BOSS).checked_sub(1).map(|place| BossKind::ALL[place]),
            extra_life: EXTRA_LIFE.is_on(level),
            pace: Pace::ALL[place(PACE)],
            world: World::ALL[place(WORLD)],
        }
    }

    pub fn to_level(&self) -> Level {
        let cells = self.bricks.as_flattened().iter().zip(self.fittings.as_flattened());
        let pieces = cells.map(|(brick, fitting)| {
            brick.map(Brick::symbol).or(fitting.map(Fitting::symbol)).unwrap_or(Grid::BLANK)
        });
        let drops = self.drops.as_flattened().iter().map(|drop| drop.symbol());
        let mut level = Level {
            name: self.name.clone(),
            author: self.author.clone(),
            settings: [].into(),
            grids: vec![Grid::of(COLUMNS as i32, pieces), Grid::of(COLUMNS as i32, drops)],
        };
        TIME_ATTACK.set(&mut level, self.time_attack.map(Ticks::seconds_left));
        for (setting, value) in [
            (POWER_UPS, self.power_ups.into()),
            (UFO, self.ufo.into()),
            (BOSS, self.boss.map_or(0, |boss| boss as u32 + 1)),
            (EXTRA_LIFE, self.extra_life.into()),
            (PACE, self.pace as u32),
            (WORLD, self.world as u32),
            (LBREAKOUT, (self.power_rules == PowerRules::LBreakout).into()),
        ] {
            setting.set(&mut level, Some(value));
        }
        level
    }
}
