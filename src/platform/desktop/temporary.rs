//! The files that a write goes through, and clearing those that a kill has left behind.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::NamedTempFile;

use crate::store::Folders;

/// A prefix goes on with six random letters and digits.
const PREFIX: &str = ".carnival-tmp";
const FORMAT_1_PREFIX: &str = ".tmp";
/// The version that wrote format 1 held no lock on them, so only age says that it has done with one.
const FORMAT_1_STALE_AFTER: Duration = Duration::from_secs(60);
/// How a file in the data folder itself can begin.
const OUR_BEGINNINGS: [&[u8]; 2] = [b"PXC", b"# Pixel Carnival"];

/// A new file, locked for as long as it is open to show that it is not stale.
pub fn create_in(folder: &Path) -> io::Result<NamedTempFile> {
    loop {
        // Created as any new file is. A temporary file would otherwise be its owner's alone.
        let file = tempfile::Builder::new()
            .prefix(PREFIX)
            .make_in(folder, |path| File::create_new(path))?;
        // Not every file system has locks, and there nothing is taken for stale.
        let _ = file.as_file().lock();
        // Another copy of the game may have cleared it just before the lock.
        if file.path().exists() {
            return Ok(file);
        }
    }
}

/// Clears the game's own folders. What cannot be cleared does no harm.
pub fn clear_stale(folders: &Folders) {
    for folder in BTreeSet::from([&folders.data, &folders.config, &folders.levels()]) {
        clear_in(folder, begins_as_ours);
    }
    let inner = [
        folders.recordings(),
        folders.drafts(),
        folders.screenshots(),
        folders.exports(),
        folders.unsaved_scores(),
        folders.unsaved_progress(),
    ];
    for folder in inner {
        clear_in(&folder, |_| true);
    }
}

/// Clears a folder that may be anyone's, as when a level file is saved.
///
/// A run of writes to one folder clears it once, or an import would read the folder for every file.
pub fn clear_on_first_write(folder: &Path) {
    thread_local!(static LAST_CLEARED: RefCell<PathBuf> = RefCell::default());
    if LAST_CLEARED.replace(folder.into()) != folder {
        clear_in(folder, |_| false);
    }
}

/// Other programs name their temporary files as format 1's were, so `is_ours` is asked about those.
fn clear_in(folder: &Path, is_ours: fn(&File) -> bool) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name();
        let has_prefix = |prefix| {
            let rest = name.to_str().and_then(|name| name.strip_prefix(prefix));
            rest.is_some_and(|rest| {
                rest.len() == 6 && rest.bytes().all(|it| it.is_ascii_alphanumeric())
            })
        };
        let is_old = || {
            let age = entry.metadata().and_then(|file| file.modified()).map(|time| time.elapsed());
            matches!(age, Ok(Ok(age)) if age > FORMAT_1_STALE_AFTER)
        };
        if (has_prefix(PREFIX) || has_prefix(FORMAT_1_PREFIX) && is_old())
            && entry.file_type().is_ok_and(|kind| kind.is_file())
            && let Ok(file) = File::open(entry.path())
            && (has_prefix(PREFIX) || is_ours(&file))
            && file.try_lock().is_ok()
        {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// The player keeps files in `levels/`, and `--data-dir` may name a folder that other programs use.
fn begins_as_ours(file: &File) -> bool {
    let mut start = Vec::new();
    file.take(32).read_to_end(&mut start).is_ok()
        && OUR_BEGINNINGS.iter().any(|ours| start.starts_with(ours) || ours.starts_with(&start))
}
