//! The player's files, as the scenes use them. Whatever goes wrong becomes a notice and a retry.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result};

use super::notices::Notices;
use crate::games::{GameId, Summary, Ticks};
use crate::store::{
    self, Entry, Folders, Progress, Recording, RunId, ScoreBook, ScoreFile, Scribe, Settings,
    SettingsFile, Shelf, TableId,
};

/// A volume that is sliding is written now and then, not at every notch.
const SAVE_INTERVAL: Ticks = Ticks::millis(250);
const RETRY_INTERVAL: Ticks = Ticks::seconds(10);

pub struct Keeper {
    pub notices: Notices,
    folders: Folders,
    scores: ScoreFile,
    settings_file: SettingsFile,
    until_save: Ticks,
    progress: Progress,
    shelf: Shelf,
    scribe: Scribe,
    /// How each game's suspended run stands.
    suspended: HashMap<GameId, (RunId, Summary)>,
    /// After a panic, the run on screen is kept as evidence in place of being suspended.
    faults: Option<Vec<PathBuf>>,
}

impl Keeper {
    pub fn load(folders: Folders) -> (Self, Settings) {
        let (settings_file, settings, problems) = SettingsFile::load(folders.settings());
        let mut keeper = Self {
            notices: Notices::default(),
            scores: ScoreFile::new(folders.scores()),
            settings_file,
            until_save: SAVE_INTERVAL,
            progress: Progress::default(),
            shelf: Shelf::new(&folders),
            scribe: Scribe::default(),
            suspended: HashMap::new(),
            faults: None,
            folders,
        };
        let loaded = keeper.scores.load();
        let folder_is_sound = loaded.is_ok();
        keeper.report_on_scores(loaded.context("Scores cannot be saved"));
        problems.into_iter().for_each(|problem| keeper.notices.warn(problem));
        // A folder that cannot be read is told of once, not once for each file in it.
        if folder_is_sound || keeper.folders.recordings().is_dir() {
            keeper.progress =
                keeper.or_warn(Progress::load(&keeper.folders.progress())).unwrap_or_default();
            GameId::ALL.into_iter().for_each(|game| drop(keeper.read_suspended(game)));
        }
        (keeper, settings)
    }

    pub fn folders(&self) -> &Folders {
        &self.folders
    }

    pub fn or_warn<T>(&mut self, result: Result<T>) -> Option<T> {
        result.inspect_err(|error| self.notices.warn(format!("{error:#}"))).ok()
    }

    pub fn assume_saved(&mut self, settings: &Settings) {
        self.settings_file.assume(settings);
    }

    pub fn book(&self) -> &ScoreBook {
        self.scores.book()
    }

    /// Lists a score at once, and keeps trying until it is on disk.
    pub fn save_score(&mut self, table: TableId, entry: Entry) {
        self.scores.add(table, entry);
        self.save_scores();
    }

    pub fn has_unsaved_scores(&self) -> bool {
        self.scores.has_unsaved()
    }

    pub fn save_screenshot(&mut self, png: Result<Vec<u8>>) -> bool {
        let saved = png.and_then(|png| {
            store::write_numbered(&self.folders.screenshots(), "carnival", "png", &png)
        });
        let Some(path) = self.or_warn(saved.context("The screenshot was not saved")) else {
            return false;
        };
        self.notices.remark(format!("Screenshot saved as {}", path.display()));
        true
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    pub fn reach(&mut self, game: GameId, set: &str, level: usize) {
        if self.progress.reach(game, set, level) {
            let (progress, path) = (self.progress.clone(), self.folders.progress());
            self.scribe
                .give(move || progress.save(&path).context("Could not save the Tour's progress"));
        }
    }

    pub fn suspended(&self, game: GameId) -> Option<Summary> {
        self.suspended.get(&game).map(|&(_, summary)| summary)
    }

    /// The game whose run was suspended last.
    pub fn last_suspended(&self) -> Option<GameId> {
        let written =
            |&game: &GameId| self.shelf.slot(game).metadata().and_then(|file| file.modified()).ok();
        self.suspended.keys().copied().max_by_key(written)
    }

    /// From the disk, as another copy of the game may have played it on or scored it.
    pub fn read_suspended(&mut self, game: GameId) -> Option<Recording> {
        self.flush();
        self.suspended.remove(&game);
        let recording = self
            .or_warn(self.shelf.suspended(game))
            .flatten()
            .filter(|run| self.book().find(run.id).is_none())?;
        self.suspended.insert(game, (recording.id, recording.result));
        Some(recording)
    }

    pub fn suspend(&mut self, recording: Recording) {
        if self.faults.is_some() {
            let kept = self.or_warn(self.shelf.keep_fault(&recording));
            return self.faults.get_or_insert_default().extend(kept);
        }
        self.suspended.insert(recording.game(), (recording.id, recording.result));
        let shelf = self.shelf.clone();
        self.scribe.give(move || shelf.suspend(&recording).context("Could not save the run"));
    }

    /// Files a run that is over. While its score is not on disk, it stays on offer as well.
    pub fn file_run(&mut self, recording: Arc<Recording>) {
        self.suspended.retain(|_, (run, _)| *run != recording.id);
        let (shelf, settled) = (self.shelf.clone(), !self.scores.has_unsaved());
        self.scribe.give(move || {
            shelf.finish(&recording, settled).context("Could not save the recording")
        });
    }

    pub fn recording_of(&mut self, game: GameId, run: RunId) -> Result<Recording> {
        self.flush();
        Recording::read(
            &self.shelf.find(game, run).context("This run's recording is no longer kept.")?,
        )
    }

    pub fn flush(&mut self) {
        self.scribe.flush();
    }

    pub fn expect_fault(&mut self) {
        self.faults = Some(Vec::new());
    }

    pub fn fault_recording(&self) -> Option<&PathBuf> {
        self.faults.as_ref()?.first()
    }

    /// While play is `live`, notices wait, and so does any save that could make a frame late.
    pub fn tick(&mut self, live: bool, settings: &Settings) {
        if live {
            return self.notices.drop_remark();
        }
        self.notices.tick();
        if self.until_save.count_down() {
            self.until_save = SAVE_INTERVAL;
            self.save_scores();
            self.save_the_rest(settings);
        }
    }

    fn save_scores(&mut self) {
        if self.scores.has_unsaved() {
            let saved = self.scores.save();
            self.report_on_scores(saved.context("Could not save the score, and will try again"));
        }
    }

    fn save_the_rest(&mut self, settings: &Settings) {
        if self.settings_file.is_behind(settings) {
            let saved = self.settings_file.save(settings);
            self.report(saved.context("Could not save the settings"));
        }
        for error in self.scribe.take_errors() {
            self.notices.warn(format!("{error:#}"));
        }
    }

    fn report_on_scores(&mut self, result: Result<()>) {
        self.scores.take_notices().into_iter().for_each(|notice| self.notices.warn(notice));
        self.report(result);
    }

    fn report(&mut self, result: Result<()>) {
        if self.or_warn(result).is_none() {
            self.until_save = RETRY_INTERVAL;
        }
    }

    /// Waits for every write, and fails if a score could still not be saved.
    pub fn finish(&mut self, settings: &Settings) -> Result<()> {
        self.flush();
        self.save_the_rest(settings);
        if !self.scores.has_unsaved() {
            return Ok(());
        }
        let saved = self.scores.save();
        saved.with_context(|| format!("could not save {}", self.scores.describe_unsaved()))
    }
}
