//! A run as it is kept: its setup, its seed and its changes of input. No game state is stored.

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, bail};

use super::RunKind;
use crate::catalogue::{Catalogue, Game};
use crate::core::{Edition, Input, RunResult, Seed, Setup, Speed, TableId, Ticks, Variant};
use crate::store::{Files, Initials, RunId, Shared, StoredRun, code_at, label_of};

#[derive(Clone, Debug, PartialEq)]
pub struct Recording {
    pub id: RunId,
    pub game: &'static Game,
    pub kind: RunKind,
    pub slowest: Speed,
    /// As it was before the first input.
    pub setup: Setup,
    pub seed: Seed,
    /// Never so in a run from before its game picked seeds, which thus keeps its table.
    pub has_fair_seed: bool,
    /// In order, each with the number of ticks that came before it.
    pub inputs: Vec<(Ticks, Input)>,
    /// Every tick, also those in which the play clock stood still.
    pub total_ticks: Ticks,
    pub result: RunResult,
    /// As [`super::Run::table_words`] gave them at the end.
    pub table_words: Vec<String>,
    /// Those of its score, so that whoever races it knows whose ghost it is.
    pub initials: Option<Initials>,
    /// What a race is against, for as long as the race can go on.
    pub ghost: Option<Arc<Recording>>,
}

impl Recording {
    pub const LONGEST: Ticks = Ticks::seconds(24 * 60 * 60);

    /// Reads a file, or a code in the place of its name.
    pub fn read(files: &Files, path: &Path, games: Catalogue) -> Result<Self> {
        let stored = match code_at(files, path)? {
            Some(Shared::Run(run)) => *run,
            Some(Shared::Levels(_)) => bail!("{} is a level set, not a recording", label_of(path)),
            None => StoredRun::read(files, path)?,
        };
        Self::from_stored(stored, games).with_context(|| label_of(path))
    }

    pub fn write(&self, files: &Files, path: &Path) -> Result<()> {
        let bytes = self.to_stored().and_then(|stored| stored.encode());
        files.write(path, &bytes.with_context(|| format!("cannot write {}", path.display()))?)
    }

    pub fn table(&self) -> TableId {
        self.table_for(self.table_words.clone(), self.slowest)
    }

    /// The table that this run would belong in with other words or another speed.
    pub(super) fn table_for(&self, words: Vec<String>, speed: Speed) -> TableId {
        let words = if self.kind == RunKind::Daily { vec![Variant::DAILY.into()] } else { words };
        let table = self.game.table(Variant { words, speed }, self.setup.rules_version);
        let is_left_to_luck = self.game.results.is_fair.is_some() && !self.has_fair_seed;
        if is_left_to_luck { TableId { edition: Edition::FIRST, ..table } } else { table }
    }
}
