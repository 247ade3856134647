//! The player's runs: those that wait to be continued, and the recordings of those that are over.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result};

use super::{Change, Player, SaveState};
use crate::catalogue::Game;
use crate::core::GameId;
use crate::runs::{Recording, RunPlan};
use crate::store::{Initials, RunId, ScoreBook};
use crate::text::text;

impl Player {
    /// The runs that can be continued, the latest first.
    pub fn suspended(&self) -> &[Arc<Recording>] {
        &self.suspended
    }

    pub fn suspended_in(&self, game: &Game) -> Vec<Arc<Recording>> {
        self.suspended.iter().filter(|run| run.game == game).cloned().collect()
    }

    /// The game that was played last, or the first for a new player.
    pub fn last_played(&self) -> &'static Game {
        let slugs = Vec::from_iter(self.games.iter().map(|game| game.id.slug()));
        let latest = self.folder.recordings.latest_game(&slugs);
        latest.and_then(|slug| self.games.find(slug)).unwrap_or(self.games.games()[0])
    }

    /// A suspended run of the same game, set and kind as a plan, which the player may have forgotten.
    pub fn suspended_like(&self, plan: &RunPlan) -> Option<&Arc<Recording>> {
        self.suspended.iter().find(|run| {
            (run.game, run.kind, run.setup.set_id()) == (plan.game, plan.kind, plan.setup.set_id())
                && !run.result.summary.is_over()
        })
    }

    pub(super) fn reload_suspended(&mut self) {
        let (games, folder) = (self.games, Arc::clone(&self.folder));
        let slugs: Vec<&str> = games.iter().map(|game| game.id.slug()).collect();
        self.suspended.clear();
        for path in folder.recordings.suspended(&slugs) {
            if !folder.recordings.is_left_behind(&path) {
                let read =
                    folder.recordings.read_suspended(&path, |it| Recording::from_stored(it, games));
                if let Some(run) = self.warn_once(read) {
                    self.suspended.push(run.into());
                }
            }
        }
        self.apply_unsaved();
        self.archive_scored_runs();
    }

    /// A run can be scored and still suspended: after a kill between the two writes, or an import.
    ///
    /// One that holds other play than the scored run goes on waiting.
    fn archive_scored_runs(&mut self) {
        for run in self.suspended.clone() {
            let Some((_, entry)) = self.scores.find(run.id) else { continue };
            if entry.is_provisional() {
                continue;
            }
            let (scored, own) = (entry.result.summary, run.result.summary);
            if (scored.score, scored.time) == (own.score, own.time) {
                let signed = Recording { initials: Some(entry.initials), ..Recording::clone(&run) };
                self.keep(Change::Ended { run: signed.into(), score: None });
            } else if let Ok(filed) = self.filed_recording(&run.game.id, run.id)
                && filed.goes_on_from(&run)
            {
                self.keep(Change::Ended { run: filed, score: None });
            }
        }
    }

    /// Files what has been played of a party's event. It enters no table.
    pub fn keep_party_run(&mut self, run: Recording) {
        self.keep(Change::Ended { run: run.into(), score: None });
    }

    /// Makes some initials the ones that are offered from now on.
    pub fn keep_initials(&mut self, initials: Initials) {
        let mut book = ScoreBook::default();
        book.last_initials = Some(initials);
        self.keep(Change::Scores(book));
    }

    /// How the latest save of a run, and of its score, stands.
    pub fn save_state_of(&self, run: RunId) -> SaveState {
        self.saves.state_of(|change| change.run().is_some_and(|it| it.id == run))
    }

    /// Where a run that is over is kept, if it still is.
    pub fn recording_path(&self, game: &GameId, run: RunId) -> Option<PathBuf> {
        self.folder.recordings.find(game, run)
    }

    /// The recording of a listed score, wherever it is just now.
    pub fn recording_of(&self, game: &GameId, run: RunId) -> Result<Arc<Recording>> {
        self.saves.flush();
        let unsaved = self.saves.unsaved();
        let is_wanted = |recording: &&Arc<Recording>| recording.id == run;
        let mut ended = unsaved.iter().filter(|it| matches!(*it.change, Change::Ended { .. }));
        if let Some(recording) = ended.find_map(|it| it.change.run().filter(is_wanted)) {
            return Ok(Arc::clone(recording));
        }
        // A win whose run goes on is listed, and its recording is the suspended run.
        self.filed_recording(game, run)
            .or_else(|error| self.suspended.iter().find(is_wanted).cloned().ok_or(error))
    }

    fn filed_recording(&self, game: &GameId, run: RunId) -> Result<Arc<Recording>> {
        let path = self
            .recording_path(game, run)
            .context(text!("This run's recording is no longer kept."))?;
        Ok(Recording::read(&self.host.files, &path, self.games)?.into())
    }
}
