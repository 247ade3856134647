//! Everything that is chosen before a run, apart from its game and its seed.

use super::Course;

/// The version of a game's rules, counted from 1. A run keeps the one that it began under.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RulesVersion(pub u32);

/// An option's name in recordings, which is also its flag on the command line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OptionName(pub &'static str);

/// A value for each option that a game declares.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options(Vec<(OptionName, String)>);

impl Options {
    pub const ON: &str = "on";
    pub const OFF: &str = "off";
    /// An empty list.
    pub const NONE: &str = "none";

    /// An option's value, which is empty if the game does not declare the option.
    pub fn get(&self, name: OptionName) -> &str {
        self.0.iter().find(|(known, _)| *known == name).map_or("", |(_, value)| value)
    }

    pub fn is_on(&self, name: OptionName) -> bool {
        self.get(name) == Self::ON
    }

    /// The names in a value such as `a,b`.
    pub fn list(&self, name: OptionName) -> impl Iterator<Item = &str> {
        self.get(name).split(',').filter(|item| !item.is_empty() && *item != Self::NONE)
    }

    pub fn set(&mut self, name: OptionName, value: impl Into<String>) {
        match self.0.iter_mut().find(|(known, _)| *known == name) {
            Some((_, old)) => *old = value.into(),
            None => self.0.push((name, value.into())),
        }
    }

    /// The columns and rows of a value such as `30x20`.
    pub fn size_in(value: &str) -> Option<(i32, i32)> {
        let (columns, rows) = value.split_once(['x', 'X', '×'])?;
        columns.trim().parse().ok().zip(rows.trim().parse().ok())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub rules_version: RulesVersion,
    pub options: Options,
    /// The levels to play, or `None` in a game that has no levels.
    pub course: Option<Course>,
    /// Whether the run follows one with the same setup, so that a game need not wait in its lobby.
    pub is_rematch: bool,
}

impl Setup {
    /// Whether its levels are a player's, and not the game's.
    pub fn has_own_levels(&self) -> bool {
        self.course.as_ref().is_some_and(|course| course.set.is_from_a_file())
    }

    /// The levels to play, in a game that declares levels.
    pub fn course(&self) -> &Course {
        self.course.as_ref().expect("a game that declares levels is always given a course")
    }

    /// Whether the run leaves out some of a set that is meant to be played through.
    pub fn is_partial(&self) -> bool {
        self.course.as_ref().is_some_and(Course::is_partial)
    }

    pub fn set_id(&self) -> Option<&str> {
        self.course.as_ref().map(|course| course.set.id.as_str())
    }
}
