//! How a game's results rank, and what they are called.

use std::ops::Range;

use crate::core::{
    Edition, Fields, OptionName, Ranking, RulesVersion, RunResult, Seed, Ticks, Variant,
};
use crate::ui::words;

const MILLION: u32 = 1_000_000;
/// A fair seed has ten digits, so that the short ones that people type keep their tables.
const FAIR_MILLIONS: Range<u32> = 1000..u32::MAX / MILLION;

pub struct Results {
    pub ranking: Ranking,
    /// What a result is known by in a short list, such as its score or its time.
    pub brief: fn(&RunResult) -> String,
    /// What the commands print after the score and the time.
    pub details: fn(&Fields) -> String,
    pub score_label: &'static str,
    /// The number that is shown beside the score. Other figures, lists too, go into JSON.
    pub main_figure: Figure,
    /// How the play clock is shown.
    pub clock: fn(Ticks) -> String,
    /// What Enter offers after a game.
    pub again_label: &'static str,
    /// If only wins enter the tables, what a loser is told.
    pub only_wins: Option<&'static str>,
    /// A switch that makes a run mere practice, with no place in the tables and no rewards.
    pub practice_switch: Option<OptionName>,
    /// The one word of the table that the score screen opens on, as [`super::Game::table_words`] names it.
    pub first_table: &'static str,
    /// Raise a table's when new rules make its results no longer compare with the old.
    pub edition: fn(&Variant, RulesVersion) -> Edition,
    /// For a game whose results would be mostly luck, the seeds that give a like chance.
    ///
    /// Only these are drawn, and a run on any other ranks in the first edition.
    pub is_fair: Option<fn(Seed) -> bool>,
}

/// One of the numbers that [`crate::core::Rules::figures`] gives.
#[derive(Clone, Copy)]
pub struct Figure {
    pub name: &'static str,
    pub label: &'static str,
}

impl Results {
    /// For a game in which the higher score is the better. Others start from this too.
    pub const fn by_score(main_figure: Figure, details: fn(&Fields) -> String) -> Self {
        Self {
            ranking: Ranking::BY_SCORE,
            brief: |result| result.summary.score.to_string(),
            details,
            score_label: "Score",
            main_figure,
            clock: words::clock,
            again_label: "Play again",
            only_wins: None,
            practice_switch: None,
            first_table: "normal",
            edition: |_, _| Edition::FIRST,
            is_fair: None,
        }
    }

    /// Whether the game picks its seeds, and would pick this one.
    pub fn is_fair_seed(&self, seed: Seed) -> bool {
        FAIR_MILLIONS.contains(&(seed.0 / MILLION)) && self.is_fair.is_some_and(|test| test(seed))
    }

    /// The seed to play for a random number or a date. Its [`Self::last_digits`] are the same.
    pub fn draw_seed(&self, raw: Seed) -> Seed {
        let Some(is_fair) = self.is_fair else { return raw };
        let Range { start, end } = FAIR_MILLIONS;
        let first = (raw.0 / MILLION).clamp(start, end);
        let with_millions = |millions| Seed(millions * MILLION + Self::last_digits(raw));
        (first..end).chain(start..first).map(with_millions).find(|&it| is_fair(it)).unwrap_or(raw)
    }

    /// The six that a draw keeps.
    pub fn last_digits(seed: Seed) -> u32 {
        seed.0 % MILLION
    }
}

impl Figure {
    /// The seat that won a match, counted from 1. An unfinished match has none.
    pub const WINNER: Self = Self { name: "winner", label: "Winner" };

    pub fn of(self, result: &RunResult) -> u32 {
        result.figures.number(self.name)
    }
}
