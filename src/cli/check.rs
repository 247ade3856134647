//! `carnival check`.

use std::fmt;
use std::io::{self, Write};

use anyhow::Result;
use serde::Serialize;

use super::arguments::FileList;
use super::output;
use crate::catalogue::Catalogue;
use crate::levels::LevelFile;
use crate::store::{Files, label_of, read_levels};

#[derive(Serialize)]
struct CheckJson {
    file: String,
    #[serde(skip)]
    label: String,
    game: &'static str,
    levels: usize,
    skipped: usize,
    warnings: Vec<String>,
}

impl fmt::Display for CheckJson {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { label, game, levels, skipped, .. } = self;
        write!(formatter, "{label}: {game}, {levels} playable, {skipped} skipped")
    }
}

pub fn report(list: &FileList, files: &Files, games: Catalogue) -> Result<()> {
    output::for_each_file(list, |path, json| {
        let LevelFile { format, set, mut warnings, skipped } =
            read_levels(files, path, &games.level_formats())?;
        let tools = games.owner_of(format).1.kind.tools;
        for (number, level) in (1..).zip(set.iter().flat_map(|set| &set.levels)) {
            warnings.extend(tools.warning(level).map(|it| format!("level {number}: {it}")));
        }
        let (game, levels) = (format.game, set.map_or(0, |set| set.levels.len()));
        let report = CheckJson {
            file: path.to_string_lossy().into(),
            label: label_of(path),
            game,
            levels,
            skipped,
            warnings,
        };
        output::print(&report, json)?;
        if !json {
            for warning in &report.warnings {
                writeln!(io::stdout(), "  {}", output::as_text(warning))?;
            }
        }
        Ok(())
    })
}
