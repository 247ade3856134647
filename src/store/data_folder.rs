//! All of a player's files, each behind the type that knows how it is kept.

use std::sync::mpsc::Sender;

use super::{
    DraftFolder, Files, Folders, MergedFile, Progress, RecordingFolder, ScoreBook, SettingsFile,
};
use crate::catalogue::Catalogue;
use crate::text::Text;

pub struct DataFolder {
    pub files: Files,
    pub scores: MergedFile<ScoreBook>,
    pub progress: MergedFile<Progress>,
    pub settings: SettingsFile,
    pub recordings: RecordingFolder,
    pub drafts: DraftFolder,
}

impl DataFolder {
    /// Making the folder's keepers touches no file. Repairs are reported to `warnings`.
    pub fn new(
        files: &Files,
        folders: &Folders,
        games: Catalogue,
        warnings: &Sender<Text>,
    ) -> Self {
        let scores = (folders.scores(), folders.unsaved_scores());
        let progress = (folders.progress(), folders.unsaved_progress());
        Self {
            files: files.clone(),
            scores: MergedFile::new(files, games, scores, warnings),
            progress: MergedFile::new(files, games, progress, warnings),
            settings: SettingsFile::new(files, folders, games),
            recordings: RecordingFolder::new(files, folders),
            drafts: DraftFolder::new(files, folders),
        }
    }
}
