//! What to play, and on what terms.

use std::sync::Arc;

use crate::games::{Seed, Setup};
use crate::runs::Ghost;
use crate::store::{Origin, Recording};

#[derive(Clone, Debug)]
pub struct Ticket {
    pub setup: Setup,
    /// `None` for a new one each time.
    pub seed: Option<Seed>,
    pub origin: Origin,
    pub ghost: Option<Arc<Recording>>,
    /// From the editor: nothing is kept, and the end leads back there.
    pub trial: bool,
}

impl Ticket {
    pub fn new(setup: Setup) -> Self {
        Self { setup, seed: None, origin: Origin::Player, ghost: None, trial: false }
    }

    pub fn daily((setup, seed): (Setup, Seed)) -> Self {
        Self { seed: Some(seed), origin: Origin::Daily, ..Self::new(setup) }
    }

    /// A race against a recording, on its seed and with its options.
    pub fn race(recording: Arc<Recording>) -> Self {
        let setup = Ghost::new(Arc::clone(&recording)).setup();
        Self { seed: Some(recording.seed), ghost: Some(recording), ..Self::new(setup) }
    }

    /// Whether the keys that change the setup are switched off.
    pub(super) fn options_fixed(&self) -> bool {
        self.origin != Origin::Player || self.ghost.is_some()
    }

    /// Whether what is scored counts as the player's own.
    pub(super) fn is_earnest(&self) -> bool {
        self.origin != Origin::Autopilot && !self.trial
    }
}
