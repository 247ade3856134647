//! The bytes of a `.rec` file in format 2. These structs are the format, and never change.
//!
//! All that a later version may add is a name: a game, an option, a control, a setting, a figure.

use serde::{Deserialize, Serialize};

use super::envelope::within_the_level_limit;
use crate::core::{Fields, Outcome};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredRun {
    pub id: u64,
    pub game: String,
    pub rules: u32,
    pub kind: String,
    /// The slowest game speed that it was played at, in percent.
    pub speed: u8,
    pub seed: u32,
    /// The options that are not at their defaults.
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
    /// The settings that are not at their defaults.
    pub settings: Fields,
    /// The numbers of columns and rows.
    pub size: (u8, u8),
    /// The grids that are not blank, by their keys in a level file.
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

    /// The grid's cells, or `None` unless there are just `count` of them.
    pub fn cells(&self, count: usize) -> Option<Vec<u8>> {
        let cells = self.0.iter().flat_map(|&(cell, run)| std::iter::repeat_n(cell, run.into()));
        Some(cells.take(count + 1).collect::<Vec<_>>()).filter(|cells| cells.len() == count)
    }
}

impl StoredRun {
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
