//! A draft with every change that can be undone and redone.

use std::collections::VecDeque;
use std::sync::Arc;

use crate::games::levels::MOST_LEVELS;
use crate::store::draft::{Draft, Sheet};

const MOST_UNDOS: usize = 10_000;

/// The draft, and the level that was on screen.
#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub draft: Draft,
    pub level: usize,
}

impl State {
    pub fn sheet(&self) -> &Sheet {
        &self.draft.sheets[self.level]
    }

    pub fn sheet_mut(&mut self) -> &mut Sheet {
        Arc::make_mut(&mut self.draft.sheets[self.level])
    }

    /// Puts a level after this one, and goes to it.
    pub fn insert(&mut self, sheet: Sheet) {
        if self.draft.sheets.len() < MOST_LEVELS {
            self.level += 1;
            self.draft.sheets.insert(self.level, Arc::new(Sheet { origin: None, ..sheet }));
        }
    }

    /// The last level cannot go, so it is emptied.
    pub fn delete(&mut self) {
        self.draft.sheets.remove(self.level);
        if self.draft.sheets.is_empty() {
            self.draft.sheets.push(Arc::new(Sheet::blank(self.draft.craft)));
        }
        self.level = self.level.min(self.draft.sheets.len() - 1);
    }

    pub fn reorder(&mut self, by: i32) {
        let to = self.level.saturating_add_signed(by as isize).min(self.draft.sheets.len() - 1);
        self.draft.sheets.swap(self.level, to);
        self.level = to;
    }
}

pub struct History {
    now: State,
    earlier: VecDeque<State>,
    undone: Vec<State>,
}

impl History {
    pub fn new(draft: Draft, level: usize) -> Self {
        let now = State { level: level.min(draft.sheets.len() - 1), draft };
        Self { now, earlier: VecDeque::new(), undone: Vec::new() }
    }

    pub fn now(&self) -> &State {
        &self.now
    }

    /// A change that leaves the draft as it was, such as turning to another level, is not a step.
    pub fn change(&mut self, change: impl FnOnce(&mut State)) {
        let before = self.now.clone();
        change(&mut self.now);
        if self.now.draft != before.draft {
            self.undone.clear();
            self.earlier.push_back(before);
            self.earlier.drain(..self.earlier.len().saturating_sub(MOST_UNDOS));
        }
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
