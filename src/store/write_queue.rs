//! Writes that are done in the background, in order, so that saving never makes a frame late.
//!
//! One that fails or panics is told of, and kept to be tried again.

use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::{Error, Result, anyhow};

use super::RunId;
use crate::core::{Runner, Ticks};

/// What a write is about. A later one takes the place of an earlier one about the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Run(RunId),
    /// A suspended run giving way to another.
    Archiving(RunId),
    Progress,
    /// A screenshot or the like, by when it was asked for.
    Handout(Ticks),
}

struct Write {
    subject: Subject,
    action: Box<dyn Fn() -> Result<()> + Send>,
}

#[derive(Default)]
struct State {
    waiting: VecDeque<Write>,
    failed: Vec<Write>,
    /// Those that have not been taken yet.
    errors: Vec<Error>,
}

#[derive(Default)]
struct Shared {
    state: Mutex<State>,
    /// Held through each write, so that they happen one at a time.
    writing: Mutex<()>,
}

pub struct WriteQueue {
    shared: Arc<Shared>,
    runner: Rc<dyn Runner>,
}

impl WriteQueue {
    pub fn new(runner: Rc<dyn Runner>) -> Self {
        Self { shared: Arc::default(), runner }
    }

    pub fn push(&self, subject: Subject, action: impl Fn() -> Result<()> + Send + 'static) {
        let mut state = self.shared.state();
        state.waiting.retain(|write| write.subject != subject);
        state.failed.retain(|write| write.subject != subject);
        state.waiting.push_back(Write { subject, action: Box::new(action) });
        drop(state);
        self.start();
    }

    /// Says whether there was anything to try again.
    pub fn retry(&self) -> bool {
        let mut state = self.shared.state();
        let failed = std::mem::take(&mut state.failed);
        let any = !failed.is_empty();
        failed.into_iter().rev().for_each(|write| state.waiting.push_front(write));
        drop(state);
        if any {
            self.start();
        }
        any
    }

    /// Does now whatever is still waiting.
    pub fn flush(&self) {
        while self.shared.write_next().is_some() {}
    }

    pub fn has_failed(&self, subject: Subject) -> bool {
        self.shared.state().failed.iter().any(|write| write.subject == subject)
    }

    /// What has failed since the last call.
    pub fn take_errors(&self) -> Vec<Error> {
        std::mem::take(&mut self.shared.state().errors)
    }

    fn start(&self) {
        let shared = Arc::clone(&self.shared);
        self.runner.start(Box::new(std::iter::from_fn(move || shared.write_next())));
    }
}

impl Shared {
    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// `None` if nothing was waiting.
    fn write_next(&self) -> Option<()> {
        let _turn = self.writing.lock().unwrap_or_else(PoisonError::into_inner);
        let write = self.state().waiting.pop_front()?;
        let done = catch_unwind(AssertUnwindSafe(&write.action));
        if let Err(error) = done.unwrap_or_else(|_| Err(anyhow!("A save hit a fault in the game")))
        {
            let mut state = self.state();
            state.errors.push(error);
            if state.waiting.iter().all(|later| later.subject != write.subject) {
                state.failed.push(write);
            }
        }
        Some(())
    }
}
