//! Merging an export with what is here. It only ever adds, so the same file can be imported again.
//!
//! Each part is written at once, and counts as added only if that succeeds.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use anyhow::{Context, Result};

use super::Player;
use crate::levels;
use crate::store::{
    Draft, Export, FileVersion, LevelSource, Mergeable, Part, Progress, ScoreBook, error_text,
    name_of,
};
use crate::text::{Text, plural, text};

/// What an import has added, and what it could not.
#[derive(Default)]
pub struct ImportReport {
    /// By part.
    added: [usize; Part::ALL.len()],
    /// For each file that could not be taken in, its name and the cause.
    pub left_out: Vec<Text>,
}

impl ImportReport {
    fn note(&mut self, part: Part, name: &str, added: Result<impl Into<usize>>) {
        match added {
            Ok(count) => self.added[part as usize] += count.into(),
            Err(error) => self.leave_out(name, error_text(&error)),
        }
    }

    fn leave_out(&mut self, name: &str, cause: Text) {
        let file = Text::verbatim(name.to_owned());
        self.left_out.push(text!("{file} was left out: {cause}", file = file, cause = cause));
    }

    pub fn summary(&self) -> Text {
        let describe = |part: Part| {
            let count = self.added[part as usize] as u64;
            (count > 0).then(|| match part {
                Part::Scores => plural!("{count} score", "{count} scores", count = count),
                Part::Progress => text!("progress and prizes"),
                Part::Settings => text!("settings"),
                Part::Recording => {
                    plural!("{count} recording", "{count} recordings", count = count)
                }
                Part::Levels => plural!("{count} level set", "{count} level sets", count = count),
                Part::Draft => plural!("{count} draft", "{count} drafts", count = count),
            })
        };
        let added = Text::joined(Part::ALL.into_iter().filter_map(describe), ", ");
        match (added.is_empty(), self.left_out.is_empty()) {
            (true, true) => text!("All of it was here already."),
            (true, false) => text!("Nothing was added."),
            _ => text!("Added {things}. All that was here is kept.", things = added),
        }
    }
}

/// Each imported level file's name in the export, with its name here.
type LevelNames = HashMap<String, String>;

impl Player {
    pub fn import(&mut self, export: &Export) -> ImportReport {
        self.reload();
        let (mut report, mut level_names) = (ImportReport::default(), LevelNames::new());
        // Levels go first, as drafts and favourites follow a file that has to take another name.
        for (name, bytes) in export.files_of(Some(Part::Levels)) {
            let kept = self.keep_levels(&LevelSource::new(&name, bytes.into()));
            if let Ok((path, _)) = &kept {
                level_names.insert(name.clone(), name_of(path));
            }
            report.note(Part::Levels, &name, kept.map(|(_, is_new)| is_new));
        }
        for (name, bytes) in export.files_of(Some(Part::Scores)) {
            report.note(Part::Scores, &name, self.import_scores(bytes));
        }
        for (name, bytes) in export.files_of(Some(Part::Progress)) {
            report.note(Part::Progress, &name, self.import_progress(bytes, &level_names));
        }
        for (name, bytes) in export.files_of(Some(Part::Settings)) {
            report.note(Part::Settings, &name, self.import_settings(bytes));
        }
        let recordings = export.files_of(Some(Part::Recording));
        for ((name, _), is_new) in recordings.iter().zip(self.folder.recordings.import(&recordings))
        {
            report.note(Part::Recording, name, is_new);
        }
        let mut texts = self.drafts().into_iter().map(|draft| draft.text).collect();
        for (name, bytes) in export.files_of(Some(Part::Draft)) {
            report.note(Part::Draft, &name, self.import_draft(bytes, &level_names, &mut texts));
        }
        for (name, _) in export.files_of(None) {
            report.leave_out(&name, text!("it is from a newer version of the game"));
        }
        report.left_out.dedup();
        self.reload();
        report
    }

    fn import_scores(&self, bytes: &[u8]) -> Result<usize> {
        self.folder.scores.import(&ScoreBook::decode(bytes)?)
    }

    fn import_progress(&self, bytes: &[u8], level_names: &LevelNames) -> Result<usize> {
        self.folder.progress.import(&Progress::decode(bytes)?.with_files_renamed(level_names))
    }

    fn import_settings(&mut self, bytes: &[u8]) -> Result<bool> {
        let mut merged = self.settings.clone();
        if !merged.import(bytes) {
            return Ok(false);
        }
        self.folder.settings.save(&merged.changes_since(&self.settings))?;
        (self.kept_settings, self.settings) = (merged.clone(), merged);
        Ok(true)
    }

    /// Makes it a draft of a file in `levels/`, wherever it was made, and never of another set's file.
    fn import_draft(
        &self,
        bytes: &[u8],
        level_names: &LevelNames,
        known_texts: &mut HashSet<String>,
    ) -> Result<bool> {
        let draft = Draft::parse(Path::new(""), bytes).context(text!("it is not a draft"))?;
        if known_texts.contains(&draft.text) {
            return Ok(false);
        }
        let (files, folder) = (&self.host.files, self.host.folders.levels());
        let is_its_base = |path: &Path| {
            files
                .read(path, levels::MOST_BYTES)
                .is_ok_and(|it| FileVersion::of(Some(&it)) == draft.base)
        };
        let of = files.full_path(&match level_names.get(&draft.level_file_name()) {
            Some(name) => folder.join(name),
            None => files.free_or_matching(&folder.join(draft.level_file_name()), is_its_base),
        });
        let draft = Draft { path: self.folder.drafts.new_path(&of), of, ..draft };
        self.folder.drafts.write(&draft)?;
        Ok(known_texts.insert(draft.text))
    }
}
