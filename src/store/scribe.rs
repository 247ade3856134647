//! Writes files on a thread of its own, so that saving never makes a frame late.

use std::sync::mpsc::{Receiver, Sender, channel};

use anyhow::{Error, Result};

type Job = Box<dyn FnOnce() -> Result<()> + Send>;

pub struct Scribe {
    jobs: Sender<Job>,
    results: Receiver<Result<()>>,
    /// Jobs whose results have not come back.
    pending: usize,
    errors: Vec<Error>,
}

impl Default for Scribe {
    fn default() -> Self {
        let (jobs, inbox) = channel::<Job>();
        let (outbox, results) = channel();
        std::thread::spawn(move || {
            inbox.into_iter().try_for_each(|job| outbox.send(job())).is_ok()
        });
        Self { jobs, results, pending: 0, errors: Vec::new() }
    }
}

impl Scribe {
    /// Jobs run in the order in which they are given.
    pub fn give(&mut self, job: impl FnOnce() -> Result<()> + Send + 'static) {
        self.pending += usize::from(self.jobs.send(Box::new(job)).is_ok());
    }

    /// Waits until every job is done.
    pub fn flush(&mut self) {
        let results = self.results.iter().take(std::mem::take(&mut self.pending));
        self.errors.extend(results.filter_map(Result::err));
    }

    /// What has failed since the last call.
    pub fn take_errors(&mut self) -> Vec<Error> {
        for result in self.results.try_iter() {
            self.pending -= 1;
            self.errors.extend(result.err());
        }
        std::mem::take(&mut self.errors)
    }
}
