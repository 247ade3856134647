//! Level sets: reading them from text, and the ones that are built in.

mod error;
mod grid;
mod identity;
mod reader;
#[cfg(test)]
mod tests;
mod text;

use std::ops::RangeInclusive;
use std::sync::Arc;

pub use error::LevelError;
pub use reader::{MOST_BYTES, read};
pub use text::decode;

use super::bricks::Level;
use super::snake::Maze;

#[derive(Clone, Debug, PartialEq)]
pub struct LevelSet<L> {
    /// Names the set's score table. A player's set has its checksum in it, so an edit changes it.
    pub id: String,
    pub name: String,
    /// Never empty.
    pub levels: Vec<L>,
}

/// A set for either game, as a file may hold.
#[derive(Clone, Debug, PartialEq)]
pub enum AnySet {
    Bricks(LevelSet<Level>),
    Snake(LevelSet<Maze>),
}

/// The levels of a set that one run plays.
#[derive(Clone, Debug, PartialEq)]
pub struct Course<L> {
    pub set: Arc<LevelSet<L>>,
    span: RangeInclusive<usize>,
}

impl<L> Course<L> {
    pub fn whole(set: Arc<LevelSet<L>>) -> Self {
        Self { span: 0..=set.levels.len() - 1, set }
    }

    /// The rest of the course from a level, counted from 0, if the set has that level.
    pub fn starting_at(self, first: usize) -> Option<Self> {
        self.span.contains(&first).then(|| Self { span: first..=self.last(), ..self })
    }

    /// One level of the course alone, counted from 0, if the course has that level.
    pub fn only(self, index: usize) -> Option<Self> {
        self.span.contains(&index).then(|| Self { span: index..=index, ..self })
    }

    pub fn is_whole(&self) -> bool {
        self.span == (0..=self.set.levels.len() - 1)
    }

    pub fn first(&self) -> usize {
        *self.span.start()
    }

    pub fn last(&self) -> usize {
        *self.span.end()
    }

    pub fn level(&self, index: usize) -> &L {
        &self.set.levels[index]
    }
}

pub fn carnival() -> Arc<LevelSet<Level>> {
    match read(include_bytes!("../../../assets/levels/carnival.toml")) {
        Ok(AnySet::Bricks(set)) => Arc::new(LevelSet { id: "carnival".into(), ..set }),
        other => unreachable!("carnival.toml is not a set of bricks: {:?}", other.err()),
    }
}

/// The boards that Snake's obstacle key cycles through.
pub fn snake_layouts() -> Arc<LevelSet<Maze>> {
    match read(include_bytes!("../../../assets/levels/layouts.toml")) {
        Ok(AnySet::Snake(set)) => Arc::new(set),
        other => unreachable!("layouts.toml is not a set of mazes: {:?}", other.err()),
    }
}
