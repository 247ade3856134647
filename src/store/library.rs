//! Level files on disk: reading one, and finding the player's own and the installed LBreakout sets.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::{Recording, disk};
use crate::games::levels::{self, AnySet};

pub fn read_levels(path: &Path) -> Result<AnySet> {
    ensure!(!Recording::is_at(path), "{} is a recording, not a level file", path.display());
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let bytes = disk::read_up_to(path, levels::MOST_BYTES)
        .with_context(|| format!("cannot read {}", path.display()))?;
    levels::read_named(&bytes, &stem).with_context(|| path.display().to_string())
}

/// The files in a folder, by name, without hidden ones or an editor's backups.
pub fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut found: Vec<(String, PathBuf)> = entries
        .map(|entry| (entry.file_name().to_string_lossy().to_lowercase(), entry.path()))
        .collect();
    found.retain(|(name, path)| !name.starts_with('.') && !name.ends_with('~') && path.is_file());
    found.sort();
    found.into_iter().map(|(_, path)| path).collect()
}
