//! Reading within a limit, and writing so that a crash leaves either the old file or the new.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use tempfile::NamedTempFile;

/// A save takes milliseconds. A lock that is held this long belongs to a stopped process.
const LOCK_PATIENCE: Duration = Duration::from_secs(3);

/// Reads at most one byte more than `limit`, so that the caller can tell a file is too large.
pub fn read_up_to(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    // Opening a pipe would wait for a writer for ever.
    if !fs::metadata(path)?.is_file() {
        return Err(io::Error::other("it is not an ordinary file"));
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub fn starts_with(path: &Path, magic: &[u8]) -> bool {
    read_up_to(path, magic.len()).is_ok_and(|start| start.starts_with(magic))
}

/// Like [`read_up_to`], with `None` for a file that is not there.
pub fn read_if_present(path: &Path, limit: usize) -> Result<Option<Vec<u8>>> {
    match read_up_to(path, limit) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        read => read.map(Some).with_context(|| format!("cannot read {}", path.display())),
    }
}

pub fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    // Write through a symbolic link, as people keep their settings behind one.
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let write = || -> io::Result<()> {
        let old = fs::metadata(&target).ok();
        if old.as_ref().is_some_and(|old| !old.is_file()) {
            return Err(io::Error::other("it is not an ordinary file"));
        }
        let temporary = synced_temporary(folder_of(&target), bytes)?;
        if let Some(old) = old {
            // Not every file system has permissions to keep.
            let _ = temporary.as_file().set_permissions(old.permissions());
        }
        temporary.persist(&target)?;
        // The rename is durable once the folder is synced. Not every system can do that.
        let _ = File::open(folder_of(&target)).and_then(|folder| folder.sync_all());
        Ok(())
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

/// Writes to the first of `stem-1.extension`, `stem-2.extension` and so on that is free.
pub fn write_numbered(folder: &Path, stem: &str, extension: &str, bytes: &[u8]) -> Result<PathBuf> {
    let path = first_free(|number| folder.join(format!("{stem}-{number}.{extension}")));
    replace(&path, bytes).map(|()| path)
}

/// Renames a damaged file to a name that nothing else has, and returns that.
pub fn move_aside(path: &Path) -> Result<PathBuf> {
    let aside = first_free(|number| with_suffix(path, &format!(".damaged-{number}")));
    fs::rename(path, &aside).with_context(|| format!("cannot move {} aside", path.display()))?;
    Ok(aside)
}

/// Keeps other copies of the game from writing `path` until the result is dropped.
pub fn lock(path: &Path) -> Result<File> {
    let lock_path = with_suffix(path, ".lock");
    let folder = folder_of(path);
    let file = fs::create_dir_all(folder)
        .and_then(|()| File::options().create(true).append(true).read(true).open(&lock_path))
        .with_context(|| format!("cannot write in {}", folder.display()))?;
    let began = Instant::now();
    loop {
        match file.try_lock() {
            Err(TryLockError::WouldBlock) if began.elapsed() > LOCK_PATIENCE => {
                bail!("another copy of the game holds {}", lock_path.display())
            }
            Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(1)),
            // Where the file system has no locks, saving without one beats not saving.
            Ok(()) | Err(TryLockError::Error(_)) => return Ok(file),
        }
    }
}

pub fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

pub fn first_free(name: impl Fn(u32) -> PathBuf) -> PathBuf {
    let is_free = |&number: &u32| name(number).symlink_metadata().is_err();
    name((1..u32::MAX).find(is_free).unwrap_or(u32::MAX))
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn synced_temporary(folder: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    fs::create_dir_all(folder)?;
    // Created as any new file is. A temporary file would otherwise be its owner's alone.
    let mut temporary = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    temporary.as_file_mut().write_all(bytes)?;
    temporary.as_file().sync_all()?;
    Ok(temporary)
}
