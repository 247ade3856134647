//! `carnival check`.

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
    game: &'static str,
    levels: usize,
    skipped: usize,
    warnings: Vec<String>,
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
        let report =
            CheckJson { file: path.to_string_lossy().into(), game, levels, skipped, warnings };
        let line = format!("{}: {game}, {levels} playable, {skipped} skipped", label_of(path));
        output::print(&report, line, json)?;
        if !json {
            for warning in &report.warnings {
                writeln!(io::stdout(), "  {}", output::as_text(warning))?;
            }
        }
        Ok(())
    })
}
