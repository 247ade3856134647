//! The `recordings/` folder: a slot for each game's suspended run, and the runs that are over.
//!
//! A ledger lists the finished runs that the game itself put there. Nothing else is ever pruned.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use super::envelope::Refusal;
use super::{Folders, Recording, RunId, ScoreFile, disk, recording_format};
use crate::games::GameId;

const KEPT_LATEST: usize = 50;
const KEPT_PER_TABLE: usize = 10;
const MOST_LEDGER_BYTES: usize = 4 << 20;

#[derive(Clone, Debug)]
pub struct Shelf {
    folder: PathBuf,
    scores: PathBuf,
}

fn file_name(game: GameId, run: RunId) -> String {
    format!("{}-{:016x}.rec", game.slug(), run.0)
}

impl Shelf {
    pub fn new(folders: &Folders) -> Self {
        Self { folder: folders.recordings(), scores: folders.scores() }
    }

    /// Where a run that is over is kept, if it still is.
    pub fn find(&self, game: GameId, run: RunId) -> Option<PathBuf> {
        Some(self.folder.join(file_name(game, run))).filter(|path| path.exists())
    }

    pub fn slot(&self, game: GameId) -> PathBuf {
        self.folder.join(format!("suspended-{}.rec", game.slug()))
    }

    fn ledger(&self) -> PathBuf {
        self.folder.join("ledger.txt")
    }

    /// A game's suspended run. A damaged one is moved aside, and the error says so.
    pub fn suspended(&self, game: GameId) -> Result<Option<Recording>> {
        let slot = self.slot(game);
        let Some(bytes) = disk::read_if_present(&slot, recording_format::KIND.most_bytes)? else {
            return Ok(None);
        };
        match recording_format::decode(&bytes) {
            Ok(recording) => Ok(Some(recording)),
            Err(Refusal::Damaged(cause)) => {
                let aside = disk::move_aside(&slot)?;
                bail!("a suspended run was damaged ({cause}) and is kept as {}", aside.display())
            }
            Err(newer) => Err(newer).with_context(|| slot.display().to_string()),
        }
    }

    /// Puts a run in its game's slot. Another run that was there is filed with the finished ones.
    pub fn suspend(&self, recording: &Recording) -> Result<()> {
        let _lock = disk::lock(&self.ledger())?;
        if let Some(other) =
            self.suspended(recording.game())?.filter(|other| other.id != recording.id)
        {
            self.file(&other)?;
        }
        recording.write(&self.slot(recording.game()))
    }

    /// Files a run that is over. `settled` says that its score is saved or declined, which frees its slot.
    pub fn finish(&self, recording: &Recording, settled: bool) -> Result<()> {
        let _lock = disk::lock(&self.ledger())?;
        self.file(recording)?;
        if settled
            && self.suspended(recording.game())?.is_some_and(|other| other.id == recording.id)
        {
            remove(&self.slot(recording.game()))?;
        }
        Ok(())
    }

    /// Keeps a run that ended in a panic, out of pruning's reach.
    pub fn keep_fault(&self, recording: &Recording) -> Result<PathBuf> {
        let path = self.folder.join(format!("fault-{}", file_name(recording.game(), recording.id)));
        recording.write(&path).map(|()| path)
    }

    fn file(&self, recording: &Recording) -> Result<()> {
        let name = file_name(recording.game(), recording.id);
        let path = self.folder.join(&name);
        // Two copies may finish one resumed run. The first was scored, so its recording stays.
        if Recording::read(&path).is_ok_and(|first| first.result.is_over()) {
            return Ok(());
        }
        recording.write(&path)?;
        let ledger = disk::read_if_present(&self.ledger(), MOST_LEDGER_BYTES)?.unwrap_or_default();
        let ledger = String::from_utf8_lossy(&ledger);
        let mut names: Vec<&str> =
            ledger.lines().filter(|&line| line != name && is_run_name(line)).collect();
        names.push(&name);
        self.prune(&mut names)?;
        disk::replace(&self.ledger(), (names.join("\n") + "\n").as_bytes())
    }

    /// `names` is the ledger, the oldest first. With the scores unreadable, nothing is pruned.
    fn prune(&self, names: &mut Vec<&str>) -> Result<()> {
        let old = names.len().saturating_sub(KEPT_LATEST);
        let Some(book) = (old > 0).then(|| ScoreFile::peek(&self.scores)).flatten() else {
            return Ok(());
        };
        let best = book.tables().iter().flat_map(|table| {
            table
                .entries
                .iter()
                .take(KEPT_PER_TABLE)
                .map(|entry| file_name(table.id.game, entry.id))
        });
        let best: HashSet<String> = best.collect();
        let pruned: Vec<&str> = names.extract_if(..old, |name| !best.contains(*name)).collect();
        pruned.into_iter().try_for_each(|name| remove(&self.folder.join(name)))
    }
}

/// Whatever the ledger has come to say, only a name that the game could have made is deleted.
fn is_run_name(name: &str) -> bool {
    let parts = name.strip_suffix(".rec").and_then(|stem| stem.split_once('-'));
    let run = parts
        .and_then(|(game, id)| Some((GameId::from_slug(game)?, u64::from_str_radix(id, 16).ok()?)));
    run.is_some_and(|(game, id)| file_name(game, RunId(id)) == name)
}

fn remove(path: &Path) -> Result<()> {
    match fs::remove_file(path) {
        Err(error) if error.kind() == std::io::ErrorKind::NotFound => Ok(()),
        removed => removed.with_context(|| format!("cannot remove {}", path.display())),
    }
}
