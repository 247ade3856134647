//! The one way in which a change is kept, and when the files are read, tried again and closed.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, bail};

use super::{Change, Platform, Player, SaveState};
use crate::core::Ticks;
use crate::keys::Key;
use crate::store::{Export, Mergeable, Prefer, Settings, error_text};
use crate::text::text;

/// A volume that is sliding is written now and then, not at every notch.
const SETTINGS_INTERVAL: Ticks = Ticks::millis(250);
const RETRY_INTERVAL: Ticks = Ticks::seconds(10);

impl Player {
    /// Makes a change in memory, and sends it to the disk. Until it is there it is tried again,
    /// outlives a reload, and goes into any export.
    pub(super) fn keep(&mut self, change: Change) {
        self.apply(&change);
        self.saves.push(change);
    }

    fn apply(&mut self, change: &Change) {
        match change {
            Change::Scores(scores) | Change::Ended { score: Some(scores), .. } => {
                self.scores.merge(scores, Prefer::Theirs, self.games);
            }
            Change::Progress(progress) => {
                self.progress.merge(progress, Prefer::Theirs, self.games);
                self.outfits = self.worn_outfits();
            }
            _ => {}
        }
        if let Some(run) = change.run() {
            self.suspended.retain(|earlier| !run.goes_on_from(earlier));
        }
        if let Change::Suspended(run) = change {
            self.suspended.insert(0, Arc::clone(run));
        }
    }

    /// Reads all the files again, as another copy of the game may have changed them.
    pub fn reload(&mut self) {
        self.keep_settings();
        let scores = self.reload_scores();
        // A folder that cannot be read is reported once, and not for each file in it.
        let is_readable = scores.is_ok() || self.host.files.exists(&self.host.folders.recordings());
        self.warn_once(scores);
        if is_readable {
            let progress = self.reload_progress();
            self.warn_once(progress);
            self.reload_suspended();
        }
        self.reload_settings();
    }

    /// After an error the book holds what could be read.
    pub fn reload_scores(&mut self) -> Result<()> {
        self.saves.flush();
        let (saved, repaired) = self.folder.scores.load();
        let known = std::mem::replace(&mut self.scores, saved);
        self.apply_unsaved();
        // A browser has no locks, so another tab may have written over what this one saved.
        if self.scores.merge(&known, Prefer::Ours, self.games) > 0 {
            self.keep(Change::Scores(self.scores.clone()));
        }
        repaired.context(text!("Scores cannot be saved"))
    }

    fn reload_progress(&mut self) -> Result<()> {
        let (saved, repaired) = self.folder.progress.load();
        let known = std::mem::replace(&mut self.progress, saved);
        self.apply_unsaved();
        if self.progress.merge(&known, Prefer::Ours, self.games) > 0 {
            self.keep(Change::Progress(self.progress.clone()));
        }
        self.outfits = self.worn_outfits();
        repaired.context(text!("Progress cannot be saved"))
    }

    pub(super) fn apply_unsaved(&mut self) {
        for unsaved in self.saves.unsaved() {
            self.apply(&unsaved.change);
        }
    }

    fn reload_settings(&mut self) {
        if self.saves.state_of(|change| matches!(change, Change::Settings(_))) != SaveState::Saved {
            return;
        }
        let loaded = self.folder.settings.load().context(text!("The settings were not loaded"));
        let Some((mut settings, problems)) = self.warn_once(loaded) else { return };
        for problem in problems {
            self.warn_once::<()>(Err(anyhow::Error::msg(problem)));
        }
        if self.host.platform == Platform::Browser {
            settings.keys.unbind(&Key::KEPT_BY_BROWSERS);
        }
        // Once a window is open, another's size is none of its business.
        if self.since_launch.has_window {
            (settings.scale, settings.fullscreen) = (self.settings.scale, self.settings.fullscreen);
        }
        (self.kept_settings, self.settings) = (settings.clone(), settings);
    }

    /// Sets the window's size and mode for this launch, without saving them.
    pub fn set_window(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.settings);
        self.kept_settings.clone_from(&self.settings);
        self.since_launch.has_window = true;
    }

    fn keep_settings(&mut self) {
        if self.settings == self.kept_settings {
            return;
        }
        let mut lines = self.settings.changes_since(&self.kept_settings);
        for unsaved in self.saves.unsaved() {
            if let Change::Settings(earlier) = &*unsaved.change {
                lines = earlier.clone().into_iter().chain(lines).collect();
            }
        }
        self.kept_settings.clone_from(&self.settings);
        self.keep(Change::Settings(lines));
    }

    pub(super) fn warn_once<T>(&mut self, result: Result<T>) -> Option<T> {
        let warning = match result {
            Ok(value) => return Some(value),
            Err(error) => error_text(&error),
        };
        if self.known_troubles.insert(warning.to_string()) {
            // The receiver is the other half of the same field, so this cannot fail.
            let _ = self.warnings.0.send(warning);
        }
        None
    }

    /// Saves a screenshot or the like under the next free number. `None` if it must wait for the disk.
    pub fn save_file(&mut self, folder: &Path, extension: &str, bytes: Vec<u8>) -> Option<PathBuf> {
        let path =
            self.host.files.first_free(|it| folder.join(format!("carnival-{it}.{extension}")));
        self.keep(Change::File { path: path.clone(), bytes });
        self.saves.flush();
        self.host.files.exists(&path).then_some(path)
    }

    /// To be called for each tick in which the player is not in the thick of play.
    pub fn tick_idle(&mut self) {
        self.idle_time = Ticks((self.idle_time.0 + 1) % RETRY_INTERVAL.0);
        if self.idle_time.0.is_multiple_of(SETTINGS_INTERVAL.0) {
            self.keep_settings();
        }
        if self.idle_time == Ticks::ZERO {
            self.saves.retry();
        }
    }

    /// Writes at once whatever is unsaved, even if it has failed before.
    pub fn save_now(&mut self) {
        self.keep_settings();
        self.saves.retry();
        self.saves.flush();
    }

    /// Tries everything once more. Work that is still unsaved is put elsewhere, and the error says where.
    pub fn close(&mut self) -> Result<()> {
        self.save_now();
        let (mut lines, mut rescued) = (Vec::new(), Export::default());
        for unsaved in self.saves.unsaved() {
            if let SaveState::Failed(cause) = &unsaved.state
                && unsaved.change.is_work()
            {
                lines.push(format!("could not save {}: {cause}", unsaved.change.describe()));
                if let Change::Draft { draft, .. } = &*unsaved.change {
                    lines.push(format!("Its text is:\n{}", draft.text));
                }
                self.warn_once(unsaved.change.add_to(&mut rescued));
            }
        }
        if lines.is_empty() {
            return Ok(());
        }
        let name = format!("carnival-unsaved-{:08x}.export", rand::random::<u32>());
        let path = self.host.folders.rescue.join(name);
        if rescued.encode().and_then(|bytes| self.host.files.write(&path, &bytes)).is_ok() {
            lines.push(format!("To bring it back, run: carnival import {}", path.display()));
        }
        bail!("{}", lines.join("\n"))
    }
}
