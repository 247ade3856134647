//! How a run ends: by its own game over, or by the player's word. Nothing else ends one.

use std::sync::Arc;

use super::eligibility::Eligibility;
use super::{ActiveRun, Change, Player, Unranked, fair_feats};
use crate::catalogue::Feat;
use crate::core::{Outcome, RunResult};
use crate::runs::daily::{DailyHistory, Targets};
use crate::runs::{Recording, RunPlan, tables};
use crate::store::{Entry, Initials, ScoreBook};

/// Where a finished run stands with the score tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placing {
    /// Until [`Player::sign`] or [`Player::decline_to_sign`]. The run stays suspended meanwhile.
    AwaitsInitials,
    Listed,
    Unranked(Unranked),
}

/// What came of finishing a run.
pub struct RunReport {
    pub run: Arc<Recording>,
    pub again: RunPlan,
    /// After a loss in a set that is played through, a run from the level that it ended in.
    pub continuation: Option<RunPlan>,
    pub placing: Placing,
    /// The best result that it was ranked against.
    pub best_before: Option<RunResult>,
    pub is_record: bool,
    pub has_beaten_ghost: bool,
    pub is_in_a_tour: bool,
    pub has_finished_tour: bool,
    /// The prizes that are new in this run.
    pub prizes: Vec<&'static Feat>,
    /// The days in a row with a daily medal, if this run has earned one.
    pub streak: usize,
}

impl Player {
    /// Takes a run that is over: gives its last prizes, scores it if it counts, and files its recording.
    pub fn finish_run(&mut self, active: &mut ActiveRun) -> RunReport {
        let run = Arc::new(active.live().recording());
        let (game, outcome) = (run.game, run.result.summary.outcome);
        let beats = |other: &RunResult| game.results.ranking.compare(&run.result, other).is_lt();

        let has_beaten_ghost = run.ghost.as_ref().is_some_and(|ghost| beats(&ghost.result));
        if has_beaten_ghost && (game.rewards.is_notable)(&run.result) {
            active.award(&fair_feats::GHOST_BUSTER, self);
        }
        self.since_launch.count_match(&run, &active.plan().setup);

        // Another copy of the game may have set a record meanwhile, or scored this very run.
        let reloaded = self.reload_scores();
        self.warn_once(reloaded);
        let mut unranked = Eligibility::of(active.plan(), outcome, self).unranked;
        if self.scores.find(run.id).is_some_and(|(_, entry)| !entry.is_provisional()) {
            unranked = Some(Unranked::ScoredAlready);
        }
        let best_before = tables::best_rival(&self.scores, &run).map(|best| best.result.clone());
        let (again, level) = (active.next_plan(self), active.live().run().engine().level());
        let mut report = RunReport {
            continuation: if outcome == Outcome::Won { None } else { again.continued_at(level) },
            again,
            placing: unranked.map_or(Placing::AwaitsInitials, Placing::Unranked),
            is_record: unranked.is_none() && best_before.as_ref().is_none_or(beats),
            best_before,
            has_beaten_ghost,
            is_in_a_tour: active.is_in_a_tour(),
            has_finished_tour: active.eligibility.earns_rewards
                && active.is_in_a_tour()
                && outcome == Outcome::Won
                && level + 1 == run.setup.course().set.levels.len(),
            prizes: active.prizes.clone(),
            streak: 0,
            run,
        };
        match (unranked, self.scores.last_initials) {
            (None, Some(initials)) => self.list_score(&mut report, initials),
            (None, None) => {}
            (Some(_), _) => self.file_unscored(&mut report),
        }
        report
    }

    /// Lists a finished run under these initials, or puts them on it if it is listed.
    pub fn sign(&mut self, report: &mut RunReport, initials: Initials) {
        let reloaded = self.reload_scores();
        self.warn_once(reloaded);
        self.list_score(report, initials);
    }

    pub fn decline_to_sign(&mut self, report: &mut RunReport) {
        if report.placing == Placing::AwaitsInitials {
            report.placing = Placing::Unranked(Unranked::Declined);
            self.file_unscored(report);
        }
    }

    fn list_score(&mut self, report: &mut RunReport, initials: Initials) {
        Arc::make_mut(&mut report.run).initials = Some(initials);
        let run = &report.run;
        let mut score = ScoreBook::of(run.table(), self.entry_for(run, initials));
        score.last_initials = Some(initials);
        self.keep(Change::Ended { run: Arc::clone(run), score: Some(score) });

        let is_listed =
            self.scores.find(run.id).is_some_and(|(_, entry)| entry.result == run.result);
        report.placing =
            if is_listed { Placing::Listed } else { Placing::Unranked(Unranked::ScoredAlready) };
        if run.medal().is_some() {
            report.streak = DailyHistory::of(&self.scores, run.game).streak(self.today());
        }
        if report.streak >= fair_feats::REGULARS_STREAK && self.win_prize(&fair_feats::REGULAR) {
            report.prizes.push(&fair_feats::REGULAR);
        }
    }

    /// The recording still bears the player's usual initials, for whoever races it.
    fn file_unscored(&mut self, report: &mut RunReport) {
        if report.run.kind.is_kept() {
            Arc::make_mut(&mut report.run).initials = self.scores.last_initials;
        }
        self.keep(Change::Ended { run: Arc::clone(&report.run), score: None });
    }

    /// Ends a suspended run for good. Call this only on the player's word, given knowing what is lost.
    ///
    /// A run that is won or over is scored as it stands. Any other leaves only its recording.
    pub fn end_run(&mut self, run: &Arc<Recording>) {
        let mut score = None;
        // Only playing it back tells whether it has been won.
        if let Ok(active) = ActiveRun::resume(run, self) {
            let outcome = match active.live().run().logbook().has_won {
                true => Outcome::Won,
                false => run.result.summary.outcome,
            };
            let counts = Eligibility::of(active.plan(), outcome, self).unranked.is_none();
            if counts && outcome != Outcome::Unfinished {
                score = Some(ScoreBook::of(run.table(), self.unsigned_entry(run, outcome)));
            }
        }
        self.keep(Change::Ended { run: Arc::clone(run), score });
    }

    /// Lists a win whose run goes on, so that it is scored whatever follows.
    pub(super) fn score_win_so_far(&mut self, run: &Recording) {
        let mut entry = self.unsigned_entry(run, Outcome::Won);
        entry.notes.add(Entry::PROVISIONAL, 1);
        self.keep(Change::Scores(ScoreBook::of(run.table(), entry)));
    }

    /// An entry for which nobody is asked for initials.
    fn unsigned_entry(&self, run: &Recording, outcome: Outcome) -> Entry {
        let mut entry = self.entry_for(run, self.scores.last_initials.unwrap_or(Initials::DEFAULT));
        entry.result.summary.outcome = outcome;
        entry
    }

    fn entry_for(&self, run: &Recording, initials: Initials) -> Entry {
        let targets = Targets::of(&RunPlan::of_suspended(run));
        Entry {
            id: run.id,
            initials,
            date: self.now(),
            seed: run.seed,
            result: run.result.clone(),
            notes: targets.map(|targets| targets.notes_for(run)).unwrap_or_default(),
        }
    }
}
