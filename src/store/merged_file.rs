//! Keeps a file whose copies always merge, such as the scores or the progress, so that none is lost.
//!
//! The file has a spare copy. What cannot be saved waits in a small file of its own, which needs
//! no lock. Reading merges all of these, so no repair has to choose between them.

use std::marker::PhantomData;
use std::path::{Path, PathBuf};
use std::sync::mpsc::Sender;

use anyhow::{Error, Result};

use super::envelope::FileKind;
use super::files::{damaged_name, name_of, with_suffix};
use super::{DecodeError, Files};
use crate::catalogue::Catalogue;
use crate::text::{Text, text};

/// Which side of a merge has its way where neither is better, as with a score's initials.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Prefer {
    Ours,
    Theirs,
}

pub trait Mergeable: Default {
    const KIND: FileKind;

    fn decode(bytes: &[u8]) -> Result<Self, DecodeError>;

    fn encode(&self) -> Result<Vec<u8>>;

    /// Takes in whatever `theirs` has that is new or better, and counts it.
    fn merge(&mut self, theirs: &Self, prefer: Prefer, games: Catalogue) -> usize;
}

pub struct MergedFile<T> {
    files: Files,
    games: Catalogue,
    path: PathBuf,
    spare: PathBuf,
    waiting_folder: PathBuf,
    /// Where repairs are reported.
    warnings: Sender<Text>,
    contents: PhantomData<T>,
}

/// All that the files hold between them, and the state that they are in.
#[derive(Default)]
struct Gathered<T> {
    contents: T,
    has_main: bool,
    uses_spare: bool,
    /// Whether the main file lacks some of the contents.
    is_behind: bool,
    waiting: Vec<PathBuf>,
    /// The damaged files, each with the cause.
    damaged: Vec<(PathBuf, Text)>,
    /// Files that must be left as they are: unreadable, or from a newer version.
    untouchable: Vec<(PathBuf, Error)>,
}

impl<T> Gathered<T> {
    fn needs_repair(&self) -> bool {
        self.is_behind || !self.waiting.is_empty() || !self.damaged.is_empty()
    }
}

impl<T: Mergeable> MergedFile<T> {
    /// A new keeper touches no file until it is asked to.
    pub fn new(
        files: &Files,
        games: Catalogue,
        (path, waiting_folder): (PathBuf, PathBuf),
        warnings: &Sender<Text>,
    ) -> Self {
        let (files, warnings, spare) =
            (files.clone(), warnings.clone(), with_suffix(&path, ".spare"));
        Self { files, games, path, spare, waiting_folder, warnings, contents: PhantomData }
    }

    /// Gives all that can be read, and fails besides if the files need a repair that cannot be made.
    pub fn load(&self) -> (T, Result<()>) {
        let found = self.gather();
        let is_sound = !found.needs_repair() && found.untouchable.is_empty();
        let repaired = if is_sound { Ok(()) } else { self.write(&T::default(), Prefer::Ours) };
        (found.contents, repaired)
    }

    /// The contents, with no repairs. `None` unless they are surely all that was ever saved.
    pub fn peek(&self) -> Option<T> {
        let found = self.gather();
        let was_damaged = |path| self.files.exists(&damaged_name(path, 1));
        let were_both_lost = was_damaged(&self.path) && was_damaged(&self.spare);
        let is_whole = !found.needs_repair() && found.untouchable.is_empty() && !were_both_lost;
        is_whole.then_some(found.contents)
    }

    /// Merges news into the file. If that fails, the news is left to wait for the next save or load.
    pub fn save(&self, news: &T) -> Result<()> {
        let Err(error) = self.write(news, Prefer::Theirs) else { return Ok(()) };
        let bytes = news.encode()?;
        let waiting = self.waiting_folder.join(format!("{:08x}.bin", crc32fast::hash(&bytes)));
        match self.files.write(&waiting, &bytes) {
            Ok(()) => Err(error.context("it is kept for the next start")),
            Err(_) => Err(error),
        }
    }

    /// Merges another player's or machine's contents into the file, and counts what was new.
    pub fn import(&self, theirs: &T) -> Result<usize> {
        let added = self.gather().contents.merge(theirs, Prefer::Ours, self.games);
        if added > 0 {
            self.write(theirs, Prefer::Ours)?;
        }
        Ok(added)
    }

