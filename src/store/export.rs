//! An export: all of a player's files in one, each as its own bytes under its own name.

use std::path::Path;

use anyhow::{Context, Result};
use serde::{Deserialize, Deserializer, Serialize};

use super::envelope::{FileKind, at_most};
use super::files::safe_name;
use super::{DecodeError, Files, name_of};

const KIND: FileKind =
    FileKind { magic: *b"PXCEXPRT", noun: "Pixel Carnival export", most_bytes: 256 << 20 };
const MOST_FILES: usize = 100_000;

/// This struct is the format, and never changes. A name may come twice, and then both merge.
#[derive(Default, Serialize, Deserialize)]
pub struct Export {
    #[serde(deserialize_with = "within_the_file_limit")]
    files: Vec<(String, Vec<u8>)>,
}

fn within_the_file_limit<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Vec<(String, Vec<u8>)>, D::Error> {
    at_most(MOST_FILES, deserializer)
}

/// What a file in an export is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Scores,
    Progress,
    Settings,
    Recording,
    Levels,
    Draft,
}

impl Part {
    pub const ALL: [Self; 6] =
        [Self::Scores, Self::Progress, Self::Settings, Self::Recording, Self::Levels, Self::Draft];

    fn folder(self) -> &'static str {
        ["scores", "progress", "settings", "recordings", "levels", "drafts"][self as usize]
    }
}

impl Export {
    pub fn add(&mut self, part: Part, name: &str, bytes: Vec<u8>) {
        let file = (format!("{}/{name}", part.folder()), bytes);
        if !self.files.contains(&file) {
            self.files.push(file);
        }
    }

    /// As it stands, so that even a newer version's file goes along. One that is missing is no error.
    pub fn add_file(&mut self, part: Part, files: &Files, path: &Path) -> Result<()> {
        if let Some(bytes) = files.read_if_present(path, KIND.most_bytes)? {
            self.add(part, &name_of(path), bytes);
        }
        Ok(())
    }

    /// Each with a name that is safe to write under. The part is `None` if this version lacks it.
    pub fn files(&self) -> impl Iterator<Item = (Option<Part>, String, &[u8])> {
        self.files.iter().map(|(path, bytes)| {
            let (folder, name) = path.split_once('/').unwrap_or(("", path));
            (
                Part::ALL.into_iter().find(|part| part.folder() == folder),
                safe_name(name),
                &bytes[..],
            )
        })
    }

    pub fn encode(&self) -> Result<Vec<u8>> {
        KIND.seal(self)
    }

    pub fn decode(bytes: &[u8]) -> Result<Self, DecodeError> {
        KIND.decode(KIND.open(bytes)?.1)
    }

    pub fn read(files: &Files, path: &Path) -> Result<Self> {
        Self::decode(&files.read(path, KIND.most_bytes)?)
            .with_context(|| path.display().to_string())
    }

    pub fn is_at(files: &Files, path: &Path) -> bool {
        files.starts_with(path, &KIND.magic)
    }

    pub fn is_in(bytes: &[u8]) -> bool {
        bytes.starts_with(&KIND.magic)
    }
}
