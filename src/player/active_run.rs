//! The run that is being played, which saves itself and earns its rewards as it goes.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result};

use super::eligibility::Eligibility;
use super::{Change, Player, Unranked, fair_feats};
use crate::audio::Cue;
use crate::catalogue::Feat;
use crate::core::{Input, LevelRecord, Medal, Outcome, Speed, Ticks};
use crate::runs::{ClearedLevel, LiveRun, Recording, RunPlan, Stop, TourRoute};
use crate::text::text;

/// The most play that a kill can cost, apart from the write that was under way.
const AUTOSAVE_INTERVAL: Ticks = Ticks::seconds(1);

/// Something that a run has just earned.
pub enum Award {
    Prize(&'static Feat),
    /// For a level of a Tour, counted from 0.
    Medals(usize, LevelRecord),
}

pub struct ActiveRun {
    /// Its setup follows the player's changes of option.
    plan: RunPlan,
    live: LiveRun,
    eligibility: Eligibility,
    /// For each level of the run's set if that is a Tour, and otherwise empty.
    stops: Vec<Option<Stop>>,
    /// The prizes that are new in this run.
    pub(super) prizes: Vec<&'static Feat>,
    unshown: Vec<Award>,
    /// How much of the logbook has been rewarded: its levels, its feats and its win.
    rewarded: (usize, usize, bool),
    /// Zero while nothing worth saving has happened since the last save.
    until_autosave: Ticks,
    is_saved: bool,
}

impl ActiveRun {
    /// No run that is suspended is touched by this one.
    pub fn start(plan: RunPlan, player: &Player) -> Self {
        let plan = plan.with_prizes(&player.progress);
        Self::of(LiveRun::new(&plan), plan, player)
    }

    /// Goes on with a suspended run, and makes good any rewards that a kill has cost it.
    pub fn resume(recording: &Recording, player: &mut Player) -> Result<Self> {
        let live =
            LiveRun::resume(recording.clone()).context(text!("the suspended run cannot go on"))?;
        let mut run = Self::of(live, RunPlan::of_suspended(recording), player);
        run.catch_up(player);
        run.unshown.clear();
        Ok(run)
    }

    fn of(live: LiveRun, plan: RunPlan, player: &Player) -> Self {
        let mut stops = Vec::new();
        if plan.kind.is_kept()
            && let Some(route) = TourRoute::of_plan(&plan)
        {
            stops.extend(plan.setup.course().set.levels.iter().map(|level| route.stop_at(level)));
        }
        Self {
            eligibility: Eligibility::of(&plan, live.id(), Outcome::Unfinished, player),
            plan,
            live,
            stops,
            prizes: Vec::new(),
            unshown: Vec::new(),
            rewarded: (0, 0, false),
            until_autosave: Ticks::ZERO,
            is_saved: true,
        }
    }

    pub fn plan(&self) -> &RunPlan {
        &self.plan
    }

    pub fn live(&self) -> &LiveRun {
        &self.live
    }

    /// Why the run would not enter the tables, as it stands.
    pub fn unranked(&self) -> Option<Unranked> {
        self.eligibility.unranked
    }

    /// Why the run would not enter the tables if it ended now, with this outcome.
    pub(super) fn unranked_as(&self, outcome: Outcome, player: &Player) -> Option<Unranked> {
        Eligibility::of(&self.plan, self.live.id(), outcome, player).unranked
    }

    pub(super) fn has_finished_tour(&self) -> bool {
        self.eligibility.earns_rewards
            && self.live.summary().outcome == Outcome::Won
            && self.live.run().engine().level() + 1 == self.stops.len()
    }

    pub fn is_in_a_tour(&self) -> bool {
        !self.stops.is_empty()
    }

    /// The par of a level of the Tour, counted from 0.
    pub fn par(&self, level: usize) -> Option<Ticks> {
        Some(self.stops.get(level).copied()??.par)
    }

    /// The plan for another go, which the title offers from now on too.
    pub fn next_plan(&self, player: &mut Player) -> RunPlan {
        let plan = self.plan.again(self.live.run().setup());
        player.since_launch.remember(&plan);
        plan
    }

    pub fn take_awards(&mut self) -> Vec<Award> {
        std::mem::take(&mut self.unshown)
    }

