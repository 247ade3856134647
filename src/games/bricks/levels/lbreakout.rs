//! The level sets of LBreakout2 and LBreakoutHD.
//!
//! A level is `Level:`, an author, a title, `Bricks:` and 18 rows, then `Bonus:` and 18 rows.

use crate::games::bricks::rules::{
    Brick, BrickDrop, BrickGrid, BrickLevel, COLUMNS, PowerRules, PowerUp, ROWS,
};
use crate::levels::{ImportedLevels, MOST_LEVELS, ParseError, name_or};

/// The letters of the one-hit bricks, by our nearest tint. White is cyan here, and grey is lilac.
const TINTS: [&str; 8] = ["d", "e", "hH", "fF", "jJ", "gG", "kK", "iI"];
/// LBreakout's character for each of [`PowerUp::ALL`]. It has no Multiball, and no cell holds a space.
const BONUSES: &str = "+- >msp*012345glwb<j&}?fdc~W{!";

/// A level as its file has it.
struct RawLevel {
    author: String,
    name: String,
    bricks: BrickGrid<char>,
    bonuses: BrickGrid<char>,
}

/// Why a level could not be read.
enum ReadError {
    EndOfFile,
    Malformed(ParseError),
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

    fn line(&mut self) -> Result<&'a str, ReadError> {
        let line = self.rest.split_inclusive('\n').next().ok_or(ReadError::EndOfFile)?;
        self.skip(line.len());
        Ok(line.trim_end())
    }

    fn keyword(&mut self, keyword: &str) -> Result<(), ReadError> {
        self.skip_blanks();
        let offset = self.offset;
        let line = self.line()?;
        if begins_with(line, keyword) {
            Ok(())
        } else if self.rest.is_empty() && begins_with(keyword, line) {
            Err(ReadError::EndOfFile)
        } else {
            Err(ReadError::Malformed(ParseError::at(offset, format!("expected {keyword:?} here"))))
        }
    }

    fn grid(&mut self, keyword: &str) -> Result<BrickGrid<char>, ReadError> {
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

pub fn read_set(source: &str) -> Result<ImportedLevels, ParseError> {
    let mut lines = Lines::new(source);
    let (mut levels, mut fingerprint) = (Vec::new(), Vec::new());
    let (mut skipped, mut unknown, mut cut_off) = (0, 0, None);
    while !lines.rest.is_empty() {
        let number = levels.len() + skipped + 1;
        if number > MOST_LEVELS {
            return Err(ParseError::too_many_levels(lines.offset));
        }
        match read_level(&mut lines, number) {
            Ok(written) => match written.level() {
                level if level.has_something_to_break() => {
                    levels.push(level.to_level());
                    unknown += written.unknown_cells();
                    written.add_to(&mut fingerprint);
                }
                _ => skipped += 1,
            },
            Err(ReadError::EndOfFile) => {
                cut_off = Some(format!("the file ends inside level {number}"))
            }
            Err(ReadError::Malformed(fault)) => return Err(fault),
        }
        lines.skip_blanks();
    }
    if levels.is_empty() && skipped == 0 {
        let cause = cut_off.unwrap_or_else(|| "no levels; begin each with \"Level:\"".into());
        return Err(ParseError::at(source.trim_end().len(), cause));
    }
    let mut warnings = Vec::from_iter(cut_off);
    if skipped > 0 {
        warnings.push(format!("levels with nothing to break, skipped: {skipped}"));
    }
    if unknown > 0 {
        warnings.push(format!("unknown bricks and bonuses, left out: {unknown}"));
    }
    Ok(ImportedLevels { levels, warnings, skipped, fingerprint: Some(fingerprint) })
}

fn read_level(lines: &mut Lines, number: usize) -> Result<RawLevel, ReadError> {
    lines.keyword("Level:")?;
    Ok(RawLevel {
        author: lines.line()?.into(),
        name: name_or(lines.line()?, || format!("Level {number}")),
        bricks: lines.grid("Bricks:")?,
        bonuses: lines.grid("Bonus:")?,
    })
}

impl RawLevel {
    /// The level as it is played here. A bonus that could never fall is left out.
    fn level(&self) -> BrickLevel {
        let mut level = BrickLevel {
            author: self.author.clone(),
            name: self.name.clone(),
            bricks: self.bricks.map(|row| row.map(brick_for)),
            power_ups: true,
            power_rules: PowerRules::LBreakout,
            ..BrickLevel::default()
        };
        for (row, column) in (0..ROWS).flat_map(|row| (0..COLUMNS).map(move |it| (row, it))) {
            if let Some(bonus) = bonus_for(self.bonuses[row][column])
                && level.can_hold_a_drop(column, row)
            {
                level.drops[row][column] = BrickDrop::Fixed(bonus);
            }
        }
        level
    }

    fn unknown_cells(&self) -> usize {
        let bricks =
            self.bricks.iter().flatten().filter(|&&it| it != '.' && brick_for(it).is_none());
        let bonuses =
            self.bonuses.iter().flatten().filter(|&&it| it != '.' && bonus_for(it).is_none());
        bricks.count() + bonuses.count()
    }

    /// Appends the level as rules 1 read it, since scores and progress go by the id that this gives.
    fn add_to(&self, fingerprint: &mut Vec<u8>) {
        let bricks = self.bricks.as_flattened().iter().map(|&symbol| match symbol {
            'E' | '#' | '@' => Some(Brick::Steel),
            'x' | '!' => Some(Brick::Green),
            'y' => Some(Brick::Yellow),
            'z' | 'v' => Some(Brick::Red),
            _ => brick_for(symbol),
        });
        fingerprint.extend(bricks.clone().map(|brick| brick.map_or(b'.', Brick::symbol)));
        for (brick, &bonus) in bricks.zip(self.bonuses.as_flattened()) {
            fingerprint.push(match "+-b>msp*?".find(bonus) {
                Some(index) if brick.is_some_and(Brick::is_breakable) => b"ESMFTGBR?"[index],
                _ => b'-',
            });
        }
        // No time attack, and power-ups on.
        fingerprint.extend([0xff, 0xff, 0xff, 0xff, 1]);
    }
}

fn brick_for(symbol: char) -> Option<Brick> {
    Some(match symbol {
        'E' => Brick::Granite,
        '#' => Brick::Iron,
        '@' => Brick::Jester,
        'a' => Brick::Green,
        'b' => Brick::Yellow,
        'c' => Brick::Red,
        'v' => Brick::Veiled,
        'x'..='z' => Brick::Mending(symbol as u8 - b'w'),
        '*' => Brick::Charge,
        '!' => Brick::Sprout,
        _ => Brick::Painted(TINTS.iter().position(|letters| letters.contains(symbol))? as u8),
    })
}

fn bonus_for(symbol: char) -> Option<PowerUp> {
    BONUSES.find(symbol).map(|place| PowerUp::ALL[place])
}
