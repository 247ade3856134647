//! Level files: reading one, finding those in a folder, and keeping a copy.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::files::name_of;
use super::{Files, StoredRun};
use crate::levels::{self, LevelFile, LevelFormat};

pub fn read_levels(
    files: &Files,
    path: &Path,
    formats: &[&'static LevelFormat],
) -> Result<LevelFile> {
    ensure!(!StoredRun::is_at(files, path), "{} is a recording, not a level file", path.display());
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let bytes = files.read(path, levels::MOST_BYTES)?;
    levels::read(&bytes, &stem, formats).with_context(|| path.display().to_string())
}

/// The files in a folder, by name, without hidden ones or an editor's backups.
pub fn level_files_in(files: &Files, folder: &Path) -> Vec<PathBuf> {
    let mut found = files.list(folder);
    found.retain(|path| !name_of(path).starts_with('.') && !name_of(path).ends_with('~'));
    found.sort_by_cached_key(|path| (name_of(path).to_lowercase(), path.clone()));
    found
}

/// Copies a level file into a folder, under a name that no other has, and returns the copy.
pub fn keep_level_file(files: &Files, path: &Path, folder: &Path) -> Result<PathBuf> {
    let bytes = files.read(path, levels::MOST_BYTES)?;
    let name = name_of(path);
    let name = name.trim_start_matches('.').trim_end_matches('~');
    let (stem, extension) = name.split_at(name.rfind('.').unwrap_or(name.len()));
    let place = |number| {
        folder.join(if number == 1 { name.into() } else { format!("{stem}-{number}{extension}") })
    };
    if files.read(&place(1), levels::MOST_BYTES).is_ok_and(|kept| kept == bytes) {
        return Ok(place(1));
    }
    let copy = files.first_free(place);
    files.write(&copy, &bytes).map(|()| copy)
}
