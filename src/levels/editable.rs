//! A level set as the editor holds it. Unlike a set that is read for play, it may be unfinished.

use std::sync::Arc;

use super::LevelFormat;
use crate::core::{Level, LevelSet};

/// A set that is being edited. It is cheap to copy, as its levels are shared until they change.
#[derive(Clone, Debug, PartialEq)]
pub struct EditableSet {
    pub format: &'static LevelFormat,
    pub name: String,
    /// The levels, of which there is always one.
    pub levels: Vec<EditableLevel>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct EditableLevel {
    pub level: Arc<Level>,
    /// Which of the file's tables the level came from, so that it keeps that table's comments.
    pub table: Option<usize>,
}

impl From<Level> for EditableLevel {
    fn from(level: Level) -> Self {
        Self { level: Arc::new(level), table: None }
    }
}

impl EditableSet {
    pub fn blank(format: &'static LevelFormat, name: String) -> Self {
        Self { format, name, levels: vec![format.blank_level().into()] }
    }

    pub fn copy_of(format: &'static LevelFormat, name: String, set: &LevelSet) -> Self {
        Self { format, name, levels: set.levels.iter().cloned().map(Into::into).collect() }
    }
}
