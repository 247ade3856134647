//! The one door to wherever a platform keeps files, and the ways in which the store goes through it.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use crate::core::sort_by_key;

/// A lock on a file, which is held until it is dropped.
pub type Lock = Box<dyn Send>;

pub struct ListedFile {
    pub path: PathBuf,
    /// When the file was written, as the time since 1970.
    pub written: Duration,
}

pub trait Storage: Send + Sync {
    /// At most `most` bytes from the start of a file.
    fn read(&self, path: &Path, most: usize) -> io::Result<Vec<u8>>;

    /// Writes a file, and makes any missing folder. A crash leaves either the old file or the new.
    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()>;

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;

    fn remove(&self, path: &Path) -> io::Result<()>;

    /// Whether anything has that name.
    fn exists(&self, path: &Path) -> bool;

    /// Whether a file is marked as not to be changed.
    fn is_read_only(&self, path: &Path) -> bool;

    /// The ordinary files in a folder, in any order. None if it cannot be read.
    fn list(&self, folder: &Path) -> Vec<ListedFile>;

    /// Keeps every other copy of the game from taking the lock of that name.
    fn lock(&self, path: &Path) -> io::Result<Lock>;

    /// One name for a file, however it was reached.
    fn full_path(&self, path: &Path) -> PathBuf;
}

/// Storage, with errors that name their file.
#[derive(Clone)]
pub struct Files(Arc<dyn Storage>);

impl Files {
    pub fn new(storage: impl Storage + 'static) -> Self {
        Self(Arc::new(storage))
    }

    /// Reads at most one byte more than `limit`, so that the caller can tell a file is too large.
    pub fn read(&self, path: &Path, limit: usize) -> Result<Vec<u8>> {
        self.0.read(path, limit + 1).with_context(|| format!("cannot read {}", path.display()))
    }

    pub fn read_if_present(&self, path: &Path, limit: usize) -> Result<Option<Vec<u8>>> {
        match self.read(path, limit) {
            Err(error) if error.downcast_ref().is_some_and(is_missing) => Ok(None),
            read => read.map(Some),
        }
    }

    pub fn starts_with(&self, path: &Path, magic: &[u8]) -> bool {
        self.0.read(path, magic.len()).is_ok_and(|start| start == magic)
    }

    /// A write replaces the file, which its folder would allow even where the file is read-only.
    pub fn write(&self, path: &Path, bytes: &[u8]) -> Result<()> {
        ensure!(!self.is_read_only(path), "cannot write {}: it is read-only", path.display());
        self.0.write(path, bytes).with_context(|| format!("cannot write {}", path.display()))
    }

    /// Removes a file, unless it is read-only. One that is already gone is no error.
    pub fn remove(&self, path: &Path) -> Result<()> {
        if self.is_read_only(path) {
            return Ok(());
        }
        match self.0.remove(path) {
            Err(error) if is_missing(&error) => Ok(()),
            removed => removed.with_context(|| format!("cannot remove {}", path.display())),
        }
    }

    pub fn exists(&self, path: &Path) -> bool {
        self.0.exists(path)
    }

    pub fn is_read_only(&self, path: &Path) -> bool {
        self.0.is_read_only(path)
    }

    /// The files in a folder, the latest written first.
    pub fn list(&self, folder: &Path) -> Vec<PathBuf> {
        let mut listed = self.0.list(folder);
        sort_by_key(&mut listed, |file| std::cmp::Reverse(file.written));
        listed.into_iter().map(|file| file.path).collect()
    }

    pub fn full_path(&self, path: &Path) -> PathBuf {
        self.0.full_path(path)
    }

    /// Keeps other copies of the game from writing `path` until the result is dropped.
    pub fn lock(&self, path: &Path) -> Result<Lock> {
        let lock = with_suffix(path, ".lock");
        self.0.lock(&lock).with_context(|| format!("cannot lock {}", lock.display()))
    }

