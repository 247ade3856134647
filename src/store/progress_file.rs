//! Keeps `progress.bin` on disk, with a spare copy.
//!
//! Every value only ever improves, so any two copies merge, and no repair has to choose between them.
//! What cannot be saved waits in a file of its own, which needs no lock.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Error, Result, anyhow};

use super::envelope::{FileKind, Version};
use super::files::{name_of, with_suffix};
use super::{DecodeError, Files, Folders, v1};
use crate::core::Value;

pub const KIND: FileKind =
    FileKind { magic: *b"PXCREACH", noun: "progress file", most_bytes: 4 << 20 };

/// Format 2 is this map itself.
pub type Achieved = BTreeMap<String, Value>;

/// Keeps the better of a value and the one that is there. Says whether that changed anything.
pub fn improve(achieved: &mut Achieved, key: &str, value: &Value) -> bool {
    let better = match (achieved.get(key), value) {
        (None, _) => value.clone(),
        (Some(&Value::Number(old)), &Value::Number(new)) => {
            Value::Number(match key.split('/').next() {
                Some("medals") => old | new,
                Some("time") => old.min(new),
                Some("reached" | "score" | "prize" | "worn" | "favourite" | "played") => {
                    old.max(new)
                }
                _ => old,
            })
        }
        _ => return false,
    };
    achieved.insert(key.into(), better.clone()) != Some(better)
}

fn merge(into: &mut Achieved, from: &Achieved) {
    from.iter().for_each(|(key, value)| _ = improve(into, key, value));
}

pub fn decode(bytes: &[u8]) -> Result<Achieved, DecodeError> {
    match KIND.open(bytes)? {
        (Version::FIRST, payload) => KIND.decode(payload).map(v1::progress),
        (_, payload) => KIND.decode(payload),
    }
}

#[derive(Clone)]
pub struct ProgressFile {
    files: Files,
    path: PathBuf,
    spare: PathBuf,
    unsaved_folder: PathBuf,
    /// Where this launch leaves what it cannot save.
    own_unsaved: PathBuf,
}

/// All that the files hold between them.
#[derive(Default)]
pub struct Gathered {
    pub achieved: Achieved,
    /// Whether the main file lacks some of it.
    pub is_behind: bool,
    /// Files that were damaged, and have been moved aside.
    pub damage: Vec<Error>,
    /// Why a file must be left as it is: it is unreadable, or from a newer version.
    pub obstacle: Option<Error>,
    waiting: Vec<PathBuf>,
}

impl ProgressFile {
    pub fn new(files: &Files, folders: &Folders) -> Self {
        let unsaved_folder = folders.unsaved_progress();
        Self {
            files: files.clone(),
            path: folders.progress(),
            spare: with_suffix(&folders.progress(), ".spare"),
            own_unsaved: unsaved_folder.join(format!("{:016x}.bin", rand::random::<u64>())),
            unsaved_folder,
        }
    }

    pub fn gather(&self) -> Gathered {
        let mut all = Gathered::default();
        let mut main = Achieved::new();
        for path in [&self.path, &self.spare] {
            match self.read(path, &mut all.damage) {
                Ok(found) if *path == self.path => main = found,
                Ok(found) => all.achieved = found,
                Err(error) => all.obstacle = all.obstacle.or(Some(error)),
            }
        }
        for path in self.files.list(&self.unsaved_folder) {
            if name_of(&path).ends_with(".bin")
                && let Ok(found) = self.read(&path, &mut all.damage)
            {
                merge(&mut all.achieved, &found);
                all.waiting.push(path);
            }
        }
        let others = std::mem::replace(&mut all.achieved, main.clone());
        merge(&mut all.achieved, &others);
        all.is_behind = all.achieved != main || !all.waiting.is_empty() || !all.damage.is_empty();
        all
    }

    /// Keeps whatever another copy of the game, or another version, has put in the file.
    pub fn save(&self, ours: &Achieved) -> Result<()> {
        let damage = self.write(ours).map_err(|error| {
            let waits = KIND.seal(ours).and_then(|it| self.files.write(&self.own_unsaved, &it));
            let fate = if waits.is_ok() { " (kept for the next start)" } else { "" };
            error.context(format!("Could not save the progress and prizes{fate}"))
        })?;
        damage.into_iter().next().map_or(Ok(()), Err)
    }

    /// Returns the damage that it mended.
    fn write(&self, ours: &Achieved) -> Result<Vec<Error>> {
        let _lock = self.files.lock(&self.path)?;
        let Gathered { mut achieved, damage, obstacle, waiting, .. } = self.gather();
        obstacle.map_or(Ok(()), Err)?;
        merge(&mut achieved, ours);
        let bytes = KIND.seal(&achieved)?;
        KIND.replace(&self.files, &self.path, &self.path, &bytes)?;
        self.files.write(&self.spare, &bytes)?;
        // One that stays is merged again, which changes nothing.
        waiting.iter().for_each(|path| _ = self.files.remove(path));
        Ok(damage)
    }

    fn read(&self, path: &Path, damage: &mut Vec<Error>) -> Result<Achieved> {
        let Some(bytes) = self.files.read_if_present(path, KIND.most_bytes)? else {
            return Ok(Achieved::new());
        };
        match decode(&bytes) {
            Err(DecodeError::Damaged(cause)) => {
                let (name, kept) = (name_of(path), name_of(&self.files.move_aside(path)?));
                damage.push(anyhow!("{name} was damaged ({cause}) and is kept as {kept}."));
                Ok(Achieved::new())
            }
            other => other.with_context(|| path.display().to_string()),
        }
    }
}
