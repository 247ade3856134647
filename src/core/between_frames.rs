//! Long work on a platform with no threads.

use std::cell::RefCell;

use super::Runner;
use super::work::Steps;

#[derive(Default)]
pub struct BetweenFrames(RefCell<Vec<Steps>>);

impl Runner for BetweenFrames {
    fn start(&self, steps: Steps) {
        self.0.borrow_mut().push(steps);
    }
}

impl BetweenFrames {
    /// Does one step of each piece of work, and says whether any work is left.
    pub fn step(&self) -> bool {
        self.0.borrow_mut().retain_mut(|steps| steps.next().is_some());
        !self.0.borrow().is_empty()
    }
}
