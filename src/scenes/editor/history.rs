//! A set with every change that can be undone and redone.

use std::collections::VecDeque;
use std::sync::Arc;

use crate::core::Level;
use crate::levels::{EditableSet, MOST_LEVELS};

const MOST_UNDOS: usize = 10_000;

/// The set, and the place in it of the level on screen.
#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub set: EditableSet,
    pub place: usize,
}

impl State {
    pub fn level(&self) -> &Level {
        &self.set.levels[self.place].level
    }

    pub fn level_mut(&mut self) -> &mut Level {
        Arc::make_mut(&mut self.set.levels[self.place].level)
    }

    /// Puts a level after this one, and goes to it.
    pub fn insert(&mut self, level: Level) {
        if self.set.levels.len() < MOST_LEVELS {
            self.place += 1;
            self.set.levels.insert(self.place, level.into());
        }
    }

    /// The last level cannot go, so it is emptied.
    pub fn delete(&mut self) {
        self.set.levels.remove(self.place);
        if self.set.levels.is_empty() {
            self.set.levels.push(self.set.format.blank_level().into());
        }
        self.place = self.place.min(self.set.levels.len() - 1);
    }

    pub fn reorder(&mut self, by: i32) {
        let to = self.place.saturating_add_signed(by as isize).min(self.set.levels.len() - 1);
        self.set.levels.swap(self.place, to);
        self.place = to;
    }
}

pub struct History {
    now: State,
    earlier: VecDeque<State>,
    undone: Vec<State>,
}

impl History {
    pub fn new(set: EditableSet, place: usize) -> Self {
        let now = State { place: place.min(set.levels.len() - 1), set };
        Self { now, earlier: VecDeque::new(), undone: Vec::new() }
    }

    pub fn now(&self) -> &State {
        &self.now
    }

    /// A change that leaves the set as it was, such as turning to another level, is not a step.
    ///
    /// Says whether it was one.
    pub fn change(&mut self, change: impl FnOnce(&mut State)) -> bool {
        let before = self.now.clone();
        change(&mut self.now);
        let is_step = self.now.set != before.set;
        if is_step {
            self.undone.clear();
            self.earlier.push_back(before);
            self.earlier.drain(..self.earlier.len().saturating_sub(MOST_UNDOS));
        }
        is_step
    }

    /// Makes a change a part of the last step.
    pub fn amend(&mut self, change: impl FnOnce(&mut State)) {
        change(&mut self.now);
    }

    pub fn undo(&mut self) {
        if let Some(earlier) = self.earlier.pop_back() {
            self.undone.push(std::mem::replace(&mut self.now, earlier));
        }
    }

    pub fn redo(&mut self) {
        if let Some(later) = self.undone.pop() {
            self.earlier.push_back(std::mem::replace(&mut self.now, later));
        }
    }
}
