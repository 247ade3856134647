//! The bytes of a `.rec` file in format 2. These structs are the format, and never change.
//!
//! All that a later version may add is a name: a game, an option, a control, a setting, a figure.

use std::path::Path;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use super::envelope::{FileKind, HEADER_BYTES, Version, within_the_level_limit};
use super::{DecodeError, Files, RunId, v1};
use crate::core::{Fields, Outcome};

pub const KIND: FileKind =
    FileKind { magic: *b"PXCRECRD", noun: "recording", most_bytes: 16 << 20 };

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredRun {
    pub id: u64,
    pub game: String,
    pub rules: u32,
    pub kind: String,
    /// The slowest game speed that it was played at, in percent.
    pub speed: u8,
    pub seed: u32,
    /// Those that are not at their defaults.
    pub options: Vec<(String, String)>,
    pub course: Option<StoredCourse>,
    /// The rest of the setup. A name that is unknown here makes the recording newer.
    pub setup_extras: Fields,
    /// Each distinct input: its seat, its control, and whether that goes down.
    pub controls: Vec<(u8, String, bool)>,
    /// The ticks since the input before, and a place in `controls`.
    pub inputs: Vec<(u32, u16)>,
    /// Every tick, also those in which the play clock stood still.
    pub total_ticks: u32,
    /// The words of the table that the setup and the play give.
    pub table: Vec<String>,
    pub outcome: String,
    pub score: u64,
    pub play_ticks: u32,
    pub figures: Fields,
    /// What does not affect play. A name that is unknown here is passed over.
    pub notes: Fields,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredCourse {
    pub id: String,
    pub name: String,
    #[serde(deserialize_with = "within_the_level_limit")]
    pub levels: Vec<StoredLevel>,
    pub in_turn: bool,
    /// The first and the last level played, counted from 0.
    pub span: (u32, u32),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredLevel {
    pub name: String,
    pub author: String,
    /// Those that are not at their defaults.
    pub settings: Fields,
    /// Columns and rows.
    pub size: (u8, u8),
    /// Those that are not blank, by their keys in a level file.
    pub grids: Vec<(String, StoredGrid)>,
}

/// Each cell's character, with how many in a row have it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredGrid(Vec<(u8, u8)>);

impl StoredGrid {
    pub fn of(cells: &[u8]) -> Self {
        let runs = cells.chunk_by(|one, other| one == other);
        let short_runs = runs.flat_map(|run| run.chunks(u8::MAX.into()));
        Self(short_runs.map(|run| (run[0], run.len() as u8)).collect())
    }

    /// `None` unless there are just `count` of them.
    pub fn cells(&self, count: usize) -> Option<Vec<u8>> {
        let cells = self.0.iter().flat_map(|&(cell, run)| std::iter::repeat_n(cell, run.into()));
        Some(cells.take(count + 1).collect::<Vec<_>>()).filter(|cells| cells.len() == count)
    }
}

impl StoredRun {
    pub const MOST_BYTES: usize = KIND.most_bytes;

    pub fn encode(&self) -> Result<Vec<u8>> {
        KIND.seal(self)
    }

    pub fn decode(bytes: &[u8]) -> Result<Self, DecodeError> {
        match KIND.open(bytes)? {
            (Version::FIRST, payload) => v1::recording(KIND.decode(payload)?),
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
            (Version::NEWEST, id) => Some(RunId(id)),
            // Format 1 has its rules number before the id.
            (Version::FIRST, _) => KIND.peek::<(u32, u64)>(&start).map(|(_, (_, id))| RunId(id)),
            _ => None,
        }
    }

    /// Whether this is `earlier`, with at most more play after its end.
    pub(super) fn goes_on_from(&self, earlier: &Self) -> bool {
        let mut inputs = self.timed_inputs();
        self.total_ticks >= earlier.total_ticks
            && earlier.timed_inputs().all(|input| inputs.next() == Some(input))
            && inputs.next().is_none_or(|(tick, _)| tick >= earlier.total_ticks)
    }

    fn timed_inputs(&self) -> impl Iterator<Item = (u32, Option<&(u8, String, bool)>)> {
        self.inputs.iter().scan(0, |tick: &mut u32, &(gap, place)| {
            *tick = tick.saturating_add(gap);
            Some((*tick, self.controls.get(usize::from(place))))
        })
    }

    pub(super) fn is_over(&self) -> bool {
        self.outcome != Outcome::Unfinished.slug()
    }
}
