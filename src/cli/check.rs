//! `carnival check`.

use std::fmt;

use anyhow::Result;
use serde::Serialize;

use super::arguments::Files;
use super::output;
use crate::games::levels::AnySet;
use crate::store;

#[derive(Serialize)]
struct Report {
    file: String,
    game: &'static str,
    levels: usize,
    skipped: usize,
    warnings: Vec<String>,
}

impl fmt::Display for Report {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { file, game, levels, skipped, warnings } = self;
        write!(formatter, "{file}: {game}, {levels} playable, {skipped} skipped")?;
        warnings.iter().try_for_each(|warning| write!(formatter, "\n  {warning}"))
    }
}

pub fn report(files: &Files) -> Result<()> {
    output::for_each_file(files, |path, json| {
        let (game, levels, skipped, warnings) = match store::read_levels(path)? {
            AnySet::Bricks(set) => ("bricks", set.levels.len(), set.skipped, set.warnings),
            AnySet::Snake(set) => ("snake", set.levels.len(), set.skipped, set.warnings),
            AnySet::Unplayable { warnings, skipped } => ("bricks", 0, skipped, warnings),
        };
        Ok(output::print(
            &Report { file: path.to_string_lossy().into(), game, levels, skipped, warnings },
            json,
        )?)
    })
}
