//! What to play, and on what terms.

use std::sync::Arc;

use super::{Ghost, Recording, RunKind};
use crate::catalogue::Game;
use crate::core::{Order, Seat, Seed, Setup};
use crate::store::Progress;

#[derive(Clone, Debug, PartialEq)]
pub struct RunPlan {
    pub game: &'static Game,
    pub kind: RunKind,
    pub setup: Setup,
    /// The seed, or `None` for a new one each time.
    pub seed: Option<Seed>,
    /// The recording that a race is against.
    pub ghost: Option<Arc<Recording>>,
}

impl RunPlan {
    /// An ordinary run, or practice if it leaves levels out.
    pub fn new(game: &'static Game, setup: Setup) -> Self {
        let kind = if setup.is_partial() { RunKind::Practice } else { RunKind::Ordinary };
        Self { game, kind, setup, seed: None, ghost: None }
    }

    pub fn trial(game: &'static Game, setup: Setup) -> Self {
        Self { kind: RunKind::Trial, ..Self::new(game, setup) }
    }

    /// The same game for an autopilot.
    pub fn for_autopilot(mut self) -> Self {
        for option in self.game.options {
            option.suit_autopilot(&mut self.setup.options);
        }
        Self { kind: RunKind::Show, ..self }
    }

    pub fn race(ghost: Arc<Recording>) -> Self {
        let setup = Setup { is_rematch: false, ..Ghost::new(Arc::clone(&ghost)).setup().clone() };
        Self {
            game: ghost.game,
            kind: RunKind::Race,
            setup,
            seed: Some(ghost.seed),
            ghost: Some(ghost),
        }
    }

    /// What a suspended run was begun as.
    pub fn of_suspended(recording: &Recording) -> Self {
        let keeps_seed = matches!(recording.kind, RunKind::Daily | RunKind::Race);
        Self {
            game: recording.game,
            kind: recording.kind,
            setup: recording.setup.clone(),
            seed: keeps_seed.then_some(recording.seed),
            ghost: recording.ghost.clone(),
        }
    }

    /// Another go, with the options as the player has left them. Only a race keeps to old rules.
    pub fn again(&self, setup: &Setup) -> Self {
        let rules_version =
            if self.kind == RunKind::Race { setup.rules_version } else { self.game.rules_version };
        Self { setup: Setup { rules_version, is_rematch: false, ..setup.clone() }, ..self.clone() }
    }

    /// The same run from a level of its set, if it is one that a player goes on with after a loss.
    ///
    /// A game's standard set, a day's and a race's are always played whole.
    pub fn continued_at(&self, level: usize) -> Option<Self> {
        let course = self.setup.course.clone().filter(|course| course.order == Order::InTurn)?;
        let is_standard = course.set.id == self.game.levels.as_ref()?.standard.id;
        let goes_on = matches!(self.kind, RunKind::Ordinary | RunKind::Practice) && !is_standard;
        let setup = Setup { course: Some(course.starting_at(level)?), ..self.setup.clone() };
        goes_on.then(|| Self { seed: self.seed, ..Self::new(self.game, setup) })
    }

    /// The same plan with what the player's prizes have opened. A day's run and a race keep their own.
    pub fn with_prizes(mut self, progress: &Progress) -> Self {
        if self.kind.has_free_options() {
            for option in self.game.options {
                option.follow_prizes(&mut self.setup.options, |feat| progress.has_prize(feat));
            }
        }
        self
    }

    pub fn rematch(mut self) -> Self {
        self.setup.is_rematch = true;
        self
    }

    pub fn people(&self) -> Vec<Seat> {
        (self.game.controls.people)(&self.setup.options)
    }

    /// Results are told for the first seat, so any game but one person's in that seat, or a team's, is a friendly.
    pub fn is_between_people(&self) -> bool {
        self.people() != [Seat::FIRST] && !self.is_team()
    }

    pub fn is_team(&self) -> bool {
        (self.game.controls.is_team)(&self.setup.options)
    }
}
