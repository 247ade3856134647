//! What is kept on disk: scores, settings and screenshots.

mod disk;
mod envelope;
mod folders;
mod score_book;
mod score_file;
mod score_format;
mod settings;
mod settings_file;
#[cfg(test)]
mod tests;

pub use disk::{read_up_to, write_numbered};
pub use folders::Folders;
pub use score_book::{Entry, Initials, RunId, ScoreBook, Table, TableId};
pub use score_file::ScoreFile;
pub use settings::{MOST_SCALE, Settings, Speed};
pub use settings_file::SettingsFile;
