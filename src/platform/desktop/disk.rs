//! Storage in the file system.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

use super::temporary;
use crate::store::{ListedFile, Lock, Storage};

/// A save takes milliseconds. A lock that is held this long belongs to a stopped process.
const LOCK_PATIENCE: Duration = Duration::from_secs(3);

pub struct Disk;

impl Storage for Disk {
    fn read(&self, path: &Path, most: usize) -> io::Result<Vec<u8>> {
        // Opening a pipe would wait for a writer for ever.
        if !fs::metadata(path).map_err(|error| explained(error, path))?.is_file() {
            return Err(not_a_file());
        }
        let mut bytes = Vec::new();
        File::open(path)?.take(most as u64).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    /// Writes by way of a temporary file, a sync and a rename.
    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        // Write through a symbolic link, as people keep their settings behind one.
        let target = dunce::canonicalize(path).unwrap_or_else(|_| path.into());
        let (old, folder) = (fs::metadata(&target).ok(), folder_of(&target));
        if old.as_ref().is_some_and(|old| !old.is_file()) {
            return Err(not_a_file());
        }
        fs::create_dir_all(folder)?;
        temporary::clear_on_first_write(folder);
        let mut temporary = temporary::create_in(folder)?;
        let file = temporary.as_file_mut();
        file.write_all(bytes)?;
        // The system's own stamp is too coarse to say which of two quick saves was the later.
        // Not every file system takes this, or has permissions to keep.
        let _ = file.set_modified(SystemTime::now());
        let _ = old.map(|old| file.set_permissions(old.permissions()));
        file.sync_all()?;
        replace(temporary.path(), &target)?;
        temporary.disable_cleanup(true);
        drop(temporary);
        // The rename is durable once the folder is synced. Not every system can do that.
        let _ = File::open(folder).and_then(|folder| folder.sync_all());
        Ok(())
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        fs::rename(from, to)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        fs::remove_file(path)
    }

    fn exists(&self, path: &Path) -> bool {
        path.symlink_metadata().is_ok()
    }

    fn is_read_only(&self, path: &Path) -> bool {
        path.metadata().is_ok_and(|file| file.permissions().readonly())
    }

    fn list(&self, folder: &Path) -> Vec<ListedFile> {
        let listed = |path: PathBuf| {
            let modified = path.metadata().ok().filter(fs::Metadata::is_file)?.modified().ok();
            let written =
                modified.and_then(|time| time.duration_since(SystemTime::UNIX_EPOCH).ok());
            Some(ListedFile { path, written: written.unwrap_or_default() })
        };
        fs::read_dir(folder)
            .into_iter()
            .flatten()
            .flatten()
            .filter_map(|it| listed(it.path()))
            .collect()
    }

    fn lock(&self, path: &Path) -> io::Result<Lock> {
        fs::create_dir_all(folder_of(path))?;
        let file = File::options().create(true).append(true).read(true).open(path)?;
        let began = Instant::now();
        loop {
            match file.try_lock() {
                Err(TryLockError::WouldBlock) if began.elapsed() > LOCK_PATIENCE => {
                    return Err(io::Error::other("another copy of the game holds it"));
                }
                Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(1)),
                // Where the file system has no locks, saving without one beats not saving.
                Ok(()) | Err(TryLockError::Error(_)) => return Ok(Box::new(file)),
            }
        }
    }

    fn full_path(&self, path: &Path) -> PathBuf {
        // The file itself may not be there yet.
        let in_real_folder =
            || Some(dunce::canonicalize(folder_of(path)).ok()?.join(path.file_name()?));
        in_real_folder().or_else(|| std::path::absolute(path).ok()).unwrap_or_else(|| path.into())
    }
}

/// On Windows, `tempfile`'s own way fails while another program has the target open.
///
/// So does a rename on Wine and on some file systems, though the old file can be moved out of the way.
fn replace(new: &Path, target: &Path) -> io::Result<()> {
    match fs::rename(new, target) {
        Err(error) if cfg!(windows) && error.kind() == io::ErrorKind::PermissionDenied => {
            let aside = new.with_extension("old");
            fs::rename(target, &aside).map_err(|_| error)?;
            let placed = fs::rename(new, target);
            let _ = if placed.is_ok() { fs::remove_file(aside) } else { fs::rename(aside, target) };
            placed
        }
        renamed => renamed,
    }
}

/// Windows calls a path through a file missing, which would pass for a first launch.
fn explained(error: io::Error, path: &Path) -> io::Error {
    let is_through_a_file =
        error.kind() == io::ErrorKind::NotFound && path.ancestors().skip(1).any(Path::is_file);
    if is_through_a_file {
        io::Error::new(io::ErrorKind::NotADirectory, "Not a directory")
    } else {
        error
    }
}

fn not_a_file() -> io::Error {
    io::Error::other("it is not an ordinary file")
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
