//! The player's runs on disk: those that can be continued, and those that are over.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Error, Result};

use super::{Recording, RunKind, RunPlan};
use crate::catalogue::{Catalogue, Game};
use crate::core::{GameId, Setup, Summary};
use crate::store::{
    Export, Files, Folders, Part, RecordingFolder, RunId, ScoreBook, Subject, WriteQueue,
    suspended_name,
};

/// A run that can be continued.
#[derive(Clone)]
pub struct Suspended {
    pub id: RunId,
    pub game: &'static Game,
    pub kind: RunKind,
    /// The id and the name of its set.
    pub set: Option<(String, String)>,
    pub summary: Summary,
    source: Source,
}

#[derive(Clone)]
enum Source {
    File(PathBuf),
    /// Played in this launch, and perhaps not yet written.
    Memory(Arc<Recording>),
}

impl Suspended {
    fn of(run: &Recording, source: Source) -> Self {
        let set = run.setup.course.as_ref().map(|it| (it.set.id.clone(), it.set.name.clone()));
        Self {
            id: run.id,
            game: run.game,
            kind: run.kind,
            set,
            summary: run.result.summary,
            source,
        }
    }

    /// One run is kept for each game, set and kind of run. One that waits only for initials stays.
    fn gives_way_to(&self, game: &Game, kind: RunKind, setup: &Setup) -> bool {
        let set = self.set.as_ref().map(|(id, _)| id.as_str());
        (self.game, self.kind, set) == (game, kind, setup.set_id()) && !self.summary.is_over()
    }
}

pub struct SavedRuns {
    files: Files,
    folder: RecordingFolder,
    games: Catalogue,
    /// The latest first.
    suspended: Vec<Suspended>,
}

impl SavedRuns {
    /// Touches no file until it is asked to.
    pub fn new(files: &Files, folders: &Folders, games: Catalogue) -> Self {
        let folder = RecordingFolder::new(files, folders);
        Self { files: files.clone(), folder, games, suspended: Vec::new() }
    }

    /// Reads the suspended runs, which another copy of the game may have played on or scored.
    ///
    /// Returns what is wrong with those that cannot be read.
    pub fn load(&mut self, book: &ScoreBook, writes: &WriteQueue) -> Vec<Error> {
        writes.flush();
        self.suspended.retain(|run| writes.has_failed(Subject::Run(run.id)));
        let slugs: Vec<&str> = self.games.iter().map(|game| game.id.slug()).collect();
        let mut errors = Vec::new();
        for path in self.folder.suspended(&slugs) {
            match self.read_suspended(&path) {
                // The end of its recording is yet to be written, and that write takes it away.
                Ok(run) if writes.has_failed(Subject::Run(run.id)) => {}
                Ok(run) if book.find(run.id).is_some() => {
                    self.archive_suspended(run.game, run.id, writes)
                }
                Ok(run) => self.suspended.push(Suspended::of(&run, Source::File(path))),
                Err(error) => errors.push(error),
            }
        }
        errors
    }

    fn read_suspended(&self, path: &Path) -> Result<Recording> {
        self.folder.read_suspended(path, |stored| Recording::from_stored(stored, self.games))
    }

    /// The latest first.
    pub fn suspended(&self) -> &[Suspended] {
        &self.suspended
    }

    pub fn suspended_in(&self, game: &Game) -> impl Iterator<Item = &Suspended> {
        self.suspended.iter().filter(move |run| run.game == game)
    }

    /// The run that a new one on this plan would displace.
    pub fn displaced_by(&self, plan: &RunPlan) -> Option<&Suspended> {
        self.suspended.iter().find(|run| run.gives_way_to(plan.game, plan.kind, &plan.setup))
    }

    pub fn recording_of(&self, suspended: &Suspended) -> Result<Recording> {
        match &suspended.source {
            Source::File(path) => self.read_suspended(path),
            Source::Memory(recording) => Ok(Recording::clone(recording)),
        }
    }

    /// A run that it displaces is filed with those that are over.
    pub fn suspend(&mut self, run: Recording, writes: &WriteQueue) {
        let goes = |other: &mut Suspended| {
            other.id == run.id || other.gives_way_to(run.game, run.kind, &run.setup)
        };
        let gone: Vec<Suspended> = self.suspended.extract_if(.., goes).collect();
        for other in gone.iter().filter(|other| other.id != run.id) {
            self.archive_suspended(other.game, other.id, writes);
        }
        let (folder, run) = (self.folder.clone(), Arc::new(run));
        self.suspended.insert(0, Suspended::of(&run, Source::Memory(Arc::clone(&run))));
        writes.push(Subject::Run(run.id), move || {
            run.to_stored()
                .and_then(|stored| folder.suspend(&stored))
                .context("Could not save the run")
        });
    }

    fn archive_suspended(&self, game: &'static Game, run: RunId, writes: &WriteQueue) {
        let folder = self.folder.clone();
        writes.push(Subject::Archiving(run), move || {
            folder.archive_suspended(game.id.slug(), run).context("Could not file an earlier run")
        });
    }

    /// Files a run that is over. Unless its score `is_settled`, the next launch offers it again.
    pub fn archive(&mut self, run: &Recording, is_settled: bool, writes: &WriteQueue) {
        self.suspended.retain(|other| other.id != run.id);
        let (folder, run) = (self.folder.clone(), Recording { ghost: None, ..run.clone() });
        writes.push(Subject::Run(run.id), move || {
            let file = || {
                let stored = run.to_stored()?;
                folder.archive(&stored)?;
                if is_settled {
                    folder.archive_suspended(&stored.game, run.id)
                } else {
                    folder.suspend(&stored)
                }
            };
            file().context("Could not save the recording")
        });
    }

    pub fn load_finished(
        &self,
        game: &GameId,
        run: RunId,
        writes: &WriteQueue,
    ) -> Result<Recording> {
        writes.flush();
        let path =
            self.folder.find(game, run).context("This run's recording is no longer kept.")?;
        Recording::read(&self.files, &path, self.games)
    }

    /// Adds every recording, and the suspended runs that could not be written.
    pub fn export(&self, export: &mut Export, writes: &WriteQueue) -> Result<()> {
        writes.flush();
        self.folder
            .all()
            .try_for_each(|path| export.add_file(Part::Recording, &self.files, &path))?;
        for run in self.suspended.iter().filter(|run| writes.has_failed(Subject::Run(run.id))) {
            let bytes = self.recording_of(run)?.to_stored()?.encode()?;
            export.add(Part::Recording, &suspended_name(run.game.id.slug(), 1), bytes);
        }
        Ok(())
    }

    /// Says whether it is new. A suspended run is offered after the next [`Self::load`].
    pub fn import(&self, name: &str, bytes: &[u8]) -> Result<bool> {
        self.folder.import(name, bytes)
    }

    /// Keeps a run that ended in a panic, in place of suspending it.
    pub fn keep_fault(&self, run: &Recording) -> Result<PathBuf> {
        self.folder.keep_fault(&run.to_stored()?)
    }
}
