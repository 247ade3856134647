//! Our own level format: one TOML file for a set.
//!
//! [`parse`] takes an unfinished set too, and is all that the editor needs. Play then asks for
//! [`Parsed::playable`].

use toml_edit::{Item, TableLike, Value};

use super::picture::GridText;
use super::{LevelFormat, MOST_LEVELS, ParseError, Place, Setting, SettingKind};
use crate::core::Level;

/// A set as it is written.
pub struct Parsed {
    pub format: &'static LevelFormat,
    pub name: String,
    pub levels: Vec<(Level, Offsets)>,
}

/// Where the parts of a level are in its file.
pub struct Offsets {
    table: usize,
    pictures: Vec<Option<GridText>>,
    values: Vec<(&'static str, usize)>,
}

pub fn parse(source: &str, formats: &[&'static LevelFormat]) -> Result<Parsed, ParseError> {
    let document = toml_edit::Document::parse(source).map_err(|error| {
        ParseError::at(start_of(error.span()), error.message().replace('\n', "; "))
    })?;
    let format = format_named(document.get("game"), formats)?;
    let mut parsed = Parsed { format, name: String::new(), levels: Vec::new() };
    for (key, item) in document.iter() {
        match key {
            "game" => {}
            "name" => parsed.name = text(item)?.into(),
            "level" => {
                let read = |(table, offset)| read_level(table, offset, source, format);
                parsed.levels = tables(item)?.into_iter().map(read).collect::<Result<_, _>>()?;
            }
            _ => return Err(unknown_key(document.as_table(), key, ["game", "name", "level"])),
        }
    }
    Ok(parsed)
}

impl Parsed {
    pub fn playable(self) -> Result<Vec<Level>, ParseError> {
        if self.levels.is_empty() {
            return Err(ParseError::at(0, "no levels; begin each with [[level]]"));
        }
        let mut levels = Vec::new();
        for (level, offsets) in self.levels {
            let Some(first) = &offsets.pictures[0] else {
                let cause = format!("missing key `{}`", self.format.grids[0].key);
                return Err(ParseError::at(offsets.table, cause));
            };
            if let Err(problem) = (self.format.check)(&level) {
                let offset = offsets.of(problem.place).unwrap_or(first.start);
                return Err(ParseError::at(offset, problem.cause.to_string()));
            }
            levels.push(level);
        }
        Ok(levels)
    }
}

impl Offsets {
    fn of(&self, place: Place) -> Option<usize> {
        match place {
            Place::WholeLevel => None,
            Place::Cell { grid, cell } => Some(self.pictures[grid].as_ref()?.offset_of(cell)),
            Place::Setting(key) => Some(self.values.iter().find(|(known, _)| *known == key)?.1),
        }
    }
}

fn format_named(
    game: Option<&Item>,
    formats: &[&'static LevelFormat],
) -> Result<&'static LevelFormat, ParseError> {
    let game = game.ok_or_else(|| ParseError::at(0, "missing key `game`"))?;
    let name = text(game)?.trim().to_lowercase();
    formats.iter().copied().find(|format| format.game == name).ok_or_else(|| {
        let known: Vec<String> =
            formats.iter().map(|format| format!("{:?}", format.game)).collect();
        let cause = format!("unknown game {name:?}; use {}", known.join(" or "));
        ParseError::at(offset_of(game), cause)
    })
}

/// Each level's table with its offset, whether they are written as `[[level]]` or in a list.
fn tables(item: &Item) -> Result<Vec<(&dyn TableLike, usize)>, ParseError> {
    let tables: Option<Vec<(&dyn TableLike, usize)>> = match (item, item.as_array()) {
        (Item::ArrayOfTables(tables), _) => {
            Some(tables.iter().map(|table| (table as _, start_of(table.span()))).collect())
        }
        (_, Some(list)) => {
            list.iter().map(|it| Some((it.as_inline_table()? as _, start_of(it.span())))).collect()
        }
        _ => None,
    };
    let tables = tables.ok_or_else(|| wrong_kind(item, "levels that each begin with [[level]]"))?;
    match tables.get(MOST_LEVELS) {
        Some(&(_, offset)) => Err(ParseError::too_many_levels(offset)),
        None => Ok(tables),
    }
}

fn read_level(
    table: &dyn TableLike,
    offset: usize,
    source: &str,
    format: &LevelFormat,
) -> Result<(Level, Offsets), ParseError> {
    let mut level = format.blank_level();
    let pictures = format.grids.iter().map(|_| None).collect();
    let mut offsets = Offsets { table: offset, pictures, values: Vec::new() };
    for (key, item) in table.iter() {
        if key == "name" {
            level.name = text(item)?.into();
        } else if key == "author" {
            level.author = text(item)?.into();
        } else if let Some(setting) = format.settings.iter().find(|setting| setting.key == key) {
            setting.set(&mut level, Some(value_of(setting, item)?));
            offsets.values.push((setting.key, offset_of(item)));
        } else if let Some(index) = format.grids.iter().position(|grid| grid.key == key) {
            let span = item.span().unwrap_or_default();
            let picture = GridText::new(text(item)?, span, source);
            level.grids[index] = picture.read(format.size, &format.grids[index])?;
            offsets.pictures[index] = Some(picture);
        } else {
            let settings = format.settings.iter().map(|setting| setting.key);
            let own = settings.chain(format.grids.iter().map(|grid| grid.key));
            return Err(unknown_key(table, key, ["name", "author"].into_iter().chain(own)));
        }
    }
    Ok((level, offsets))
}

/// Reads a setting's value. A value in quotes reads as it would without them.
fn value_of(setting: &Setting, item: &Item) -> Result<u32, ParseError> {
    let unquoted = item.as_str().and_then(|text| text.trim().to_lowercase().parse::<Value>().ok());
    let value = unquoted.as_ref().or(item.as_value());
    match setting.kind {
        SettingKind::Switch { .. } => {
            let switch = value.and_then(Value::as_bool).map(u32::from);
            switch.ok_or_else(|| wrong_kind(item, "a boolean, true or false"))
        }
        SettingKind::Count { .. } | SettingKind::Delay => {
            let number = value.and_then(Value::as_integer).and_then(|it| it.try_into().ok());
            number.ok_or_else(|| wrong_kind(item, "a whole number from 0 to 4,294,967,295"))
        }
        SettingKind::Choice(names) => place_among(names, text(item)?, setting, item),
        SettingKind::Mix(names) => {
            let not_names = || wrong_kind(item, "a list of names in quotes");
            let texts: Option<Vec<&str>> = match item.as_array() {
                Some(list) => list.iter().map(Value::as_str).collect(),
                None => item.as_str().map(|text| vec![text]),
            };
            let words =
                texts.ok_or_else(not_names)?.into_iter().flat_map(|it| it.split([',', ' ']));
            let mut given = words.filter(|word| !word.is_empty());
            given.try_fold(0, |bits, word| Ok(bits | 1 << place_among(names, word, setting, item)?))
        }
    }
}

fn place_among(
    names: &[&str],
    given: &str,
    setting: &Setting,
    item: &Item,
) -> Result<u32, ParseError> {
    let name = given.trim().to_lowercase().replace([' ', '_'], "-");
    let place = names.iter().position(|known| *known == name);
    place.map(|place| place as u32).ok_or_else(|| {
        let cause = format!("unknown {} {name:?}; use {}", setting.key, names.join(", "));
        ParseError::at(offset_of(item), cause)
    })
}

fn text(item: &Item) -> Result<&str, ParseError> {
    item.as_str().ok_or_else(|| wrong_kind(item, "text in quotes"))
}

fn offset_of(item: &Item) -> usize {
    start_of(item.span())
}

fn start_of(span: Option<std::ops::Range<usize>>) -> usize {
    span.map_or(0, |span| span.start)
}

fn wrong_kind(item: &Item, expected: &str) -> ParseError {
    let cause = format!("expected {expected}, and found this {}", item.type_name());
    ParseError::at(offset_of(item), cause)
}

fn unknown_key<'a>(
    table: &dyn TableLike,
    key: &str,
    known: impl IntoIterator<Item = &'a str>,
) -> ParseError {
    let offset = start_of(table.key(key).and_then(|key| key.span()));
    let known: Vec<String> = known.into_iter().map(|key| format!("`{key}`")).collect();
    ParseError::at(offset, format!("unknown key `{key}`, expected one of {}", known.join(", ")))
}
