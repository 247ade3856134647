//! Reading a `.rec` file of any format, and writing one in the newest.

use std::path::Path;

use anyhow::{Context, Result};

use super::envelope::{FileKind, FormatVersion, HEADER_BYTES};
use super::{DecodeError, Files, RunId, StoredRun, v1};
use crate::text::message;

pub const KIND: FileKind = FileKind {
    magic: *b"PXCRECRD",
    noun: message!("kind of file" => "recording"),
    most_bytes: 16 << 20,
};

impl StoredRun {
    pub const MOST_BYTES: usize = KIND.most_bytes;

    pub fn encode(&self) -> Result<Vec<u8>> {
        KIND.seal(self)
    }

    pub fn decode(bytes: &[u8]) -> Result<Self, DecodeError> {
        match KIND.open(bytes)? {
            (FormatVersion::FIRST, payload) => v1::recording(KIND.decode(payload)?),
            (_, payload) => KIND.decode(payload),
        }
    }

    pub fn read(files: &Files, path: &Path) -> Result<Self> {
        Self::decode(&files.read(path, KIND.most_bytes)?)
            .with_context(|| path.display().to_string())
    }

    /// Whether a file begins as a recording does, whatever state the rest is in.
    pub fn is_at(files: &Files, path: &Path) -> bool {
        files.starts_with(path, &KIND.magic)
    }

    pub fn is_in(bytes: &[u8]) -> bool {
        bytes.starts_with(&KIND.magic)
    }

    /// The id of the run in a file, at the cost of reading a few bytes.
    pub(super) fn id_at(files: &Files, path: &Path) -> Option<RunId> {
        let start = files.read(path, 2 * HEADER_BYTES).ok()?;
        match KIND.peek(&start)? {
            (FormatVersion::NEWEST, id) => Some(RunId(id)),
            // Format 1 has its rules number before the id.
            (FormatVersion::FIRST, _) => {
                KIND.peek::<(u32, u64)>(&start).map(|(_, (_, id))| RunId(id))
            }
            _ => None,
        }
    }
}
