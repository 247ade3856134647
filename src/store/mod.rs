//! The files that are kept between launches: their formats, and how each is read and written safely.
//!
//! Games, options and figures are only names here, so what a later version adds can be carried.

mod code;
mod data_folder;
mod drafts;
mod envelope;
mod error_text;
mod export;
mod file_or_code;
mod files;
mod folders;
mod level_files;
mod merged_file;
mod progress;
mod recording_file;
mod recording_folder;
mod recording_format;
mod score_book;
mod score_format;
mod settings;
mod settings_file;
#[cfg(test)]
pub mod tests;
mod v1;
mod wire;

pub use code::Shareable;
#[cfg(any(test, fuzzing))]
pub use code::code_of;
pub use data_folder::DataFolder;
pub use drafts::{Draft, DraftFolder, FileVersion};
pub use envelope::DecodeError;
pub use error_text::error_text;
pub use export::{Export, Part};
pub use file_or_code::{code_at, is_code, label_of, read_levels};
pub use files::{Files, ListedFile, Lock, Storage, is_earlier_version, name_of, numbered};
pub use folders::Folders;
pub use level_files::{LevelSource, level_files_in};
pub use merged_file::{Mergeable, MergedFile, Prefer};
pub use progress::{Progress, SetKey};
pub use recording_folder::{RecordingFolder, finished_name, suspended_name};
pub use recording_format::{StoredCourse, StoredGrid, StoredLevel, StoredRun};
pub use score_book::{Entry, Initials, RunId, ScoreBook, Table};
pub use settings::{MOST_SCALE, Settings};
pub use settings_file::{SettingLines, SettingsFile};
pub use wire::{MOST_MESSAGE_BYTES, decode_message, encode_message};
