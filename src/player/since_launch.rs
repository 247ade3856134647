//! What is remembered only until the game is closed.

use std::collections::HashMap;

use crate::catalogue::{Figure, Game};
use crate::core::{GameId, Score, Seat, Setup};
use crate::runs::{Recording, RunKind, RunPlan};

#[derive(Default)]
pub struct SinceLaunch {
    best: HashMap<GameId, Score>,
    /// The options that each game was last played with.
    setups: HashMap<GameId, Setup>,
    /// The matches that each seat has won. A tally is kept for each way of seating the people.
    matches: HashMap<(GameId, Vec<Seat>), Vec<u32>>,
    pub(super) has_edited: bool,
    pub(super) has_window: bool,
}

fn seating(game: &Game, setup: &Setup) -> (GameId, Vec<Seat>) {
    (game.id.clone(), (game.controls.people)(&setup.options))
}

impl SinceLaunch {
    pub fn best(&self, game: &Game) -> Score {
        self.best.get(&game.id).copied().unwrap_or_default()
    }

    pub(super) fn note_score(&mut self, game: &Game, score: Score) {
        self.best.insert(game.id.clone(), score.max(self.best(game)));
    }

    /// A game with the options that it was last played with.
    pub fn usual_plan(&self, game: &'static Game) -> RunPlan {
        let setup = self.setups.get(&game.id).cloned();
        RunPlan::new(game, setup.unwrap_or_else(|| game.standard_setup()))
    }

    pub fn remember(&mut self, plan: &RunPlan) {
        if plan.kind == RunKind::Ordinary && plan.game.is_standard(&plan.setup) {
            self.setups.insert(plan.game.id.clone(), plan.setup.clone());
        }
    }

    /// The matches won, by seat. Empty until one has been.
    pub fn matches_won(&self, game: &Game, setup: &Setup) -> &[u32] {
        self.matches.get(&seating(game, setup)).map_or(&[], Vec::as_slice)
    }

    pub(super) fn count_match(&mut self, run: &Recording, setup: &Setup) {
        let (winner, seats) =
            (Figure::WINNER.of(&run.result) as usize, run.game.controls.seat_names.len());
        if run.kind.is_kept() && (1..=seats).contains(&winner) {
            self.matches.entry(seating(run.game, setup)).or_insert(vec![0; seats])[winner - 1] += 1;
        }
    }
}
