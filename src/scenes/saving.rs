//! When the player's files are loaded, saved and tried again. Whatever goes wrong becomes a notice.

use anyhow::{Context as _, Result, bail};

use super::Context;
use crate::core::Ticks;
use crate::runs::tables;
use crate::store::Subject;

/// A volume that is sliding is written now and then, not at every notch.
const SETTINGS_INTERVAL: Ticks = Ticks::millis(250);
const RETRY_INTERVAL: Ticks = Ticks::seconds(10);

/// The time until each is next done.
pub struct SaveTimers {
    settings: Ticks,
    retry: Ticks,
}

impl Default for SaveTimers {
    fn default() -> Self {
        Self { settings: SETTINGS_INTERVAL, retry: RETRY_INTERVAL }
    }
}

impl Context {
    pub(super) fn load_saves(&mut self) {
        let loaded = tables::load(&mut self.scores, self.games);
        // A folder that cannot be read is told of once, not once for each file in it.
        let goes_on = loaded.is_ok() || self.host.files.exists(&self.host.folders.recordings());
        self.report_on_scores(loaded.context("Scores cannot be saved"));
        if goes_on {
            self.load_progress_and_runs();
        }
    }

    /// Reads what another copy of the game has saved.
    pub(super) fn refresh_saves(&mut self) {
        let refreshed = self.scores.refresh(&tables::ranking_in(self.games));
        self.report_on_scores(refreshed.context("Scores cannot be saved"));
        self.load_progress_and_runs();
    }

    pub(super) fn load_progress_and_runs(&mut self) {
        for error in self.progress.load() {
            self.notices.warn(format!("{error:#}"));
        }
        self.dress();
        self.load_suspended_runs();
    }

    /// Writes at once whatever waits for its turn.
    pub fn flush_saves(&mut self) {
        self.save_scores();
        self.save_settings();
        self.progress.save(&self.writes);
        self.writes.flush();
    }

    pub(super) fn load_suspended_runs(&mut self) {
        for error in self.runs.load(self.scores.book(), &self.writes) {
            self.notices.warn(format!("{error:#}"));
        }
    }

    /// While play is `live`, notices wait, and so does any save that could make a frame late.
    pub(super) fn tend_saves(&mut self, live: bool) {
        self.progress.save(&self.writes);
        if live {
            return self.notices.drop_remark();
        }
        self.notices.tick();
        self.collect_gif();
        if self.save_timers.settings.count_down() {
            self.save_timers.settings =
                if self.save_settings() { SETTINGS_INTERVAL } else { RETRY_INTERVAL };
            self.report_on_writes();
        }
        if self.save_timers.retry.count_down() {
            self.save_timers.retry = RETRY_INTERVAL;
            self.retry();
        }
    }

    fn retry(&mut self) {
        self.save_scores();
        let (any_write_failed, kept) = (self.writes.retry(), self.drafts.retry());
        let is_behind = self.scores.has_unsaved() || self.settings_file.is_behind(&self.settings);
        if self.or_warn(kept).is_some() && !any_write_failed && !is_behind {
            self.notices.forget_warnings();
        }
    }

    pub(super) fn save_scores(&mut self) {
        if self.scores.has_unsaved() {
            let saved = self.scores.save();
            self.report_on_scores(saved.context("Could not save the score, and will try again"));
        }
    }

    /// Says whether they are now saved.
    fn save_settings(&mut self) -> bool {
        !self.settings_file.is_behind(&self.settings) || {
            let saved = self.settings_file.save(&self.settings);
            self.or_warn(saved.context("Could not save the settings")).is_some()
        }
    }

    fn report_on_scores(&mut self, result: Result<()>) {
        self.scores.take_notices().into_iter().for_each(|notice| self.notices.warn(notice));
        self.or_warn(result);
    }

    fn report_on_writes(&mut self) {
        for error in self.writes.take_errors() {
            self.notices.warn(format!("{error:#}"));
        }
    }

    /// Tries everything once more, and fails if a score, a prize or an editor's work is not where it belongs.
    pub(super) fn finish_saves(&mut self) -> Result<()> {
        let scores = if self.scores.has_unsaved() { self.scores.save() } else { Ok(()) };
        let scores =
            scores.with_context(|| format!("could not save {}", self.scores.describe_unsaved()));
        self.progress.save(&self.writes);
        self.writes.flush();
        self.writes.retry();
        self.writes.flush();
        self.report_on_writes();
        self.save_settings();
        match self.drafts.rescue() {
            Ok(()) if scores.is_ok() && self.writes.has_failed(Subject::Progress) => {
                bail!("the progress and prizes are not in their file")
            }
            Ok(()) => scores,
            lost => {
                self.or_warn(scores);
                lost
            }
        }
    }
}
