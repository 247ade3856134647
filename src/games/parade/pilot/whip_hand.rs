//! How a driver that does not look ahead uses the whip.

use crate::core::{Chance, Purpose, Seed, Ticks};
use crate::games::parade::rules::Ring;

/// How long before a ball comes in reach a person decides to whip, and how far off the press then is.
const LEAD: Ticks = Ticks::millis(120);
const ERROR: Ticks = Ticks::millis(60);
/// A ball's path is looked at this often.
const GLANCE: Ticks = Ticks(4);
#[cfg(any(test, feature = "survey"))]
const DRUMBEAT: Ticks = Ticks::millis(170);

#[derive(Default)]
pub enum WhipHand {
    #[default]
    Idle,
    /// Presses as a ball comes in reach, early or late by up to [`ERROR`].
    Timed(Chance),
    /// Presses six times a second, wherever the balls are.
    #[cfg(any(test, feature = "survey"))]
    Drumming,
}

impl WhipHand {
    pub fn timed(seed: Seed) -> Self {
        Self::Timed(Chance::new(seed, Purpose::PILOT_ERROR, &[2]))
    }

    /// The time until a press, if the hand decides on one now.
    pub fn decide(&mut self, ring: &Ring) -> Option<Ticks> {
        let is_due = |beat: Ticks| ring.mouth().is_empty() && ring.clock().0.is_multiple_of(beat.0);
        match self {
            Self::Idle => None,
            Self::Timed(chance) => (is_due(GLANCE) && ring.can_whip() && is_ball_coming(ring))
                .then(|| LEAD - ERROR + Ticks(chance.below(2 * ERROR.0 + 1))),
            #[cfg(any(test, feature = "survey"))]
            Self::Drumming => is_due(DRUMBEAT).then_some(Ticks(1)),
        }
    }
}

/// Whether a ball that flies straight on will be in reach after [`LEAD`].
fn is_ball_coming(ring: &Ring) -> bool {
    let mut flying = ring.balls().iter().filter(|ball| ball.is_moving() && ball.can_be_whipped());
    flying.any(|ball| ring.walker().reach().has(ball.cell_after(LEAD)))
}
