//! An export: all of a player's files in one, each as its own bytes under its own name.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use super::envelope::FileKind;
use super::files::safe_name;
use super::{DecodeError, Files, RunId, Shareable, finished_name, name_of};
use crate::text::{message, text};

const KIND: FileKind = FileKind {
    magic: *b"PXCEXPRT",
    noun: message!("kind of file" => "Pixel Carnival export"),
    most_bytes: 256 << 20,
};
const MOST_FILES: usize = 100_000;

/// This struct is the format, and never changes. A name may come twice, and then both merge.
#[derive(Default, Serialize, Deserialize)]
pub struct Export {
    files: Vec<(String, Vec<u8>)>,
    /// The bytes in all the files that have been added.
    #[serde(skip)]
    size: usize,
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
    /// An export of just what a code holds.
    pub fn of(shared: Shareable) -> Result<Self> {
        let mut export = Self::default();
        match shared {
            // Under a name that the game does not give, so that it is never pruned.
            Shareable::Run(run) => {
                let name = format!("shared-{}", finished_name(&run.game, RunId(run.id)));
                export.add(Part::Recording, &name, run.encode()?)?;
            }
            Shareable::Levels(set) => export.add(Part::Levels, &set.name, set.bytes)?,
        }
        Ok(export)
    }

    /// Fails as soon as the export would pass one of its limits.
    pub fn add(&mut self, part: Part, name: &str, bytes: Vec<u8>) -> Result<()> {
        self.size += bytes.len();
        ensure!(self.files.len() < MOST_FILES, "the export would pass the limit of 100,000 files");
        ensure!(
            self.size <= KIND.most_bytes,
            "the export would pass the limit of {}",
            KIND.limit()
        );
        self.files.push((format!("{}/{name}", part.folder()), bytes));
        Ok(())
    }

    /// Adds a file as it stands, so that even a newer version's goes along. A missing one is no error.
    pub fn add_file(&mut self, part: Part, files: &Files, path: &Path) -> Result<()> {
        match files.read_if_present(path, KIND.most_bytes)? {
            Some(bytes) => self.add(part, &name_of(path), bytes),
            None => Ok(()),
        }
    }

    /// The files of one part, or of those that this version lacks, each with a name safe to write under.
    pub fn files_of(&self, wanted: Option<Part>) -> Vec<(String, &[u8])> {
        let mut files = Vec::new();
        for (path, bytes) in &self.files {
            let (folder, name) = path.split_once('/').unwrap_or(("", path));
            if Part::ALL.into_iter().find(|part| part.folder() == folder) == wanted {
                files.push((safe_name(name), &bytes[..]));
            }
        }
        files
    }

    pub fn encode(&self) -> Result<Vec<u8>> {
        KIND.seal(self)
    }

    pub fn decode(bytes: &[u8]) -> Result<Self, DecodeError> {
        let (_, payload) = KIND.open(bytes)?;
        // The list begins with its length, and each file takes far more room in memory than here.
        if KIND.peek::<u64>(bytes).is_some_and(|(_, count)| count > MOST_FILES as u64) {
            return Err(DecodeError::Damaged(text!(
                "it holds more than the limit of 100,000 files"
            )));
        }
        KIND.decode(payload)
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
