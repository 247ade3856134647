//! How near a win came to the best possible time.

use super::rules::best_time;
use crate::core::{Outcome, Seed, Summary, Ticks};
use crate::kit::snakes::rules::NORMAL_STEP;

/// The best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    S,
    A,
    B,
    C,
}

/// The steps that each grade may lose. To overshoot a turn costs two.
const ALLOWANCES: [(Grade, u32); 3] = [(Grade::S, 0), (Grade::A, 4), (Grade::B, 12)];

/// Only a win has one. It searches the seed, so it is not for every frame.
pub fn grade(seed: Seed, summary: Summary) -> Option<Grade> {
    (summary.outcome == Outcome::Won).then(|| {
        let lost = summary.time - best_time(seed);
        let earned = ALLOWANCES.iter().find(|(_, steps)| lost <= Ticks(steps * NORMAL_STEP.0));
        earned.map_or(Grade::C, |&(grade, _)| grade)
    })
}
