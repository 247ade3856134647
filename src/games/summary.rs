//! The result of a run, and how results rank.

use std::cmp::{Ordering, Reverse};
use std::fmt;
use std::ops::AddAssign;

use super::{GameId, Ticks};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score(pub u32);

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
    pub fn slug(self) -> &'static str {
        match self {
            Self::Won => "won",
            Self::Lost => "lost",
            Self::Unfinished => "unfinished",
        }
    }
}

/// The figures that only one kind of game has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    Snake {
        length: u32,
        steps: u32,
    },
    /// For the first snake, whose score is the rounds that it won.
    Duel {
        length: u32,
        steps: u32,
        conceded: u32,
    },
    /// `level` counts from 1.
    Bricks {
        level: u32,
        lives: u32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Summary {
    pub outcome: Outcome,
    pub score: Score,
    /// Play only: no pause, menu or wait for a first key.
    pub time: Ticks,
    pub detail: Detail,
}

impl Summary {
    pub fn is_over(&self) -> bool {
        self.outcome != Outcome::Unfinished
    }

    /// Orders two runs of `game`, the better one first.
    pub fn rank(&self, other: &Self, game: GameId) -> Ordering {
        self.standing(game).cmp(&other.standing(game))
    }

    fn standing(&self, game: GameId) -> (Reverse<u32>, Ticks) {
        let merit = match (game, self.outcome, self.detail) {
            (GameId::Sprint, Outcome::Won, _) => u32::MAX,
            (GameId::Sprint, _, Detail::Snake { length, .. }) => length,
            (_, Outcome::Won, Detail::Duel { conceded, .. }) => u32::MAX - conceded,
            _ => self.score.0,
        };
        (Reverse(merit), self.time)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn run(outcome: Outcome, score: u32, seconds: u32) -> Summary {
        let detail = Detail::Snake { length: score + 1, steps: 0 };
        Summary { outcome, score: Score(score), time: Ticks::seconds(seconds), detail }
    }

    fn assert_ranked(game: GameId, best_first: &[Summary]) {
        for pair in best_first.windows(2) {
            assert_eq!(pair[0].rank(&pair[1], game), Ordering::Less, "{pair:?}");
        }
    }

    #[test]
    fn sprint_wins_rank_by_time_ahead_of_losses_which_rank_by_length() {
        use Outcome::{Lost, Won};
        let runs = [run(Won, 7, 5), run(Won, 8, 9), run(Lost, 6, 30), run(Lost, 2, 1)];
        assert_ranked(GameId::Sprint, &runs);
    }

    #[test]
    fn equal_scores_rank_by_time() {
        use Outcome::{Lost, Won};
        let runs = [run(Lost, 90, 99), run(Lost, 50, 10), run(Won, 50, 11)];
        assert_ranked(GameId::Bricks, &runs);
        assert_ranked(GameId::Snake, &runs);
    }
}
