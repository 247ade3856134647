//! A run as it is kept: its setup, its seed and its changes of input. No game state is stored.

use std::path::Path;

use anyhow::{Context, Result};

use super::{RunId, Speed, TableId, disk, recording_format};
use crate::games::{GameId, Input, Seed, Setup, Summary, Ticks};

/// Who played, and for which tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Player,
    Daily,
    Autopilot,
}

impl Origin {
    pub const DAILY_TABLE: &str = "daily";
}

#[derive(Clone, Debug, PartialEq)]
pub struct Recording {
    pub id: RunId,
    pub origin: Origin,
    pub slowest: Speed,
    pub setup: Setup,
    pub seed: Seed,
    /// In order, each with the number of ticks that came before it.
    pub inputs: Vec<(Ticks, Input)>,
    /// Every tick, also those in which the play clock stood still.
    pub length: Ticks,
    pub result: Summary,
    /// As the rules name it.
    pub variant: String,
}

impl Recording {
    pub const LONGEST: Ticks = Ticks::seconds(24 * 60 * 60);

    pub fn read(path: &Path) -> Result<Self> {
        let bytes = disk::read_up_to(path, recording_format::KIND.most_bytes)
            .with_context(|| format!("cannot read {}", path.display()))?;
        recording_format::decode(&bytes).with_context(|| path.display().to_string())
    }

    /// Whether a file begins as a recording does, whatever state the rest is in.
    pub fn is_at(path: &Path) -> bool {
        disk::starts_with(path, &recording_format::KIND.magic)
    }

    pub fn write(&self, path: &Path) -> Result<()> {
        let bytes = recording_format::encode(self)
            .with_context(|| format!("cannot write {}", path.display()))?;
        disk::replace(path, &bytes)
    }

    pub fn game(&self) -> GameId {
        self.setup.game()
    }

    pub fn table(&self) -> TableId {
        self.table_for(self.variant.clone(), self.slowest)
    }

    /// The table that this run would belong in with another variant or speed.
    pub fn table_for(&self, variant: String, speed: Speed) -> TableId {
        let mut variant =
            if self.origin == Origin::Daily { Origin::DAILY_TABLE.into() } else { variant };
        if speed != Speed::Full {
            variant += &format!("+{}%", speed.percent());
        }
        TableId { game: self.game(), variant }
    }
}