    fn gather(&self) -> Gathered<T> {
        let mut waiting = self.files.list(&self.waiting_folder);
        waiting.retain(|path| name_of(path).ends_with(".bin"));
        let (mut found, mut main_bytes) = (Gathered::<T>::default(), None);
        for path in [&self.path, &self.spare].into_iter().chain(waiting.iter().rev()) {
            let bytes = match self.files.read_if_present(path, T::KIND.most_bytes) {
                Ok(Some(bytes)) if main_bytes.as_ref() != Some(&bytes) || *path != self.spare => {
                    bytes
                }
                Ok(_) => continue,
                Err(error) => {
                    found.untouchable.push((path.clone(), error));
                    continue;
                }
            };
            match T::decode(&bytes) {
                Ok(contents) if *path == self.path => {
                    (found.contents, found.has_main, main_bytes) = (contents, true, Some(bytes));
                }
                Ok(contents) if *path != self.spare => {
                    found.contents.merge(&contents, Prefer::Theirs, self.games);
                    found.waiting.push(path.clone());
                }
                Ok(spare) if found.has_main => {
                    found.is_behind = found.contents.merge(&spare, Prefer::Ours, self.games) > 0;
                }
                Ok(spare) => {
                    (found.contents, found.uses_spare, found.is_behind) = (spare, true, true)
                }
                Err(DecodeError::Damaged(cause)) => found.damaged.push((path.clone(), cause)),
                Err(newer) => {
                    let error = Error::new(newer).context(path.display().to_string());
                    found.untouchable.push((path.clone(), error));
                }
            }
        }
        found
    }

    /// Reads again under the lock, as another copy of the game may have saved meanwhile.
    fn write(&self, news: &T, prefer: Prefer) -> Result<()> {
        let lock = self.files.lock(&self.path);
        let mut found = self.gather();
        let mut may_write_spare = true;
        for (path, error) in found.untouchable.drain(..) {
            if path == self.path || path == self.spare && !found.has_main {
                return Err(error);
            }
            may_write_spare &= path != self.spare;
            self.warn(super::error_text(&error));
        }
        // Checked only now, as a file that must be left alone is a better cause to name.
        let _lock = lock?;
        self.set_damage_aside(&found)?;

        found.contents.merge(news, prefer, self.games);
        let bytes = found.contents.encode()?;
        T::KIND.replace(&self.files, &self.path, &self.path, &bytes)?;
        for path in &found.waiting {
            // A waiting file that stays is merged again, which adds nothing.
            let _ = self.files.remove(path);
        }
        if may_write_spare
            && let Err(error) = T::KIND.replace(&self.files, &self.spare, &self.path, &bytes)
        {
            let (file, cause) = (shown(&self.path), super::error_text(&error));
            self.warn(text!(
                "{file} is saved, but not its spare copy: {cause}",
                file = file,
                cause = cause
            ));
        }
        Ok(())
    }

    fn set_damage_aside(&self, found: &Gathered<T>) -> Result<()> {
        let remedy = |path: &Path| match (path == self.path, found.uses_spare) {
            (true, true) => text!("The spare copy took its place."),
            (true, false) => text!("There was no good spare copy."),
            (false, _) => Text::NONE,
        };
        if found.uses_spare && !self.files.exists(&self.path) {
            let missing = text!("{file} was missing.", file = shown(&self.path));
            self.warn(Text::joined([missing, remedy(&self.path)], " "));
        }
        for (path, cause) in &found.damaged {
            let damaged = text!(
                "{file} was damaged ({cause}) and is kept as {kept}.",
                file = shown(path),
                cause = cause,
                kept = shown(&self.files.move_aside(path)?)
            );
            self.warn(Text::joined([damaged, remedy(path)], " "));
        }
        Ok(())
    }

    fn warn(&self, warning: Text) {
        // Nobody listens once the game has ended.
        let _ = self.warnings.send(warning);
    }
}

fn shown(path: &Path) -> Text {
    Text::verbatim(name_of(path))
}
