//! What is kept on disk: scores, settings, recordings, progress and levels.

mod disk;
pub mod draft;
mod envelope;
mod folders;
mod library;
mod progress;
mod recording;
mod recording_format;
mod score_book;
mod score_file;
mod score_format;
mod scribe;
mod settings;
mod settings_file;
mod shelf;
#[cfg(test)]
pub mod tests;

pub use disk::{replace, starts_with, write_numbered};
pub use folders::Folders;
pub use library::{files_in, read_levels};
pub use progress::Progress;
pub use recording::{Origin, Recording};
pub use score_book::{Entry, Initials, RunId, ScoreBook, Table, TableId};
pub use score_file::ScoreFile;
pub use scribe::Scribe;
pub use settings::{MOST_SCALE, Settings, Speed};
pub use settings_file::SettingsFile;
pub use shelf::Shelf;
