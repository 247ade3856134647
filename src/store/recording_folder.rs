//! The `recordings/` folder: the suspended runs, and the runs that are over.
//!
//! A ledger lists the finished runs that the game itself put there. Nothing else is ever pruned.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};

use super::files::name_of;
use super::recording_format::KIND;
use super::{DecodeError, Files, Folders, RunId, ScoreFile, StoredRun};
use crate::core::GameId;

const KEPT_LATEST: usize = 50;
const KEPT_PER_TABLE: usize = 10;
const MOST_LEDGER_BYTES: usize = 4 << 20;

#[derive(Clone)]
pub struct RecordingFolder {
    files: Files,
    folders: Arc<Folders>,
}

fn finished_name(game: &str, run: RunId) -> String {
    format!("{game}-{:016x}.rec", run.0)
}

/// A game's suspended runs are numbered from 1, and the first shows no number.
pub fn suspended_name(game: &str, number: u32) -> String {
    if number == 1 {
        format!("suspended-{game}.rec")
    } else {
        format!("suspended-{game}-{number}.rec")
    }
}

fn is_suspended_name(name: &str, game: &str) -> bool {
    let number = name.strip_suffix(".rec").and_then(|stem| stem.rsplit('-').next()?.parse().ok());
    name == suspended_name(game, number.unwrap_or(1))
}

/// Whatever the ledger has come to say, only a name that the game could have made is deleted.
fn is_finished_name(name: &str) -> bool {
    let parts = name.strip_suffix(".rec").and_then(|stem| stem.split_once('-'));
    let is_slug = |game: &str| game.bytes().all(|letter| letter.is_ascii_lowercase());
    parts.is_some_and(|(game, id)| {
        is_slug(game)
            && u64::from_str_radix(id, 16).is_ok_and(|id| finished_name(game, RunId(id)) == name)
    })
}

impl RecordingFolder {
    pub fn new(files: &Files, folders: &Folders) -> Self {
        Self { files: files.clone(), folders: Arc::new(folders.clone()) }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folders.recordings().join(name)
    }

    fn ledger(&self) -> PathBuf {
        self.path("ledger.txt")
    }

    /// Where a run that is over is kept, if it still is.
    pub fn find(&self, game: &GameId, run: RunId) -> Option<PathBuf> {
        Some(self.path(&finished_name(game.slug(), run))).filter(|path| self.files.exists(path))
    }

    /// The files of these games' suspended runs, the latest first.
    pub fn suspended(&self, games: &[&str]) -> Vec<PathBuf> {
        let mut paths = self.files.list(&self.folders.recordings());
        paths.retain(|path| games.iter().any(|game| is_suspended_name(&name_of(path), game)));
        paths
    }

    /// Reads a suspended run into whatever `revive` makes of it.
    ///
    /// A damaged one is moved aside, and the error says so. A newer one is left where it is.
    pub fn read_suspended<T>(
        &self,
        path: &Path,
        revive: impl Fn(StoredRun) -> Result<T, DecodeError>,
    ) -> Result<T> {
        match StoredRun::decode(&self.files.read(path, KIND.most_bytes)?).and_then(revive) {
            Err(DecodeError::Damaged(cause)) => {
                let aside = self.files.move_aside(path)?;
                bail!("a suspended run was damaged ({cause}) and is kept as {}", aside.display())
            }
            other => other.with_context(|| path.display().to_string()),
        }
    }

    /// Writes a run over its own earlier self, or else to a new file.
    ///
    /// It replaces no other run, and nothing that another copy of the game has played of this one.
    pub fn suspend(&self, run: &StoredRun) -> Result<()> {
        let _lock = self.files.lock(&self.ledger())?;
        let mut earlier = None;
        for path in self.suspended_files(&run.game, RunId(run.id)) {
            match StoredRun::read(&self.files, &path) {
                Ok(kept) if run.goes_on_from(&kept) => earlier = Some(path),
                Ok(kept) if kept.goes_on_from(run) => return Ok(()),
                _ => {}
            }
        }
        let free = || self.files.first_free(|number| self.path(&suspended_name(&run.game, number)));
        let path = earlier.unwrap_or_else(free);
        KIND.replace(&self.files, &path, &path, &run.encode()?)
    }

    /// Files a run with those that are over.
    pub fn archive(&self, run: &StoredRun) -> Result<()> {
        let _lock = self.files.lock(&self.ledger())?;
        let (path, bytes) = (self.path(&finished_name(&run.game, RunId(run.id))), run.encode()?);
        // The same play is filed again when it is given other initials.
        let is_same_play = |filed| StoredRun { notes: run.notes.clone(), ..filed } == *run;
        if StoredRun::read(&self.files, &path).is_ok_and(is_same_play) {
            self.files.write(&path, &bytes)?;
        }
        self.add_finished(&run.game, RunId(run.id), &bytes)
    }

