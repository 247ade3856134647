//! Level files: reading one, finding those in a folder, and keeping a copy.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use super::Files;
use super::files::{is_earlier_version, name_of, safe_name};
use crate::core::sort_by_key;
use crate::levels::{self, LevelError, LevelFile, LevelFormat};
use crate::text::text;

/// A level file as it came, whether from a disk, a browser or a code.
#[derive(Clone, Debug, PartialEq)]
pub struct LevelSource {
    /// The file's name. A set that has no name of its own takes this, without the extension.
    pub(super) name: String,
    pub(super) bytes: Vec<u8>,
}

impl LevelSource {
    pub fn new(name: &str, bytes: Vec<u8>) -> Self {
        Self { name: name.into(), bytes }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn read(&self, formats: &[&'static LevelFormat]) -> Result<LevelFile, LevelError> {
        let stem = Path::new(&self.name).file_stem().unwrap_or_default();
        levels::read(&self.bytes, &stem.to_string_lossy(), formats)
    }

    /// Reads a file that could have been anything, such as one that was dropped on the window.
    pub fn read_received(&self, formats: &[&'static LevelFormat]) -> Result<LevelFile> {
        ensure!(!self.bytes.trim_ascii().is_empty(), text!("it is empty"));
        ensure!(
            levels::is_meant_as_a_set(&self.bytes, formats),
            text!("it is not an export, a recording or a level set, and it holds no code")
        );
        Ok(self.read(formats)?)
    }

    /// Copies the file into a folder, unless it is there. Returns the copy, and whether it is new.
    pub fn keep_in(&self, files: &Files, folder: &Path) -> Result<(PathBuf, bool)> {
        files.keep(&folder.join(safe_name(&self.name)), &self.bytes)
    }
}

/// The files in a folder, by name, without hidden ones or a text editor's backups.
pub fn level_files_in(files: &Files, folder: &Path) -> Vec<PathBuf> {
    let mut found = files.list(folder);
    found.retain(|path| {
        let name = name_of(path);
        !name.starts_with('.') && (!name.ends_with('~') || is_earlier_version(path))
    });
    sort_by_key(&mut found, |path| (name_of(path).to_lowercase(), path.clone()));
    found
}
