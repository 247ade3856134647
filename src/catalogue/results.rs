//! How a game's results rank, and what they are called.

use crate::core::{
    Edition, Fields, Options, Outcome, Ranking, RulesVersion, RunResult, Seed, Summary, Ticks,
    Variant,
};

use crate::gfx::Look;
use crate::text::{Message, Text, message};
use crate::ui::layout::Node;
use crate::ui::top_bar::TopBar;
use crate::ui::words;

pub struct Results {
    pub ranking: Ranking,
    /// What a result is known by in a short list, such as its score or its time.
    pub brief: fn(&RunResult) -> Text,
    /// What the commands print after the score and the time.
    pub details: fn(&Fields) -> String,
    pub score_label: Message,
    /// The number that is shown beside the score. Other figures, lists too, go into JSON.
    pub main_figure: Figure,
    /// Shows what a run was played with, from its figures, for a game in which that is built up.
    pub build: fn(&Fields, Look, BuildDetail) -> Node<'static>,
    /// How the play clock is shown.
    pub clock: fn(Ticks) -> Text,
    /// Whether the top bar and a game over show the time played. Rounds with a clock of their own need no second one.
    pub shows_time: bool,
    /// A number that a game over gives after the main one.
    pub second_figure: Option<Figure>,
    /// What Enter offers after a game.
    pub again_label: Message,
    /// What the player is told of a run that the game itself keeps out of the tables.
    ///
    /// A run that is kept out while it is unfinished earns no rewards either.
    pub why_unranked: fn(&Options, Outcome) -> Option<Message>,
    /// The one word of the table that the score screen opens on, as [`super::Game::table_words`] names it.
    pub first_table: &'static str,
    /// A table's edition. Raise it when new rules make the results no longer compare with the old.
    pub edition: fn(&Variant, RulesVersion) -> Edition,
    /// For a game whose results would be mostly luck, the seed to play in the place of a drawn one.
    ///
    /// A run on a seed that this would change ranks in the first edition.
    pub pick_seed: Option<fn(Seed) -> Seed>,
}

/// How much a screen tells of a run's build.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BuildDetail {
    /// The build alone, as in a table.
    Build,
    /// With what each piece does under these rules, as in a pause.
    WithCards(RulesVersion),
    /// With what went wrong on the way, as at the end.
    WithLosses,
}

/// One of the numbers that [`crate::core::Rules::figures`] gives.
#[derive(Clone, Copy)]
pub struct Figure {
    pub name: &'static str,
    pub label: Message,
}

impl Results {
    /// The results of a game in which the higher score is the better.
    /// Other games start from these too.
    pub const fn by_score(main_figure: Figure, details: fn(&Fields) -> String) -> Self {
        Self {
            ranking: Ranking::BY_SCORE,
            brief: |result| result.summary.score.into(),
            details,
            score_label: message!("Score"),
            main_figure,
            build: |_, _, _| Node::default(),
            clock: words::clock,
            shows_time: true,
            second_figure: None,
            again_label: message!("Play again"),
            why_unranked: |_, _| None,
            first_table: "normal",
            edition: |_, _| Edition::FIRST,
            pick_seed: None,
        }
    }

    /// The top bar's part of a run, with a lead over a ghost or a rival if there is one.
    pub fn top_bar(&self, Summary { score, time, .. }: Summary, lead: Option<i64>) -> TopBar {
        TopBar::Run { score, time: self.shows_time.then(|| (self.clock)(time)), lead }
    }

    /// Whether the game picks its seeds, and would pick this one.
    pub fn is_fair_seed(&self, seed: Seed) -> bool {
        self.pick_seed.is_some_and(|pick| pick(seed) == seed)
    }

    /// The seed to play for a random number or a date.
    pub fn draw_seed(&self, raw: Seed) -> Seed {
        self.pick_seed.map_or(raw, |pick| pick(raw))
    }
}

impl Figure {
    /// The seat that won a match, counted from 1. An unfinished match has none.
    pub const WINNER: Self = Self { name: "winner", label: message!("Winner") };

    pub fn of(self, result: &RunResult) -> u32 {
        result.figures.number(self.name)
    }
}
