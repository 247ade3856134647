//! Changes on their way to the disk. They are written in the background, so no frame is made late.
//!
//! A change stays in the queue until it is written. One that fails or panics waits to be tried again.

use std::collections::HashSet;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;
use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::anyhow;

use super::Change;
use crate::core::Runner;
use crate::store::{DataFolder, error_text};
use crate::text::Text;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SaveState {
    Saving,
    /// With the cause of the last failure.
    Failed(String),
    Saved,
}

#[derive(Clone)]
pub struct Unsaved {
    pub change: Arc<Change>,
    pub state: SaveState,
    is_due: bool,
}

#[derive(Default)]
struct Queue {
    /// The oldest first.
    unsaved: Vec<Unsaved>,
    /// The causes that have been reported since all was last saved.
    reported: HashSet<String>,
}

struct Shared {
    folder: Arc<DataFolder>,
    warnings: Sender<Text>,
    queue: Mutex<Queue>,
    /// Held through each write, so that they happen one at a time.
    writing: Mutex<()>,
}

pub struct SaveQueue {
    shared: Arc<Shared>,
    runner: Rc<dyn Runner>,
}

impl SaveQueue {
    pub fn new(folder: &Arc<DataFolder>, runner: &Rc<dyn Runner>, warnings: &Sender<Text>) -> Self {
        let (folder, warnings) = (Arc::clone(folder), warnings.clone());
        let shared =
            Shared { folder, warnings, queue: Mutex::default(), writing: Mutex::default() };
        Self { shared: Arc::new(shared), runner: Rc::clone(runner) }
    }

    pub fn push(&self, change: Change) {
        let mut queue = self.shared.queue();
        queue.unsaved.retain(|earlier| !change.supersedes(&earlier.change));
        queue.unsaved.push(Unsaved {
            change: change.into(),
            state: SaveState::Saving,
            is_due: true,
        });
        drop(queue);
        self.start();
    }

    /// Gives up the changes that the player no longer wants. None is being written afterwards.
    pub fn cancel(&self, is_unwanted: impl Fn(&Change) -> bool) {
        self.shared.queue().unsaved.retain(|unsaved| !is_unwanted(&unsaved.change));
        self.flush();
    }

    pub fn retry(&self) {
        let mut queue = self.shared.queue();
        for unsaved in &mut queue.unsaved {
            unsaved.is_due = true;
        }
        if !queue.unsaved.is_empty() {
            drop(queue);
            self.start();
        }
    }

    /// Writes now whatever is due. Only failed changes are left.
    pub fn flush(&self) {
        while self.shared.write_next().is_some() {}
    }

    /// The oldest first.
    pub fn unsaved(&self) -> Vec<Unsaved> {
        self.shared.queue().unsaved.clone()
    }

    /// How the latest change of some kind stands.
    pub fn state_of(&self, is_wanted: impl Fn(&Change) -> bool) -> SaveState {
        let queue = self.shared.queue();
        let latest = queue.unsaved.iter().rfind(|unsaved| is_wanted(&unsaved.change));
        latest.map_or(SaveState::Saved, |unsaved| unsaved.state.clone())
    }

    fn start(&self) {
        let shared = Arc::clone(&self.shared);
        self.runner.start(Box::new(std::iter::from_fn(move || shared.write_next())));
    }
}

impl Shared {
    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// `None` if nothing was due.
    fn write_next(&self) -> Option<()> {
        let _turn = self.writing.lock().unwrap_or_else(PoisonError::into_inner);
        let change = Arc::clone(&self.queue().unsaved.iter().find(|it| it.is_due)?.change);
        let written = catch_unwind(AssertUnwindSafe(|| change.write(&self.folder)));
        let written = written.unwrap_or_else(|_| Err(anyhow!("the save hit a fault in the game")));

        let mut queue = self.queue();
        // A later change may have taken its place meanwhile.
        let place = queue.unsaved.iter().position(|it| Arc::ptr_eq(&it.change, &change));
        match (place, written) {
            (None, _) => {}
            (Some(place), Ok(())) => drop(queue.unsaved.remove(place)),
            (Some(place), Err(error)) => {
                let cause = format!("{error:#}");
                if queue.reported.insert(cause.clone()) {
                    let warning = change.failure(error_text(&error));
                    // Nobody listens once the game has ended.
                    let _ = self.warnings.send(warning);
                }
                queue.unsaved[place] =
                    Unsaved { change, state: SaveState::Failed(cause), is_due: false };
            }
        }
        if queue.unsaved.is_empty() {
            queue.reported.clear();
        }
        Some(())
    }
}
