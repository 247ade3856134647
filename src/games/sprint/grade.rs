//! How near a win came to the best possible time.

use super::rules::best_time;
use crate::core::{Outcome, Seed, Summary, Ticks};
use crate::kit::snakes::rules::NORMAL_STEP;

/// The grades, the best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    S,
    A,
    B,
    C,
}

/// The steps that each grade may lose. To overshoot a turn costs two.
const ALLOWANCES: [(Grade, u32); 3] = [(Grade::S, 0), (Grade::A, 4), (Grade::B, 12)];

/// The grade of a win. This searches the seed, so it is too slow to call in every frame.
pub fn grade(seed: Seed, summary: Summary) -> Option<Grade> {
    if summary.outcome != Outcome::Won {
        return None;
    }
    let lost = summary.time - best_time(seed);
    let earned = ALLOWANCES.iter().find(|(_, steps)| lost <= Ticks(steps * NORMAL_STEP.0));
    Some(earned.map_or(Grade::C, |&(grade, _)| grade))
}
