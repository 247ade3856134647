//! The result of a run, and how results rank.

use std::cmp::{Ordering, Reverse};
use std::fmt;
use std::ops::AddAssign;

use super::{Fields, Ticks};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score(pub u64);

impl Score {
    /// By how many points this is ahead, or with a minus behind.
    pub fn lead_over(self, other: Self) -> i64 {
        (i128::from(self.0) - i128::from(other.0)).clamp(i64::MIN.into(), i64::MAX.into()) as i64
    }
}

impl AddAssign for Score {
    fn add_assign(&mut self, other: Self) {
        self.0 = self.0.saturating_add(other.0);
    }
}

impl fmt::Display for Score {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won,
    Lost,
    Unfinished,
}

impl Outcome {
    pub const ALL: [Self; 3] = [Self::Won, Self::Lost, Self::Unfinished];

    pub fn slug(self) -> &'static str {
        match self {
            Self::Won => "won",
            Self::Lost => "lost",
            Self::Unfinished => "unfinished",
        }
    }
}

/// How a run stands, in the terms that every game shares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Summary {
    pub outcome: Outcome,
    pub score: Score,
    /// The time in play, without pauses, menus or the wait for a first key.
    pub time: Ticks,
}

impl Summary {
    pub fn is_over(&self) -> bool {
        self.outcome != Outcome::Unfinished
    }
}

/// A summary, with the figures that only its game has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RunResult {
    pub summary: Summary,
    pub figures: Fields,
}

/// Gives a result its merit. More merit ranks first, and among equals less time.
#[derive(Clone, Copy, Debug)]
pub struct Ranking(pub fn(&RunResult) -> u64);

impl Ranking {
    pub const BY_SCORE: Self = Self(|result| result.summary.score.0);

    /// Orders two results, with the better first.
    pub fn compare(self, one: &RunResult, other: &RunResult) -> Ordering {
        let key = |result| (Reverse(self.0(result)), result.summary.time);
        key(one).cmp(&key(other))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{assert_ranked, result};

    #[test]
    fn equal_scores_rank_by_time() {
        use Outcome::{Lost, Won};
        let runs = [result(Lost, 90, 99), result(Lost, 50, 10), result(Won, 50, 11)];
        assert_ranked(Ranking::BY_SCORE, &runs);
    }
}
