//! Taking all of a player's work elsewhere as one file, and merging such a file with what is here.

use std::fmt;

use anyhow::{Context as _, Error, Result, bail};

use super::Context;
use super::sharing::Handout;
use crate::runs::tables;
use crate::store::{Export, LevelSource, Part, level_files_in};
use crate::ui::words;

/// What an import has added.
#[derive(Default)]
pub struct Imported {
    counts: Vec<(Part, usize)>,
    /// For each file that could not be taken in, why.
    pub left_out: Vec<Error>,
}

impl fmt::Display for Imported {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let describe = |part: Part| {
            let of_part = self.counts.iter().filter(|&&(counted, _)| counted == part);
            let count = of_part.map(|&(_, count)| count as u64).sum();
            (count > 0).then(|| match part {
                Part::Scores => words::counted(count, "score"),
                Part::Progress => "progress and prizes".into(),
                Part::Settings => "settings".into(),
                Part::Recording => words::counted(count, "recording"),
                Part::Levels => words::counted(count, "level set"),
                Part::Draft => words::counted(count, "draft"),
            })
        };
        let added = Vec::from_iter(Part::ALL.into_iter().filter_map(describe)).join(", ");
        match (added.as_str(), self.left_out.is_empty()) {
            ("", true) => formatter.write_str("All of it was here already."),
            ("", false) => formatter.write_str("Nothing was added."),
            _ => write!(formatter, "Added {added}. All that was here is kept."),
        }
    }
}

impl Context {
    /// It holds what could not be saved too, so that a full disk does not keep a player's work.
    pub fn export(&self) -> Result<Vec<u8>> {
        let (files, folders, mut export) =
            (&self.host.files, &self.host.folders, Export::default());
        self.runs.export(&mut export, &self.writes)?;
        export.add_file(Part::Scores, files, &folders.scores())?;
        export.add(Part::Scores, "scores.bin", self.scores.encode()?);
        export.add_file(Part::Progress, files, &folders.progress())?;
        export.add(Part::Progress, "progress.bin", self.progress.encode()?);
        export.add(Part::Settings, "settings.toml", self.settings.to_text().into_bytes());
        for path in level_files_in(files, &folders.levels()) {
            export.add_file(Part::Levels, files, &path)?;
        }
        self.drafts.export().for_each(|(name, bytes)| export.add(Part::Draft, &name, bytes));
        export.encode()
    }

    pub(super) fn hand_out_export(&mut self) {
        if let Some(bytes) = self.or_refuse(self.export().context("Not exported")) {
            let folder = self.host.folders.exports();
            self.hand_out(Handout { what: "Export", folder, extension: "export", bytes });
        }
    }

    /// Only ever adds, so the same file can be imported again.
    pub fn import(&mut self, export: &Export) -> Imported {
        let mut imported = Imported::default();
        self.writes.flush();
        for (part, name, bytes) in export.files() {
            match self.import_file(part, &name, bytes) {
                Ok(count) => imported.counts.extend(part.map(|part| (part, count))),
                Err(error) => imported.left_out.push(error.context(format!("{name} was left out"))),
            }
        }
        self.flush_saves();
        self.load_progress_and_runs();
        imported
    }

    /// Counts what was new.
    fn import_file(&mut self, part: Option<Part>, name: &str, bytes: &[u8]) -> Result<usize> {
        let (files, levels) = (&self.host.files, self.host.folders.levels());
        let is_new = match part {
            Some(Part::Scores) => {
                return self.scores.import(bytes, &tables::ranking_in(self.games));
            }
            Some(Part::Progress) => self.progress.import(bytes)?,
            Some(Part::Settings) => self.settings.import(bytes),
            Some(Part::Recording) => self.runs.import(name, bytes)?,
            Some(Part::Levels) => LevelSource::new(name, bytes.into()).keep_in(files, &levels)?.1,
            Some(Part::Draft) => self.drafts.import(bytes, &levels)?,
            None => bail!("it is from a newer version of the game"),
        };
        Ok(is_new.into())
    }
}
