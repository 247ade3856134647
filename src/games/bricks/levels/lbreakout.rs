//! The level sets of LBreakout2 and LBreakoutHD.
//!
//! A level is `Level:`, an author, a title, `Bricks:` and 18 rows, then `Bonus:` and 18 rows.

use std::collections::BTreeMap;

use crate::games::bricks::rules::{Brick, BrickDrop, BrickGrid, BrickLevel, PowerUp};
use crate::levels::{Fault, Imported, MOST_LEVELS, name_or};

/// The letters of the one-hit bricks, by our nearest tint. White is cyan here, and grey is lilac.
const TINTS: [&str; 8] = ["d", "e", "hH", "fF", "jJ", "gG", "kK", "iI"];

/// Something in a set that does not play here as it does there.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Change {
    SkippedLevel,
    SpecialWall,
    HealingBrick,
    InvisibleBrick,
    GrowingBrick,
    UnknownBrick,
    MissingBonus,
}

impl Change {
    fn describe(self) -> &'static str {
        match self {
            Self::SkippedLevel => "levels with nothing to break, skipped",
            Self::SpecialWall => "indestructible or chaotic walls, made plain steel",
            Self::HealingBrick => "healing bricks, which do not heal",
            Self::InvisibleBrick => "invisible bricks, made red",
            Self::GrowingBrick => "growing bricks, made green",
            Self::UnknownBrick => "unknown bricks, left empty",
            Self::MissingBonus => "bonuses with no twin here, left out",
        }
    }
}

#[derive(Default)]
struct Changes(BTreeMap<Change, usize>);

impl Changes {
    fn note(&mut self, change: Change, count: usize) {
        *self.0.entry(change).or_default() += count;
    }
}

/// Why a level could not be read.
enum Stop {
    EndOfFile,
    Fault(Fault),
}

/// The part of a file that is still to read.
struct Lines<'a> {
    rest: &'a str,
    offset: usize,
}

impl<'a> Lines<'a> {
    /// Starts at the first level, past any version line.
    fn new(source: &'a str) -> Self {
        let mut lines = Self { rest: source, offset: 0 };
        lines.skip_blanks();
        if begins_with(lines.rest, "Version:") && lines.line().is_ok() {
            lines.skip_blanks();
        }
        lines
    }

    fn skip(&mut self, bytes: usize) {
        self.rest = &self.rest[bytes..];
        self.offset += bytes;
    }

    fn skip_blanks(&mut self) {
        self.skip(self.rest.len() - self.rest.trim_start().len());
    }

    fn line(&mut self) -> Result<&'a str, Stop> {
        let line = self.rest.split_inclusive('\n').next().ok_or(Stop::EndOfFile)?;
        self.skip(line.len());
        Ok(line.trim_end())
    }

    fn keyword(&mut self, keyword: &str) -> Result<(), Stop> {
        self.skip_blanks();
        let offset = self.offset;
        let line = self.line()?;
        if begins_with(line, keyword) {
            Ok(())
        } else if self.rest.is_empty() && begins_with(keyword, line) {
            Err(Stop::EndOfFile)
        } else {
            Err(Stop::Fault(Fault::at(offset, format!("expected {keyword:?} here"))))
        }
    }

    fn grid(&mut self, keyword: &str) -> Result<BrickGrid<char>, Stop> {
        self.keyword(keyword)?;
        let mut grid: BrickGrid<char> = BrickGrid::default();
        for row in &mut grid {
            let mut symbols = self.line()?.chars();
            row.fill_with(|| symbols.next().filter(|it| !it.is_whitespace()).unwrap_or('.'));
        }
        Ok(grid)
    }
}

fn begins_with(text: &str, keyword: &str) -> bool {
    text.get(..keyword.len()).is_some_and(|start| start.eq_ignore_ascii_case(keyword))
}

/// Whether a file is in this format. These files have no extension to tell them by.
pub fn is_set(source: &str) -> bool {
    let start = source.trim_start();
    begins_with(start, "Version:") || begins_with(start, "Level:")
}

