//! The mistakes of a human player: turns that come late.
//!
//! In the open, a late turn overshoots by a cell. Before a wall, it kills if it outlasts the grace.

use crate::core::{Chance, Purpose, Seed, Ticks};
use crate::kit::snakes::rules::Snake;

/// How many turns in a hundred are late, after a straight run.
const LATE_PERCENT: u32 = 8;
/// How many turns in a hundred are late, straight after another turn.
const HURRIED_LATE_PERCENT: u32 = 20;
const LATEST: Ticks = Ticks::millis(100);

#[derive(Debug)]
pub struct Slips(Chance);

impl Slips {
    pub fn new(seed: Seed) -> Self {
        Self(Chance::new(seed, Purpose::PILOT_ERROR, &[]))
    }

    /// How long after its step the snake's next turn is pressed, or `None` if it is in time.
    pub fn lateness(&mut self, snake: &Snake) -> Option<Ticks> {
        let hurried = snake.segments().get(1).is_some_and(|neck| neck.entered != snake.heading());
        let percent = if hurried { HURRIED_LATE_PERCENT } else { LATE_PERCENT };
        (self.0.below(100) < percent).then(|| Ticks(self.0.below(LATEST.0)))
    }
}
