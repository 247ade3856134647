//! How a run ends: by its own game over, or by the player's word. Nothing else ends one.

use std::sync::Arc;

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
}

impl Player {
    /// Takes a run that is over: gives its last prizes, scores it if it counts, and files its recording.
    pub fn finish_run(&mut self, active: &mut ActiveRun) -> RunReport {
        let mut run = Arc::new(active.live().recording());
        let (game, outcome) = (run.game, run.result.summary.outcome);
        self.since_launch.count_match(&run, &active.plan().setup);
        let has_beaten_ghost = self.settle_race(active, &run.result);

        // Another copy of the game may have set a record meanwhile, or scored this very run.
        let reloaded = self.reload_scores();
        self.warn_once(reloaded);
        let unranked = active.unranked_as(outcome, self);
        let best_before = tables::best_rival(&self.scores, &run).map(|best| best.result.clone());
        let mut prizes = active.prizes.clone();
        let placing = match (unranked, self.scores.last_initials) {
            (Some(why), _) => self.file_unscored(&mut run, why),
            (None, Some(initials)) => self.save_signed(&mut run, initials, &mut prizes),
            (None, None) => Placing::AwaitsInitials,
        };

        let beats = |other: &RunResult| game.results.ranking.compare(&run.result, other).is_lt();
        let (again, level) = (active.next_plan(self), active.live().run().engine().level());
        RunReport {
            continuation: if outcome == Outcome::Won { None } else { again.continued_at(level) },
            again,
            placing,
            is_record: unranked.is_none() && best_before.as_ref().is_none_or(beats),
            best_before,
            has_beaten_ghost,
            is_in_a_tour: active.is_in_a_tour(),
            has_finished_tour: active.has_finished_tour(),
            prizes,
            run,
        }
    }

    /// Lists a finished run under these initials, or puts them on it if it is listed.
    pub fn sign(&mut self, report: &mut RunReport, initials: Initials) {
        let reloaded = self.reload_scores();
        self.warn_once(reloaded);
        report.placing = self.save_signed(&mut report.run, initials, &mut report.prizes);
    }

    pub fn decline_to_sign(&mut self, report: &mut RunReport) {
        if report.placing == Placing::AwaitsInitials {
            report.placing = self.file_unscored(&mut report.run, Unranked::Declined);
        }
    }

    /// Ends a suspended run for good. Call this only on the player's word, given knowing what is lost.
    ///
    /// A run that is won or over is scored as it stands. Any other leaves only its recording.
    pub fn end_suspended_run(&mut self, run: &Arc<Recording>) {
        let Some((mut active, outcome)) = self.resume_to_score(run) else {
            return self.keep(Change::Ended { run: Arc::clone(run), score: None });
        };
        let entry = self.unsigned_entry(run, outcome);
        self.settle_race(&mut active, &entry.result);
        self.save_score(run, ScoreBook::of(run.table(), entry));
    }

    pub fn would_be_scored_if_ended(&mut self, run: &Recording) -> bool {
        self.resume_to_score(run).is_some()
    }

    /// A suspended run with its outcome, if it is won or over and counts. Only playing it back tells.
    fn resume_to_score(&mut self, run: &Recording) -> Option<(ActiveRun, Outcome)> {
        let active = ActiveRun::resume(run, self).ok()?;
        let has_won = active.live().run().logbook().has_won;
        let outcome = if has_won { Outcome::Won } else { run.result.summary.outcome };
        let counts = outcome != Outcome::Unfinished && active.unranked_as(outcome, self).is_none();
        counts.then_some((active, outcome))
    }

    /// Says whether a result beats the run's ghost, and gives the prize for that.
    fn settle_race(&mut self, active: &mut ActiveRun, result: &RunResult) -> bool {
        let (game, ghost) = (active.plan().game, active.plan().ghost.as_ref());
        let has_won =
            ghost.is_some_and(|it| game.results.ranking.compare(result, &it.result).is_lt());
        if has_won && (game.rewards.is_notable)(result) {
            active.award(&fair_feats::GHOST_BUSTER, self);
        }
        has_won
    }

    fn save_signed(
        &mut self,
        run: &mut Arc<Recording>,
        initials: Initials,
        prizes: &mut Vec<&'static Feat>,
    ) -> Placing {
        Arc::make_mut(run).initials = Some(initials);
        let mut score = ScoreBook::of(run.table(), self.entry_for(run, initials));
        score.last_initials = Some(initials);
        prizes.extend(self.save_score(run, score));
        // While initials were typed, another copy may have scored its own ending of this run.
        match self.scores.find(run.id) {
            Some((_, entry)) if entry.result == run.result => Placing::Listed,
            _ => Placing::Unranked(Unranked::ScoredAlready),
        }
    }

    /// Returns the prize for a streak of daily medals, if this score has won it.
    fn save_score(&mut self, run: &Arc<Recording>, score: ScoreBook) -> Option<&'static Feat> {
        self.keep(Change::Ended { run: Arc::clone(run), score: Some(score) });
        let is_a_regular = self.streak_with(run) >= fair_feats::REGULARS_STREAK;
        (is_a_regular && self.win_prize(&fair_feats::REGULAR)).then_some(&fair_feats::REGULAR)
    }

    /// The days in a row with a daily medal, if this run has earned one.
    pub fn streak_with(&self, run: &Recording) -> usize {
        run.medal().map_or(0, |_| DailyHistory::of(&self.scores, run.game).streak(self.today()))
    }

    /// The recording still bears the player's usual initials, for whoever races it.
    fn file_unscored(&mut self, run: &mut Arc<Recording>, why: Unranked) -> Placing {
        if run.kind.is_kept() {
            Arc::make_mut(run).initials = self.scores.last_initials;
        }
        self.keep(Change::Ended { run: Arc::clone(run), score: None });
        Placing::Unranked(why)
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
