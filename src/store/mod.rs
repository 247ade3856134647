//! What is kept between launches: scores, settings, recordings, progress, levels and drafts.
//!
//! Games, options and figures are only names here, so what a later version adds can be carried.

mod code;
mod drafts;
mod edited_file;
mod envelope;
mod export;
mod files;
mod folders;
mod level_files;
mod progress;
mod progress_file;
mod recording_folder;
mod recording_format;
mod score_book;
mod score_file;
mod score_format;
mod settings;
mod settings_file;
#[cfg(test)]
pub mod tests;
mod v1;
mod write_queue;

#[cfg(any(test, fuzzing))]
pub use code::code_of;
pub use code::{Shared, code_at, is_code, label_of};
pub use drafts::Drafts;
pub use edited_file::{EditedFile, LevelOpener};
pub use envelope::DecodeError;
pub use export::{Export, Part};
pub use files::{Files, Listed, Lock, Storage, name_of};
pub use folders::Folders;
pub use level_files::{LevelSource, level_files_in, read_levels};
pub use progress::Progress;
pub use recording_folder::{RecordingFolder, suspended_name};
pub use recording_format::{StoredCourse, StoredGrid, StoredLevel, StoredRun};
pub use score_book::{Entry, Initials, RunId, ScoreBook, Table};
pub use score_file::ScoreFile;
pub use settings::{MOST_SCALE, Settings};
pub use settings_file::SettingsFile;
pub use write_queue::{Subject, WriteQueue};