    pub fn input(&mut self, input: Input) {
        self.live.input(input);
        self.expect_autosave();
    }

    fn expect_autosave(&mut self) {
        self.is_saved = false;
        if self.until_autosave == Ticks::ZERO {
            self.until_autosave = AUTOSAVE_INTERVAL;
        }
    }

    /// Advances one tick of a game that is being played at `speed`.
    pub fn tick(&mut self, speed: Speed, cues: &mut Vec<Cue>, player: &mut Player) {
        let before = self.live.summary();
        self.live.tick(Some(cues));
        if before.is_over() {
            return;
        }
        let after = self.live.summary();
        self.is_saved = false;
        if after.time > before.time {
            self.live.note_speed(speed);
            self.expect_autosave();
        }
        if self.until_autosave.count_down() || after.is_over() {
            self.suspend(player);
        }
        self.catch_up(player);
    }

    fn is_worth_keeping(&self) -> bool {
        self.plan.kind.is_kept() && self.live.summary().time > Ticks::ZERO
    }

    /// Saves the run to be continued, and returns it. A show, a trial or a run not yet begun is not kept.
    pub fn suspend(&mut self, player: &mut Player) -> Option<Arc<Recording>> {
        (self.until_autosave, self.is_saved) = (Ticks::ZERO, true);
        let run = self.is_worth_keeping().then(|| Arc::new(self.live.checkpoint()))?;
        player.keep(Change::Suspended(Arc::clone(&run)));
        Some(run)
    }

    /// Saves what is new. With nothing new it writes nothing, as the run may have been ended since.
    pub fn close(&mut self, player: &mut Player) {
        if !self.is_saved && !self.live.summary().is_over() {
            self.suspend(player);
        }
    }

    /// After a panic, keeps the run as evidence in place of suspending it, and returns its file.
    pub fn keep_fault(&self, player: &mut Player) -> Option<PathBuf> {
        if !self.is_worth_keeping() {
            return None;
        }
        let stored = self.live.recording().to_stored();
        player.warn_once(stored.and_then(|run| player.folder.recordings.keep_fault(&run)))
    }

    /// Catches up with the options that have changed and with what the logbook has gained.
    fn catch_up(&mut self, player: &mut Player) {
        let run = self.live.run();
        if self.plan.setup != *run.setup() {
            self.plan.setup.clone_from(run.setup());
            self.eligibility =
                Eligibility::of(&self.plan, self.live.id(), Outcome::Unfinished, player);
        }
        if !self.plan.kind.is_kept() {
            return;
        }
        player.since_launch.note_score(self.plan.game, run.summary().score);

        let (logbook, (levels, feats, had_won)) = (run.logbook(), self.rewarded);
        self.rewarded = (logbook.cleared.len(), logbook.feats.len(), logbook.has_won);
        let (levels, feats) = (logbook.cleared[levels..].to_vec(), logbook.feats[feats..].to_vec());
        if logbook.has_won && !had_won && self.eligibility.unranked.is_none() {
            player.score_win_so_far(&self.live.recording());
        }
        for cleared in levels {
            self.clear_level(cleared, player);
        }
        for feat in feats {
            self.award(feat, player);
        }
    }

    pub(super) fn award(&mut self, feat: &'static Feat, player: &mut Player) {
        if self.eligibility.earns_rewards && player.win_prize(feat) {
            self.prizes.push(feat);
            self.unshown.push(Award::Prize(feat));
        }
    }

    fn clear_level(&mut self, cleared: ClearedLevel, player: &mut Player) {
        let game = &self.plan.game.id;
        if self.eligibility.opens_levels {
            let set = &self.plan.setup.course().set;
            let next = (cleared.level + 1).min(set.levels.len() - 1);
            player.change_progress(|progress| progress.reach(game, &set.id, next));
        }
        if self.eligibility.earns_rewards
            && let Some(&Some(stop)) = self.stops.get(cleared.level)
        {
            let record = stop.record_of(cleared);
            player.change_progress(|progress| progress.add_record(game, stop.id, record));
            self.unshown.push(Award::Medals(cleared.level, record));
            let held = player.progress.record(game, stop.id).map(|record| record.medals.count());
            if held == Some(Medal::ALL.len()) {
                self.award(&fair_feats::HAT_TRICK, player);
            }
        }
    }
}
