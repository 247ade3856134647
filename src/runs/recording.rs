//! A run as it is kept: its setup, its seed and its changes of input. No game state is stored.

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, bail};

use super::RunKind;
use crate::catalogue::{Catalogue, Game};
use crate::core::{Edition, Input, RunResult, Seed, Setup, Speed, TableId, Ticks, Variant};
use crate::store::{Files, Initials, RunId, Shareable, StoredRun, code_at, label_of};

#[derive(Clone, Debug, PartialEq)]
pub struct Recording {
    pub id: RunId,
    pub game: &'static Game,
    pub kind: RunKind,
    pub slowest: Speed,
    /// The setup as it was before the first input.
    pub setup: Setup,
    pub seed: Seed,
    /// False in a run from before its game picked fair seeds, so that the run keeps its table.
    pub has_fair_seed: bool,
    /// The inputs in order, each with the number of ticks that came before it.
    pub inputs: Vec<(Ticks, Input)>,
    /// Every tick, also those in which the play clock stood still.
    pub total_ticks: Ticks,
    pub result: RunResult,
    /// The words of the run's table, as [`super::Run::table_words`] gave them at the end.
    pub table_words: Vec<String>,
    /// The initials on its score, so that whoever races it knows whose ghost it is.
    pub initials: Option<Initials>,
    /// What a race is against, for as long as the race can go on.
    pub ghost: Option<Arc<Recording>>,
}

impl Recording {
    pub const LONGEST: Ticks = Ticks::seconds(24 * 60 * 60);

    /// Reads a file, or a code in the place of its name.
    pub fn read(files: &Files, path: &Path, games: Catalogue) -> Result<Self> {
        let stored = match code_at(files, path, &games.level_formats())? {
            Some(Shareable::Run(run)) => *run,
            Some(Shareable::Levels(_)) => {
                bail!("{} is a level set, not a recording", label_of(path))
            }
            None => StoredRun::read(files, path)?,
        };
        Self::from_stored(stored, games).with_context(|| label_of(path))
    }

    pub fn write(&self, files: &Files, path: &Path) -> Result<()> {
        let bytes = self.to_stored().and_then(|stored| stored.encode());
        files.write(path, &bytes.with_context(|| format!("cannot write {}", path.display()))?)
    }

    /// Whether this is the same run as `earlier`, with at most more play after its end.
    pub fn goes_on_from(&self, earlier: &Self) -> bool {
        let next_input = self.inputs.get(earlier.inputs.len());
        self.id == earlier.id
            && self.total_ticks >= earlier.total_ticks
            && self.inputs.starts_with(&earlier.inputs)
            && next_input.is_none_or(|&(tick, _)| tick >= earlier.total_ticks)
    }

    /// A ghost is kept only while its race can go on.
    pub fn without_ghost(&self) -> Self {
        Self { ghost: None, ..self.clone() }
    }

    pub fn table(&self) -> TableId {
        self.table_for(self.table_words.clone(), self.slowest)
    }

    /// The table that this run would belong in with other words or another speed.
    pub(super) fn table_for(&self, words: Vec<String>, speed: Speed) -> TableId {
        let words = if self.kind == RunKind::Daily { vec![Variant::DAILY.into()] } else { words };
        let table = self.game.table(Variant { words, speed }, self.setup.rules_version);
        let is_left_to_luck = self.game.results.pick_seed.is_some() && !self.has_fair_seed;
        if is_left_to_luck { TableId { edition: Edition::FIRST, ..table } } else { table }
    }
}
