//! The `recordings/` folder: the suspended runs, and the runs that are over.
//!
//! Ledgers list the finished runs that the game itself put there. Nothing else is ever pruned.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::files::name_of;
use super::recording_file::KIND;
use super::{DecodeError, Files, Folders, RunId, StoredRun};
use crate::core::GameId;
use crate::text::{Text, text};

const KEPT_LATEST: usize = 50;
const MOST_LEDGER_BYTES: usize = 4 << 20;

pub struct RecordingFolder {
    files: Files,
    folder: PathBuf,
}

/// The files of one game's suspended runs. A run has several if two copies of the game played it on.
type SuspendedFiles = HashMap<RunId, Vec<PathBuf>>;

pub fn finished_name(game: &str, run: RunId) -> String {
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

/// The run that a file is named for, if the game could have given it that name.
fn id_in_finished_name(name: &str) -> Option<RunId> {
    let (game, id) = name.strip_suffix(".rec")?.split_once('-')?;
    let id = RunId(u64::from_str_radix(id, 16).ok()?);
    let is_slug = game.bytes().all(|letter| letter.is_ascii_lowercase());
    (is_slug && finished_name(game, id) == name).then_some(id)
}

impl RecordingFolder {
    pub fn new(files: &Files, folders: &Folders) -> Self {
        Self { files: files.clone(), folder: folders.recordings() }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    fn read(&self, path: &Path) -> Option<StoredRun> {
        StoredRun::read(&self.files, path).ok()
    }

    fn ledger(&self) -> PathBuf {
        self.path("ledger.txt")
    }

    /// A party's runs are counted apart, so that no host can push a player's own out.
    fn ledger_of(&self, run: &StoredRun) -> PathBuf {
        if run.kind == "party" { self.path("party-ledger.txt") } else { self.ledger() }
    }

    /// Where a run that is over is kept, if it still is.
    pub fn find(&self, game: &GameId, run: RunId) -> Option<PathBuf> {
        Some(self.path(&finished_name(game.slug(), run))).filter(|path| self.files.exists(path))
    }

    /// The files of these games' suspended runs, the latest first.
    pub fn suspended(&self, games: &[&str]) -> Vec<PathBuf> {
        let mut paths = self.files.list(&self.folder);
        paths.retain(|path| games.iter().any(|game| is_suspended_name(&name_of(path), game)));
        paths
    }

    /// Which of these games has the latest recording, finished or not.
    pub fn latest_game<'a>(&self, games: &[&'a str]) -> Option<&'a str> {
        self.files.list(&self.folder).iter().map(|path| name_of(path)).find_map(|name| {
            let is_its = |game: &&str| {
                is_suspended_name(&name, game) || name.starts_with(&format!("{game}-"))
            };
            games.iter().copied().find(is_its)
        })
    }

    /// Whether a suspended run's file stays only because it is read-only, and the run has gone on.
    pub fn is_left_behind(&self, path: &Path) -> bool {
        if !self.files.is_read_only(path) {
            return false;
        }
        let Some(run) = self.read(path) else { return false };
        let mut others = self.suspended_files(&run.game).remove(&RunId(run.id)).unwrap_or_default();
        others.retain(|other| !self.files.is_read_only(other));
        others.push(self.path(&finished_name(&run.game, RunId(run.id))));
        others.iter().filter_map(|other| self.read(other)).any(|later| later.goes_on_from(&run))
    }

    /// Reads a suspended run into whatever `convert` makes of it.
    ///
    /// A damaged one is moved aside, and the error says so. A newer one is left where it is.
    pub fn read_suspended<T>(
        &self,
        path: &Path,
        convert: impl Fn(StoredRun) -> Result<T, DecodeError>,
    ) -> Result<T> {
        match StoredRun::decode(&self.files.read(path, KIND.most_bytes)?).and_then(convert) {
            Err(DecodeError::Damaged(cause)) => {
                let aside = self.files.move_aside(path)?;
                let kept = Text::verbatim(aside.display().to_string());
                bail!(text!(
                    "a suspended run was damaged ({cause}) and is kept as {kept}",
                    cause = cause,
                    kept = kept
                ))
            }
            other => other.with_context(|| path.display().to_string()),
        }
    }

    /// Writes a run over its own earlier self, or else to a new file.
    ///
    /// It replaces no other run, and nothing that another copy of the game has played of this one.
    pub fn suspend(&self, run: &StoredRun) -> Result<()> {
        let _lock = self.files.lock(&self.ledger())?;
        self.suspend_among(run, &mut self.suspended_files(&run.game))
    }

    fn suspend_among(&self, run: &StoredRun, suspended: &mut SuspendedFiles) -> Result<()> {
        let others = suspended.len() as u32;
        let copies = suspended.entry(RunId(run.id)).or_default();
        let mut earlier = None;
        for path in copies.iter() {
            let Some(kept) = self.read(path) else { continue };
            if run.goes_on_from(&kept) && !self.files.is_read_only(path) {
                earlier = Some(path.clone());
            } else if kept.goes_on_from(run) {
                return Ok(());
            }
        }
        let name = |number| self.path(&suspended_name(&run.game, others + number));
        let path = earlier.unwrap_or_else(|| self.files.first_free(name));
        KIND.replace(&self.files, &path, &path, &run.encode()?)?;
        copies.push(path);
        Ok(())
    }

    fn suspended_files(&self, game: &str) -> SuspendedFiles {
        let mut files = SuspendedFiles::new();
        for path in self.suspended(&[game]) {
            if let Some(id) = StoredRun::id_at(&self.files, &path) {
                files.entry(id).or_default().push(path);
            }
        }
        files
    }

    /// Files a run with those that are over, in the place of its suspended self, and prunes old ones.
    ///
    /// `best` gives the runs that are kept however old they are. Without them nothing is pruned.
    pub fn archive(
        &self,
        run: &StoredRun,
        best: impl FnOnce() -> Option<HashSet<RunId>>,
    ) -> Result<()> {
        let _lock = self.files.lock(&self.ledger())?;
        let name = finished_name(&run.game, RunId(run.id));
        // Two copies may finish one resumed run. The first was scored, so only its initials may change.
        let is_another_ending = |first: StoredRun| {
            first.is_over() && StoredRun { notes: run.notes.clone(), ..first } != *run
        };
        if !self.read(&self.path(&name)).is_some_and(is_another_ending) {
            self.files.write(&self.path(&name), &run.encode()?)?;
        }
        let mut ledger = self.read_ledger(&self.ledger_of(run))?;
        if ledger.last() != Some(&name) {
            ledger.retain(|listed| *listed != name);
            ledger.push(name);
            self.prune(&mut ledger, best)?;
            self.write_ledger(&self.ledger_of(run), &ledger)?;
        }
        for path in self.suspended_files(&run.game).remove(&RunId(run.id)).unwrap_or_default() {
            if self.read(&path).is_some_and(|earlier| run.goes_on_from(&earlier)) {
                self.files.remove(&path)?;
            }
        }
        Ok(())
    }

    fn prune(
        &self,
        ledger: &mut Vec<String>,
        best: impl FnOnce() -> Option<HashSet<RunId>>,
    ) -> Result<()> {
        if ledger.len() > KEPT_LATEST
            && let Some(best) = best()
        {
            let is_best =
                |name: &str| id_in_finished_name(name).is_some_and(|id| best.contains(&id));
            for name in ledger.extract_if(..ledger.len() - KEPT_LATEST, |name| !is_best(name)) {
                self.files.remove(&self.path(&name))?;
            }
        }
        Ok(())
    }

    /// The ledger's names, the oldest first.
    /// A line that is not one of the game's own names is left out.
    fn read_ledger(&self, path: &Path) -> Result<Vec<String>> {
        let bytes = self.files.read_if_present(path, MOST_LEDGER_BYTES)?;
        let text = String::from_utf8_lossy(bytes.as_deref().unwrap_or_default());
        Ok(text
            .lines()
            .filter(|line| id_in_finished_name(line).is_some())
            .map(Into::into)
            .collect())
    }

    fn write_ledger(&self, path: &Path, names: &[String]) -> Result<()> {
        self.files.write(path, (names.join("\n") + "\n").as_bytes())
    }

    /// Every recording, the oldest first.
    pub fn all(&self) -> impl Iterator<Item = PathBuf> {
        let paths = self.files.list(&self.folder);
        paths.into_iter().rev().filter(|path| name_of(path).ends_with(".rec"))
    }

    /// Takes in recordings from another folder, under their names there. Says of each whether it is new.
    pub fn import(&self, recordings: &[(String, &[u8])]) -> Vec<Result<bool>> {
        let (mut suspended, mut results) = (HashMap::new(), Vec::new());
        let mut filed = HashMap::<PathBuf, Vec<String>>::new();
        for (name, bytes) in recordings {
            results.push(StoredRun::decode(bytes).map_err(Into::into).and_then(|run| {
                let is_new = self.import_one(name, (&run, bytes), &mut suspended)?;
                if is_new && id_in_finished_name(name).is_some() {
                    filed.entry(self.ledger_of(&run)).or_default().push(name.clone());
                }
                Ok(is_new)
            }));
        }
        for (ledger, names) in filed {
            // A recording that the ledger lacks is never pruned, so nothing is lost if this fails.
            let _ = self.list_as_oldest(&ledger, names);
        }
        results
    }

    fn import_one(
        &self,
        name: &str,
        (run, bytes): (&StoredRun, &[u8]),
        suspended: &mut HashMap<String, SuspendedFiles>,
    ) -> Result<bool> {
        let finished = finished_name(&run.game, RunId(run.id));
        ensure!(id_in_finished_name(&finished).is_some(), "it is of no game");
        if name != finished && !is_suspended_name(name, &run.game) {
            ensure!(name.ends_with(".rec"), "it is not named as a recording");
            return Ok(self.files.keep(&self.path(name), bytes)?.1);
        }
        let filed = self.read(&self.path(&finished));
        if filed
            .is_some_and(|filed| filed.goes_on_from(run) || (name == finished && filed.is_over()))
        {
            return Ok(false);
        }
        let _lock = self.files.lock(&self.ledger())?;
        if name == finished {
            self.files.write(&self.path(name), bytes)?;
            return Ok(true);
        }
        let suspended =
            suspended.entry(run.game.clone()).or_insert_with(|| self.suspended_files(&run.game));
        let copies = suspended.get(&RunId(run.id)).into_iter().flatten();
        if copies.filter_map(|path| self.read(path)).any(|kept| kept.goes_on_from(run)) {
            return Ok(false);
        }
        self.suspend_among(run, suspended)?;
        Ok(true)
    }

    /// Imported runs count as the oldest, so that they push out none of the latest played here.
    fn list_as_oldest(&self, path: &Path, mut names: Vec<String>) -> Result<()> {
        let _lock = self.files.lock(&self.ledger())?;
        let ledger = self.read_ledger(path)?;
        let listed: HashSet<&String> = ledger.iter().collect();
        names.retain(|name| !listed.contains(name));
        self.write_ledger(path, &[names, ledger].concat())
    }

    /// Keeps a run that ended in a panic, out of pruning's reach.
    pub fn keep_fault(&self, run: &StoredRun) -> Result<PathBuf> {
        let path = self.path(&format!("fault-{}", finished_name(&run.game, RunId(run.id))));
        self.files.write(&path, &run.encode()?)?;
        Ok(path)
    }
}
