//! A game's Tour as the map and the medals see it.

use std::sync::Arc;

use super::{ClearedLevel, RunPlan};
use crate::catalogue::{Game, Tour};
use crate::core::{Course, Level, LevelId, LevelRecord, LevelSet, Medal, Medals, Ticks};
use crate::store::Progress;

/// One level of a Tour.
#[derive(Clone, Copy)]
pub struct Stop {
    pub id: LevelId,
    pub par: Ticks,
}

impl Stop {
    pub fn record_of(self, cleared: ClearedLevel) -> LevelRecord {
        let medals = Medals::of(|medal| match medal {
            Medal::Cleared => true,
            Medal::NoLifeLost => cleared.lives_lost == 0,
            Medal::UnderPar => cleared.time < self.par,
        });
        LevelRecord { medals, score: cleared.score, time: cleared.time }
    }
}

pub struct TourRoute {
    pub game: &'static Game,
    pub tour: &'static Tour,
    pub set: Arc<LevelSet>,
    pub stops: Vec<Stop>,
}

impl TourRoute {
    pub fn of(game: &'static Game) -> Option<Self> {
        let tour = game.rewards.tour.as_ref()?;
        let set = tour.set.read();
        let stop = |(level, &par)| Stop { id: tour.set.level_id(level), par: Ticks::seconds(par) };
        Some(Self { game, tour, stops: set.levels.iter().zip(tour.pars).map(stop).collect(), set })
    }

    /// The Tour that a plan is played in, if any.
    pub fn of_plan(plan: &RunPlan) -> Option<Self> {
        let tour = plan.game.rewards.tour.as_ref()?;
        (plan.setup.set_id() == Some(tour.set.id)).then(|| Self::of(plan.game))?
    }

    /// A level's stop. `None` if an old recording holds the level, and the Tour no longer has it.
    pub fn stop_at(&self, level: &Level) -> Option<Stop> {
        let id = self.tour.set.level_id(level);
        self.stops.iter().copied().find(|stop| stop.id == id)
    }

    /// The furthest level that the player has reached, counted from 0.
    pub fn reached(&self, progress: &Progress) -> usize {
        progress.reached(&self.game.id, self.tour.set.id).min(self.stops.len() - 1)
    }

    pub fn record(&self, level: usize, progress: &Progress) -> Option<LevelRecord> {
        progress.record(&self.game.id, self.stops[level].id)
    }

    /// The number of medals won, and the number that there are.
    pub fn medals(&self, progress: &Progress) -> (usize, usize) {
        let records = (0..self.stops.len()).filter_map(|level| self.record(level, progress));
        (records.map(|record| record.medals.count()).sum(), self.stops.len() * Medal::ALL.len())
    }

    /// A run from one level to the end.
    pub fn plan_from(&self, level: usize) -> RunPlan {
        let course = Course::new(Arc::clone(&self.set), self.tour.set.order).starting_at(level);
        RunPlan::new(
            self.game,
            self.game.setup_with(course.or_else(|| Some(self.tour.set.course()))),
        )
    }
}
