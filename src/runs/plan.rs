//! What to play, and on what terms. Whether a run counts is decided here and nowhere else.

use std::sync::Arc;

use super::{Ghost, Recording};
use crate::catalogue::{Game, OptionKey};
use crate::core::{Order, Outcome, Seat, Seed, Setup, Variant};
use crate::store::Progress;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunKind {
    Ordinary,
    /// A day's challenge, which has a table of its own.
    Daily,
    /// Against a recording's ghost, on its seed and setup.
    Race,
    /// From a later level of a set.
    Practice,
    /// A level tried from the editor.
    Trial,
    /// Played by an autopilot.
    Show,
}

impl RunKind {
    pub const ALL: [Self; 6] =
        [Self::Ordinary, Self::Daily, Self::Race, Self::Practice, Self::Trial, Self::Show];

    /// Its name in a recording.
    pub fn slug(self) -> &'static str {
        match self {
            Self::Ordinary => "ordinary",
            Self::Daily => "daily",
            Self::Race => "race",
            Self::Practice => "practice",
            Self::Trial => "trial",
            Self::Show => "show",
        }
    }

    /// Whether the run is the player's own work: it is suspended, opens levels and raises HI.
    pub fn is_kept(self) -> bool {
        !matches!(self, Self::Trial | Self::Show)
    }

    /// Whether the keys that change options work.
    pub fn has_free_options(self) -> bool {
        matches!(self, Self::Ordinary | Self::Practice | Self::Trial)
    }
}

/// Why a run does not enter the tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unranked {
    Autopilot,
    Practice,
    BetweenPeople,
    /// In a game that lists only wins, with what the loser is told.
    Loss(&'static str),
}

#[derive(Clone, Debug, PartialEq)]
pub struct RunPlan {
    pub game: &'static Game,
    pub kind: RunKind,
    pub setup: Setup,
    /// `None` for a new one each time.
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
        self.game.options.iter().for_each(|option| option.suit_autopilot(&mut self.setup.options));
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

    /// With what the player's prizes have opened. A day's run and a race keep their own.
    pub fn with_prizes(mut self, progress: &Progress) -> Self {
        for option in self.game.options.iter().filter(|_| self.kind.has_free_options()) {
            option.follow_prizes(&mut self.setup.options, |feat| progress.has_prize(feat));
        }
        self
    }

    pub fn rematch(mut self) -> Self {
        self.setup.is_rematch = true;
        self
    }

    /// Why a run on this plan, standing at `outcome`, does not enter the tables, if it does not.
    pub fn unranked(&self, outcome: Outcome) -> Option<Unranked> {
        // A day's own set of levels has no table but the daily one.
        let is_a_days_set = self.setup.set_id() == Some(Variant::DAILY);
        match self.kind {
            RunKind::Show => Some(Unranked::Autopilot),
            _ if self.is_between_people() => Some(Unranked::BetweenPeople),
            RunKind::Trial | RunKind::Practice => Some(Unranked::Practice),
            _ if self.has_practice_switch_on() => Some(Unranked::Practice),
            RunKind::Ordinary | RunKind::Race if self.setup.is_partial() || is_a_days_set => {
                Some(Unranked::Practice)
            }
            RunKind::Ordinary | RunKind::Race | RunKind::Daily => {
                self.game.results.only_wins.filter(|_| outcome == Outcome::Lost).map(Unranked::Loss)
            }
        }
    }

    /// Whether its medals and feats count. Anyone can draw an easy level, or ask the command line
    /// for a late one or for a Tour with its edges opened.
    pub fn earns_rewards(&self, progress: &Progress) -> bool {
        let is_altered = self.game.options.iter().any(|option| {
            let is_on_a_page =
                self.game.option_pages.iter().any(|it| it.options.contains(&option.name));
            (is_on_a_page || matches!(option.key, Some(OptionKey::InLobby(_))))
                && !option.is_at_default(&self.setup.options)
        });
        let is_as_meant = self.setup.course.as_ref().is_none_or(|course| {
            let was_reached = course.first() <= progress.reached(&self.game.id, &course.set.id);
            course.order == Order::OneChosen || was_reached && !is_altered
        });
        self.kind.is_kept()
            && self.is_on_built_in_levels()
            && is_as_meant
            && !self.has_practice_switch_on()
    }

    fn has_practice_switch_on(&self) -> bool {
        self.game.results.practice_switch.is_some_and(|switch| self.setup.options.is_on(switch))
    }

    /// So is a game that has no levels.
    pub fn is_on_built_in_levels(&self) -> bool {
        let set = self.setup.set_id().zip(self.game.levels.as_ref());
        set.is_none_or(|(id, levels)| id == Variant::DAILY || levels.built_in(id).is_some())
    }

    pub fn people(&self) -> Vec<Seat> {
        (self.game.controls.people)(&self.setup.options)
    }

    /// Results are told for the first seat, so any game but one person's in that seat is a friendly.
    pub fn is_between_people(&self) -> bool {
        self.people() != [Seat::FIRST]
    }
}