    /// Renames a damaged file to a name that nothing else has, and returns that.
    pub fn move_aside(&self, path: &Path) -> Result<PathBuf> {
        let aside = self.first_free(|number| damaged_name(path, number));
        let moved = self.0.rename(path, &aside).map(|()| aside);
        moved.with_context(|| format!("cannot move {} aside", path.display()))
    }

    /// Copies a level file that is about to be replaced to a name such as `mine.toml.1~`.
    pub fn keep_earlier_version(&self, path: &Path, bytes: &[u8]) -> Result<PathBuf> {
        let copy = self.first_free(|number| with_suffix(path, &format!(".{number}~")));
        self.write(&copy, bytes)?;
        Ok(copy)
    }

    /// Writes a file beside any other of its name, unless one of them has the same bytes.
    ///
    /// Returns where it is, and whether it is new.
    pub fn keep(&self, path: &Path, bytes: &[u8]) -> Result<(PathBuf, bool)> {
        let place = self.free_or_matching(path, |taken| self.holds(taken, bytes));
        let is_new = !self.exists(&place);
        if is_new {
            self.write(&place, bytes)?;
        }
        Ok((place, is_new))
    }

    /// The first of `mine.toml`, `mine-2.toml` and so on that is free or is the file wanted.
    pub fn free_or_matching(&self, path: &Path, is_wanted: impl Fn(&Path) -> bool) -> PathBuf {
        let mut places = (1..u32::MAX).map(|number| numbered(path, number));
        places.find(|place| !self.exists(place) || is_wanted(place)).unwrap_or(path.into())
    }

    pub fn holds(&self, path: &Path, bytes: &[u8]) -> bool {
        self.read(path, bytes.len()).is_ok_and(|kept| kept == bytes)
    }

    /// The first name, counting from 1, that nothing has.
    pub fn first_free(&self, name: impl Fn(u32) -> PathBuf) -> PathBuf {
        name((1..u32::MAX).find(|&number| !self.exists(&name(number))).unwrap_or(u32::MAX))
    }
}

fn is_missing(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::NotFound
}

/// A numbered name, such as `mine-2.toml` for `mine.toml`. The first shows no number.
pub fn numbered(path: &Path, number: u32) -> PathBuf {
    if number == 1 {
        return path.into();
    }
    let name = name_of(path);
    let (stem, extension) = name.split_at(name.rfind('.').unwrap_or(name.len()));
    path.with_file_name(format!("{stem}-{number}{extension}"))
}

/// Whether a file has a name that [`Files::keep_earlier_version`] gives.
pub fn is_earlier_version(path: &Path) -> bool {
    let name = name_of(path);
    let number = name.strip_suffix('~').and_then(|rest| rest.rsplit_once('.'));
    number.is_some_and(|(_, number)| number.parse::<u32>().is_ok())
}

pub fn damaged_name(path: &Path, number: u32) -> PathBuf {
    with_suffix(path, &format!(".damaged-{number}"))
}

pub fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

pub fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// A stranger's name for a file, made into one that stays in its folder and in sight on any system.
pub fn safe_name(name: &str) -> String {
    const MOST_BYTES: usize = 200;
    let is_unsafe = |letter: char| letter.is_control() || r#"/\:*?"<>|"#.contains(letter);
    let mut name = name.replace(is_unsafe, "-");
    name.truncate((0..=MOST_BYTES).rfind(|&end| name.is_char_boundary(end)).unwrap_or(0));
    let name = name.trim_start_matches(['.', ' ']);
    let keeps_its_end = is_earlier_version(name.as_ref());
    let name = if keeps_its_end { name } else { name.trim_end_matches(['~', '.', ' ']) };
    match name {
        "" => "untitled".into(),
        name if is_a_device_on_windows(name) => format!("-{name}"),
        name => name.into(),
    }
}

fn is_a_device_on_windows(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or_default().trim_end().to_ascii_uppercase();
    let is_a_port = matches!(stem.strip_suffix(|it: char| it.is_numeric()), Some("COM" | "LPT"));
    is_a_port || ["CON", "PRN", "AUX", "NUL"].contains(&stem.as_str())
}
