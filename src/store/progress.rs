//! `progress.bin`: what the player has achieved, such as the furthest level reached in a set.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use super::envelope::{FileKind, Version};
use super::{DecodeError, Files, Folders, Subject, WriteQueue, v1};
use crate::core::{GameId, Value};

pub const KIND: FileKind =
    FileKind { magic: *b"PXCREACH", noun: "progress file", most_bytes: 4 << 20 };

/// Format 2 is this map itself. `reached/GAME/SET` is a level counted from 0.
type Achieved = BTreeMap<String, Value>;

pub struct Progress {
    files: Files,
    path: PathBuf,
    achieved: Achieved,
}

fn reached_key(game: &GameId, set: &str) -> String {
    format!("reached/{game}/{set}")
}

impl Progress {
    /// Touches no file until it is asked to.
    pub fn new(files: &Files, folders: &Folders) -> Self {
        Self { files: files.clone(), path: folders.progress(), achieved: Achieved::new() }
    }

    pub fn load(&mut self) -> Result<()> {
        read(&self.files, &self.path).map(|achieved| self.achieved = achieved)
    }

    pub fn reached(&self, game: &GameId, set: &str) -> usize {
        self.achieved.get(&reached_key(game, set)).and_then(Value::number).unwrap_or(0) as usize
    }

    /// Notes a level, and queues a save if it is further than before.
    pub fn reach(&mut self, game: &GameId, set: &str, level: usize, writes: &WriteQueue) {
        if level > self.reached(game, set) {
            self.achieved.insert(reached_key(game, set), Value::from(level as u32));
            let (files, path, ours) =
                (self.files.clone(), self.path.clone(), self.achieved.clone());
            let save =
                move || save(&files, &path, &ours).context("Could not save the Tour's progress");
            writes.push(Subject::Progress, save);
        }
    }
}

/// A damaged file is moved aside, and the error says so.
fn read(files: &Files, path: &Path) -> Result<Achieved> {
    let Some(bytes) = files.read_if_present(path, KIND.most_bytes)? else {
        return Ok(Achieved::new());
    };
    let decoded = KIND.open(&bytes).and_then(|(version, payload)| match version {
        Version::FIRST => KIND.decode(payload).map(v1::progress),
        _ => KIND.decode(payload),
    });
    match decoded {
        Err(DecodeError::Damaged(cause)) => {
            let aside = files.move_aside(path)?;
            bail!("the Tours' progress was damaged ({cause}) and is kept as {}", aside.display())
        }
        other => other.with_context(|| path.display().to_string()),
    }
}

/// Keeps whatever another copy of the game, or another version, has put in the file.
fn save(files: &Files, path: &Path, ours: &Achieved) -> Result<()> {
    let _lock = files.lock(path)?;
    let mut merged = read(files, path)?;
    for (key, value) in ours {
        let theirs = merged.entry(key.clone()).or_insert_with(|| value.clone());
        if key.starts_with("reached/") && value.number() > theirs.number() {
            *theirs = value.clone();
        }
    }
    KIND.replace(files, path, path, &KIND.seal(&merged)?)
}
