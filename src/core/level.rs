//! Levels as files, recordings and the editor all hold them. Only a game knows what they mean.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::{Grid, Value};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub name: String,
    pub author: String,
    /// The settings that differ from their defaults.
    pub settings: BTreeMap<&'static str, Value>,
    /// The grids that the level's format declares, all of one size. The first is its picture.
    pub grids: Vec<Grid>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelSet {
    /// Names the set's score table. A player's set has its checksum in it, so an edit changes it.
    pub id: String,
    pub name: String,
    /// The levels, of which there is at least one.
    pub levels: Vec<Level>,
}

impl LevelSet {
    /// Whether a player brought the set. No set of the game's own has a checksum in its id.
    pub fn is_from_a_file(&self) -> bool {
        self.id.contains('#')
    }
}

/// How a run goes through a set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// Level after level.
    InTurn,
    /// One level, chosen before the start.
    OneChosen,
}

/// The levels of a set that one run plays. They are counted from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Course {
    pub set: Arc<LevelSet>,
    pub order: Order,
    span: RangeInclusive<usize>,
}

impl Course {
    /// The course that begins with the set's first level.
    pub fn new(set: Arc<LevelSet>, order: Order) -> Self {
        Self { set, order, span: 0..=0 }.beginning_with(0)
    }

    fn beginning_with(self, first: usize) -> Self {
        let last = if self.order == Order::InTurn { self.set.levels.len() - 1 } else { first };
        Self { span: first..=last, ..self }
    }

    /// This course from another level, if the set has that level.
    pub fn starting_at(self, first: usize) -> Option<Self> {
        (first < self.set.levels.len()).then(|| self.beginning_with(first))
    }

    /// This course cut short after a level, if it has that level.
    pub fn ending_at(self, last: usize) -> Option<Self> {
        self.span.contains(&last).then(|| Self { span: self.first()..=last, ..self })
    }

    /// This course from the set's next level, or after the last from the first.
    pub fn next_choice(self) -> Self {
        let next = (self.first() + 1) % self.set.levels.len();
        self.beginning_with(next)
    }

    /// Whether the run leaves out some of a set that is meant to be played through.
    pub fn is_partial(&self) -> bool {
        self.order == Order::InTurn && self.span != (0..=self.set.levels.len() - 1)
    }

    pub fn first(&self) -> usize {
        *self.span.start()
    }

    pub fn last(&self) -> usize {
        *self.span.end()
    }

    pub fn level(&self, index: usize) -> &Level {
        &self.set.levels[index]
    }

    pub fn first_level(&self) -> &Level {
        self.level(self.first())
    }
}
