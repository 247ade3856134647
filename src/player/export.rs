//! All of a player's work as one file, to take elsewhere.

use anyhow::Result;

use super::Player;
use crate::store::{Export, Mergeable, Part, level_files_in, name_of};

impl Player {
    /// An export holds what could not be saved too, so that a full disk does not trap a player's work.
    pub fn export(&mut self) -> Result<Vec<u8>> {
        self.reload();
        self.saves.flush();
        let (files, folders, mut export) =
            (&self.host.files, &self.host.folders, Export::default());
        // These go first, so that an import meets a run's end before its older suspended file.
        for unsaved in self.saves.unsaved() {
            unsaved.change.add_to(&mut export)?;
        }
        for path in self.folder.recordings.all() {
            export.add_file(Part::Recording, files, &path)?;
        }
        for (part, path, known) in [
            (Part::Scores, folders.scores(), self.scores.encode()?),
            (Part::Progress, folders.progress(), self.progress.encode()?),
        ] {
            // The file may be a newer version's, and hold what this one cannot read.
            if !files.holds(&path, &known) {
                export.add_file(part, files, &path)?;
            }
            export.add(part, &name_of(&path), known)?;
        }
        export.add(Part::Settings, "settings.toml", self.settings.to_text().into_bytes())?;
        for path in level_files_in(files, &folders.levels()) {
            export.add_file(Part::Levels, files, &path)?;
        }
        for draft in self.folder.drafts.all() {
            export.add(Part::Draft, &name_of(&draft.path), draft.for_export())?;
        }
        export.encode()
    }
}
