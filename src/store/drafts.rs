//! The `drafts/` folder: each editor's unsaved work, which outlives a kill or a closed window.
//!
//! A draft is the level file as it would be saved, under a heading of comments.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::files::{name_of, safe_name};
use super::{Files, Folders};
use crate::levels;

/// A heading goes on with the path of the file that the draft is of.
const HEADING: &str = "# A draft in format 2 of ";
const FORMAT_1_HEADING: &str = "# An unsaved draft of ";
const BASE: &str = "# It was made from version ";
/// A file within its own limit can take three times the bytes once it is UTF-8.
const MOST_BYTES: usize = 4 * levels::MOST_BYTES;

/// Tells whether a file is still what it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileVersion {
    Absent,
    Checksum(u32),
    /// A draft of format 1 does not name its file's version.
    Unknown,
}

impl FileVersion {
    pub fn of(bytes: Option<&[u8]>) -> Self {
        bytes.map_or(Self::Absent, |bytes| Self::Checksum(crc32fast::hash(bytes)))
    }

    fn word(self) -> String {
        match self {
            Self::Absent => "none".into(),
            Self::Checksum(sum) => format!("{sum:08x}"),
            Self::Unknown => "unknown".into(),
        }
    }

    fn named(word: &str) -> Self {
        let other = if word == "none" { Self::Absent } else { Self::Unknown };
        u32::from_str_radix(word, 16).map_or(other, Self::Checksum)
    }
}

#[derive(Clone, PartialEq, Eq)]
pub struct Draft {
    /// Where the draft itself is.
    pub path: PathBuf,
    /// The level file that it would be saved as.
    pub of: PathBuf,
    /// The version of that file that the work began from.
    pub base: FileVersion,
    pub text: String,
}

impl Draft {
    fn render(&self, of: &Path) -> Vec<u8> {
        let of = of.display().to_string().replace(['\n', '\r'], "?");
        format!("{HEADING}{of}\n{BASE}{}\n{}", self.base.word(), self.text).into_bytes()
    }

    pub fn parse(path: &Path, bytes: &[u8]) -> Option<Self> {
        if bytes.len() > MOST_BYTES {
            return None;
        }
        let (heading, rest) = str::from_utf8(bytes).ok()?.split_once('\n')?;
        let (of, base, text) = match heading.strip_prefix(FORMAT_1_HEADING) {
            Some(of) => (of, FileVersion::Unknown, rest),
            None => {
                let (base, text) = rest.strip_prefix(BASE)?.split_once('\n')?;
                (heading.strip_prefix(HEADING)?, FileVersion::named(base), text)
            }
        };
        Some(Self { path: path.into(), of: of.into(), base, text: text.into() })
    }

    /// The draft's bytes with no folder named in them.
    pub fn for_export(&self) -> Vec<u8> {
        self.render(Path::new(&name_of(&self.of)))
    }

    /// A safe name for the draft's level file, whichever system it was made on.
    pub fn level_file_name(&self) -> String {
        safe_name(self.of.to_string_lossy().rsplit(['/', '\\']).next().unwrap_or_default())
    }

    /// Whether this is a draft of `file`, a full path.
    /// One that is not UTF-8 is known by the draft's name.
    pub fn is_of(&self, file: &Path, files: &Files) -> bool {
        files.full_path(&self.of) == file || name_of(&self.path).starts_with(&stem_for(file))
    }
}

/// How the names of a file's drafts begin.
fn stem_for(file: &Path) -> String {
    format!("{:08x}", crc32fast::hash(file.as_os_str().as_encoded_bytes()))
}

pub struct DraftFolder {
    files: Files,
    folder: PathBuf,
}

impl DraftFolder {
    pub fn new(files: &Files, folders: &Folders) -> Self {
        Self { files: files.clone(), folder: folders.drafts() }
    }

    /// A place for a draft of a file, which no other editor has.
    pub fn new_path(&self, file: &Path) -> PathBuf {
        self.folder.join(format!("{}-{:08x}.toml", stem_for(file), rand::random::<u32>()))
    }

    /// Every draft, the latest first.
    pub fn all(&self) -> Vec<Draft> {
        let mut paths = self.files.list(&self.folder);
        paths.retain(|path| name_of(path).ends_with(".toml"));
        paths.iter().filter_map(|path| self.read(path)).collect()
    }

    fn read(&self, path: &Path) -> Option<Draft> {
        Draft::parse(path, &self.files.read(path, MOST_BYTES).ok()?)
    }

    pub fn write(&self, draft: &Draft) -> Result<()> {
        self.files.write(&draft.path, &draft.render(&draft.of))
    }

    pub fn discard(&self, path: &Path) {
        // A draft that stays is only offered once more.
        let _ = self.files.remove(path);
    }

    /// Discards another editor's draft, unless that editor has added to it since it was read.
    pub fn discard_as_seen(&self, seen: &Draft) {
        if self.read(&seen.path).as_ref() == Some(seen) {
            self.discard(&seen.path);
        }
    }
}
