//! Long work, cut into short steps, so that either a thread or the time between frames can do it.

use std::sync::mpsc::{Receiver, TryRecvError, channel};

/// A piece of work, of which each call of `next` does one step.
pub type Steps = Box<dyn Iterator<Item = ()> + Send>;

/// The platform's way of doing work without making a frame late.
pub trait Runner {
    fn start(&self, steps: Steps);
}

/// Work that is under way, and what it has found. Dropping this stops it.
pub struct Background<T> {
    /// The channel from the work, or `None` once the work has ended.
    findings: Option<Receiver<Option<T>>>,
}

impl<T: Send + 'static> Background<T> {
    /// Starts some work, of which each step gives what it found, if anything.
    pub fn start(
        runner: &dyn Runner,
        steps: impl Iterator<Item = Option<T>> + Send + 'static,
    ) -> Self {
        let (sender, findings) = channel();
        runner.start(Box::new(steps.map_while(move |found| sender.send(found).ok())));
        Self { findings: Some(findings) }
    }

    /// The next finding, if one has come.
    pub fn poll(&mut self) -> Option<T> {
        loop {
            match self.findings.as_ref()?.try_recv() {
                Ok(None) => {}
                Ok(found) => return found,
                Err(TryRecvError::Empty) => return None,
                Err(TryRecvError::Disconnected) => self.findings = None,
            }
        }
    }

    /// Whether polling has come to its end.
    pub fn has_ended(&self) -> bool {
        self.findings.is_none()
    }
}

/// Does at once some work whose last step gives its answer.
pub fn finish_steps<T>(steps: impl Iterator<Item = Option<T>>) -> T {
    steps.flatten().next().expect("the last step gives the answer")
}