pub fn read_set(source: &str) -> Result<Imported, Fault> {
    let mut lines = Lines::new(source);
    let (mut levels, mut changes) = (Vec::new(), Changes::default());
    let (mut skipped, mut cut_off) = (0, None);
    while !lines.rest.is_empty() {
        let number = levels.len() + skipped + 1;
        if number > MOST_LEVELS {
            return Err(Fault::too_many_levels(lines.offset));
        }
        match read_level(&mut lines, number) {
            Ok((level, found)) if level.has_something_to_break() => {
                levels.push(level.to_level());
                found.0.into_iter().for_each(|(change, count)| changes.note(change, count));
            }
            Ok(_) => {
                skipped += 1;
                changes.note(Change::SkippedLevel, 1);
            }
            Err(Stop::EndOfFile) => cut_off = Some(format!("the file ends inside level {number}")),
            Err(Stop::Fault(fault)) => return Err(fault),
        }
        lines.skip_blanks();
    }
    if levels.is_empty() && skipped == 0 {
        let cause = cut_off.unwrap_or_else(|| "no levels; begin each with \"Level:\"".into());
        return Err(Fault::at(source.trim_end().len(), cause));
    }
    let counted = changes.0.iter().map(|(change, count)| format!("{}: {count}", change.describe()));
    let warnings = cut_off.into_iter().chain(counted).collect();
    Ok(Imported { levels, warnings, skipped })
}

fn read_level(lines: &mut Lines, number: usize) -> Result<(BrickLevel, Changes), Stop> {
    lines.keyword("Level:")?;
    let mut level = BrickLevel {
        author: lines.line()?.into(),
        name: name_or(lines.line()?, || format!("Level {number}")),
        power_ups: true,
        ..BrickLevel::default()
    };
    let (bricks, bonuses) = (lines.grid("Bricks:")?, lines.grid("Bonus:")?);

    let mut changes = Changes::default();
    let symbols = bricks.as_flattened().iter().zip(bonuses.as_flattened());
    let cells = level.bricks.as_flattened_mut().iter_mut().zip(level.drops.as_flattened_mut());
    for ((&symbol, &bonus), (brick, drops)) in symbols.zip(cells) {
        *brick = brick_for(symbol);
        if let Some(change) = change_to(symbol) {
            changes.note(change, 1);
        }
        *drops = BrickDrop::Nothing;
        if brick.is_some_and(Brick::is_breakable) {
            match drop_for(bonus) {
                Some(twin) => *drops = twin,
                None => changes.note(Change::MissingBonus, 1),
            }
        }
    }
    Ok((level, changes))
}

fn brick_for(symbol: char) -> Option<Brick> {
    Some(match symbol {
        'E' | '#' | '@' => Brick::Steel,
        'a' | 'x' | '!' => Brick::Green,
        'b' | 'y' => Brick::Yellow,
        'c' | 'z' | 'v' => Brick::Red,
        '*' => Brick::Charge,
        _ => Brick::Painted(TINTS.iter().position(|letters| letters.contains(symbol))? as u8),
    })
}

fn change_to(symbol: char) -> Option<Change> {
    match symbol {
        '.' => None,
        'E' | '@' => Some(Change::SpecialWall),
        'x' | 'y' | 'z' => Some(Change::HealingBrick),
        'v' => Some(Change::InvisibleBrick),
        '!' => Some(Change::GrowingBrick),
        _ => brick_for(symbol).is_none().then_some(Change::UnknownBrick),
    }
}

fn drop_for(bonus: char) -> Option<BrickDrop> {
    Some(match bonus {
        '.' => BrickDrop::Nothing,
        '?' => BrickDrop::Surprise,
        '+' => BrickDrop::Fixed(PowerUp::Expand),
        '-' => BrickDrop::Fixed(PowerUp::Shrink),
        'b' => BrickDrop::Fixed(PowerUp::Multiball),
        '>' => BrickDrop::Fixed(PowerUp::Fast),
        'm' => BrickDrop::Fixed(PowerUp::Through),
        's' => BrickDrop::Fixed(PowerUp::Grab),
        'p' => BrickDrop::Fixed(PowerUp::Blaster),
        '*' => BrickDrop::Fixed(PowerUp::Rocket),
        _ => return None,
    })
}