    /// Takes a run from among the suspended ones, and files it unless its end is filed already.
    pub fn archive_suspended(&self, game: &str, run: RunId) -> Result<()> {
        let _lock = self.files.lock(&self.ledger())?;
        self.suspended_files(game, run).iter().rev().try_for_each(|path| {
            self.add_finished(game, run, &self.files.read(path, KIND.most_bytes)?)?;
            self.files.remove(path)
        })
    }

    /// Every recording, the oldest first.
    pub fn all(&self) -> impl Iterator<Item = PathBuf> {
        let paths = self.files.list(&self.folders.recordings());
        paths.into_iter().rev().filter(|path| name_of(path).ends_with(".rec"))
    }

    /// Takes in a recording from another folder, under its name there. Says whether it is new.
    pub fn import(&self, name: &str, bytes: &[u8]) -> Result<bool> {
        let run = StoredRun::decode(bytes)?;
        let finished = finished_name(&run.game, RunId(run.id));
        ensure!(is_finished_name(&finished), "it is of no game");
        let filed = StoredRun::read(&self.files, &self.path(&finished));
        let is_filed = filed.is_ok_and(|filed| filed.is_over() || filed.goes_on_from(&run));
        if name != finished && !is_suspended_name(name, &run.game) {
            ensure!(name.ends_with(".rec"), "it is not named as a recording");
            return Ok(self.files.keep(&self.folders.recordings(), name, bytes)?.1);
        } else if is_filed {
            return Ok(false);
        } else if name != finished {
            let mut kept = self.suspended_files(&run.game, RunId(run.id)).into_iter();
            let has_it = |path: PathBuf| {
                StoredRun::read(&self.files, &path).is_ok_and(|it| it.goes_on_from(&run))
            };
            return if kept.any(has_it) { Ok(false) } else { self.suspend(&run).map(|()| true) };
        }
        // It counts as the oldest, so that it pushes out none of the latest runs played here.
        let _lock = self.files.lock(&self.ledger())?;
        self.files.write(&self.path(name), bytes)?;
        let ledger = self.read_ledger()?;
        if !ledger.lines().any(|line| line == name) {
            self.files.write(&self.ledger(), format!("{name}\n{ledger}").as_bytes())?;
        }
        Ok(true)
    }

    fn read_ledger(&self) -> Result<String> {
        let bytes = self.files.read_if_present(&self.ledger(), MOST_LEDGER_BYTES)?;
        Ok(String::from_utf8_lossy(&bytes.unwrap_or_default()).into_owned())
    }

    /// Keeps a run that ended in a panic, out of pruning's reach.
    pub fn keep_fault(&self, run: &StoredRun) -> Result<PathBuf> {
        let path = self.path(&format!("fault-{}", finished_name(&run.game, RunId(run.id))));
        self.files.write(&path, &run.encode()?).map(|()| path)
    }

    /// Several, if two copies of the game have gone on with it differently.
    fn suspended_files(&self, game: &str, run: RunId) -> Vec<PathBuf> {
        let holds_it = |path: &PathBuf| StoredRun::id_at(&self.files, path) == Some(run);
        self.suspended(&[game]).into_iter().filter(holds_it).collect()
    }

    fn add_finished(&self, game: &str, run: RunId, bytes: &[u8]) -> Result<()> {
        let name = finished_name(game, run);
        // Two copies may finish one resumed run. The first was scored, so its recording stays.
        if !StoredRun::read(&self.files, &self.path(&name)).is_ok_and(|first| first.is_over()) {
            self.files.write(&self.path(&name), bytes)?;
        }
        let ledger = self.read_ledger()?;
        if ledger.lines().last() == Some(&name) {
            return Ok(());
        }
        let mut names: Vec<&str> =
            ledger.lines().filter(|&line| line != name && is_finished_name(line)).collect();
        names.push(&name);
        self.prune(&mut names)?;
        self.files.write(&self.ledger(), (names.join("\n") + "\n").as_bytes())
    }

    /// `names` is the ledger, the oldest first. Unless every score is known, nothing is pruned.
    fn prune(&self, names: &mut Vec<&str>) -> Result<()> {
        let old = names.len().saturating_sub(KEPT_LATEST);
        let scores = || ScoreFile::new(&self.files, &self.folders).peek();
        let Some(book) = (old > 0).then(scores).flatten() else { return Ok(()) };
        let best = book.tables().iter().flat_map(|table| {
            let best = table.entries.iter().take(KEPT_PER_TABLE);
            best.map(|entry| finished_name(table.id.game.slug(), entry.id))
        });
        let best: HashSet<String> = best.collect();
        let pruned: Vec<&str> = names.extract_if(..old, |name| !best.contains(*name)).collect();
        pruned.into_iter().try_for_each(|name| self.files.remove(&self.path(name)))
    }
}
