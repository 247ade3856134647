//! What a kind of level may hold, as its game declares it.

use std::fmt;
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::{ParseError, identity, name_or, text};
use crate::core::{Cell, Grid, Level, LevelSet, Value};
use crate::gfx::can_show;
use crate::text::{Message, Text};

pub struct LevelFormat {
    /// What a file's `game` key says.
    pub game: &'static str,
    /// What one level is called on the command line, and before its number if it has no name.
    pub noun: &'static str,
    /// A number of levels in words, such as `3 levels`.
    pub counted: fn(usize) -> Text,
    /// A level's columns and rows.
    pub size: (i32, i32),
    /// The sides of the levels of other sizes that a recording may hold.
    pub other_sides: Option<RangeInclusive<i32>>,
    /// A level's grids. A file must have the first, and may leave out the others.
    pub grids: &'static [GridFormat],
    pub settings: &'static [Setting],
    /// Whether a level whose cells and settings are all known can be played.
    pub check: fn(&Level) -> Result<(), Problem>,
    /// Appends all that affects play. Score tables are named by it, so a level's bytes never change.
    pub fingerprint: fn(&Level, &mut Vec<u8>),
    pub import: Option<Import>,
}

pub struct GridFormat {
    pub key: &'static str,
    /// What a file may have besides `.`, in upper case.
    pub symbols: &'static [u8],
    /// How an error lists the symbols.
    pub legend: &'static str,
}

/// A key of a level, other than its names and grids.
pub struct Setting {
    pub key: &'static str,
    /// The setting's name in the editor's menu.
    pub label: Message,
    pub kind: SettingKind,
    /// What is shown for each name of a choice or a mix.
    pub labels: &'static [Message],
    /// What is shown for each name of a mix when it follows another in a list.
    pub terms: &'static [Message],
}

#[derive(Clone, Copy)]
pub enum SettingKind {
    Switch {
        default: bool,
    },
    /// A number that is at least 1.
    Count {
        default: u32,
    },
    /// A time in seconds. Left out, it means never.
    Delay,
    /// One of some names, stored as its place among them. The first is the default.
    Choice(&'static [&'static str]),
    /// Any of some names, stored as a bit for each. The default is none.
    Mix(&'static [&'static str]),
}

/// Another program's format.
pub struct Import {
    /// The program's name.
    pub name: &'static str,
    pub recognises: fn(&str) -> bool,
    pub read: fn(&str) -> Result<ImportedLevels, ParseError>,
}

#[derive(Default)]
pub struct ImportedLevels {
    pub levels: Vec<Level>,
    pub warnings: Vec<String>,
    pub skipped: usize,
    /// What stands for the levels in the set's id, if not their own fingerprints.
    pub fingerprint: Option<Vec<u8>>,
}

/// Why a level cannot be played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub place: Place,
    pub cause: Text,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    WholeLevel,
    /// A cell of one of the level's grids, which count from 0.
    Cell {
        grid: usize,
        cell: Cell,
    },
    Setting(&'static str),
}

impl Problem {
    pub fn new(place: Place, cause: impl Into<Text>) -> Self {
        Self { place, cause: cause.into() }
    }
}

impl Setting {
    pub const fn new(key: &'static str, label: Message, kind: SettingKind) -> Self {
        Self { key, label, kind, labels: &[], terms: &[] }
    }

    fn default(&self) -> Option<u32> {
        match self.kind {
            SettingKind::Switch { default } => Some(default.into()),
            SettingKind::Count { default } => Some(default),
            SettingKind::Delay => None,
            SettingKind::Choice(_) | SettingKind::Mix(_) => Some(0),
        }
    }

    /// The setting's value in a level. A switch is 0 or 1.
    pub fn get(&self, level: &Level) -> Option<u32> {
        level.settings.get(self.key).and_then(Value::number).or(self.default())
    }

    /// The name that a choice has in a level.
    pub fn chosen(&self, level: &Level) -> Option<&'static str> {
        let SettingKind::Choice(names) = self.kind else { return None };
        names.get(self.get(level)? as usize).copied()
    }

    pub fn allows(&self, value: u32) -> bool {
        match self.kind {
            SettingKind::Choice(names) => (value as usize) < names.len(),
            SettingKind::Mix(names) => value >> names.len() == 0,
            _ => true,
        }
    }

    /// The names that a mix has in a level.
    pub fn mixed(&self, level: &Level) -> Vec<&'static str> {
        let (SettingKind::Mix(names), Some(bits)) = (self.kind, self.get(level)) else {
            return Vec::new();
        };
        (0..).zip(names).filter(|(bit, _)| bits >> bit & 1 == 1).map(|(_, &name)| name).collect()
    }

    /// What is shown for the names that a choice or a mix has in a level.
    pub fn chosen_labels(&self, level: &Level) -> Text {
        let value = self.get(level).unwrap_or(0) as usize;
        let is_mix = matches!(self.kind, SettingKind::Mix(_));
        let is_chosen =
            |&place: &usize| if is_mix { value >> place & 1 == 1 } else { value == place };
        let mut chosen = (0..self.labels.len()).filter(is_chosen);
        let first = chosen.next().map(|place| self.labels[place]);
        Text::joined(first.into_iter().chain(chosen.map(|place| self.terms[place])), ", ")
    }

    pub fn is_on(&self, level: &Level) -> bool {
        self.get(level).is_some_and(|value| value > 0)
    }

    pub fn set(&self, level: &mut Level, value: Option<u32>) {
        match value {
            Some(number) if value != self.default() => {
                level.settings.insert(self.key, number.into())
            }
            _ => level.settings.remove(self.key),
        };
    }
}

impl LevelFormat {
    pub fn blank_level(&self) -> Level {
        let grids = self.grids.iter().map(|_| Grid::blank(self.size.0, self.size.1)).collect();
        Level { name: String::new(), author: String::new(), settings: [].into(), grids }
    }

    /// A player's set of levels that have passed the check, with names that are fit to show.
    pub fn set_of(&self, name: String, mut levels: Vec<Level>) -> Arc<LevelSet> {
        for (number, level) in (1..).zip(&mut levels) {
            let numbered = || format!("{} {number}", self.noun);
            level.name = name_or(&level.name, numbered);
            // A name can be read with a box for a sign, but not with boxes for letters.
            if !can_show(&level.name.replace(|c: char| !c.is_alphabetic(), "")) {
                level.name = numbered();
            }
            level.author = text::printable(&level.author, text::LONGEST_NAME);
        }
        let mut bytes = Vec::new();
        for level in &levels {
            (self.fingerprint)(level, &mut bytes);
        }
        Arc::new(LevelSet { id: identity::id_of(&name, &bytes), name, levels })
    }
}

impl PartialEq for LevelFormat {
    fn eq(&self, other: &Self) -> bool {
        self.game == other.game
    }
}

impl fmt::Debug for LevelFormat {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.game)
    }
}
