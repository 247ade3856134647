//! Reading a recording or a level set from a file, or from a code in the place of the file's name.

use std::path::Path;

use anyhow::{Context, Result, bail};

use super::code::{MOST_TEXT, text};
use super::{DecodeError, Export, Files, LevelSource, Shareable, StoredRun, name_of};
use crate::levels::{self, LevelFile, LevelFormat};

const LABEL_LENGTH: usize = 12;

impl Shareable {
    /// Reads a file of either kind, or a code in the place of its name.
    pub fn at(files: &Files, path: &Path, formats: &[&'static LevelFormat]) -> Result<Self> {
        Ok(match code_at(files, path, formats)? {
            Some(shared) => shared,
            None if StoredRun::is_at(files, path) => {
                Self::Run(StoredRun::read(files, path)?.into())
            }
            None => Self::Levels(LevelSource::at(files, path, formats)?),
        })
    }

    /// A recording, a file that holds a code, or else a level file.
    pub fn in_file(
        name: &str,
        bytes: Vec<u8>,
        formats: &[&'static LevelFormat],
    ) -> Result<Self, DecodeError> {
        match code_in_file(&bytes, formats) {
            Some(shared) => shared,
            None if StoredRun::is_in(&bytes) => Ok(Self::Run(StoredRun::decode(&bytes)?.into())),
            None => Ok(Self::Levels(LevelSource::new(name, bytes))),
        }
    }
}

impl LevelSource {
    /// Reads a file, or a code in the place of its name.
    pub fn at(files: &Files, path: &Path, formats: &[&'static LevelFormat]) -> Result<Self> {
        match code_at(files, path, formats)? {
            Some(Shareable::Levels(source)) => Ok(source),
            None if !StoredRun::is_at(files, path) => {
                Ok(Self { name: name_of(path), bytes: files.read(path, levels::MOST_BYTES)? })
            }
            _ => bail!("{} is a recording, not a level file", label_of(path)),
        }
    }
}

pub fn read_levels(
    files: &Files,
    path: &Path,
    formats: &[&'static LevelFormat],
) -> Result<LevelFile> {
    LevelSource::at(files, path, formats)?.read(formats).with_context(|| label_of(path))
}

/// Whether a word is a code or a link, where a file's name might have stood.
pub fn is_code(files: &Files, word: &Path) -> bool {
    let text = word.to_string_lossy();
    (text::beginning_of_code(&text, 0).is_some() || text.contains("://")) && !files.exists(word)
}

/// The code anywhere in a text file. A level file that quotes one in a comment stays a level file.
fn code_in_file(
    bytes: &[u8],
    formats: &[&'static LevelFormat],
) -> Option<Result<Shareable, DecodeError>> {
    if StoredRun::is_in(bytes) || Export::is_in(bytes) {
        return None;
    }
    let text = levels::decode(bytes);
    if !text::holds_code(&text) || levels::read(bytes, "", formats).is_ok() {
        return None;
    }
    Shareable::in_text(&text)
}

/// The code that a word is, or that the file which it names holds.
pub fn code_at(
    files: &Files,
    word: &Path,
    formats: &[&'static LevelFormat],
) -> Result<Option<Shareable>> {
    let found = if is_code(files, word) {
        let found = Shareable::in_text(&word.to_string_lossy());
        Some(found.context("it has no code after a #").with_context(|| label_of(word))?)
    } else {
        // Why a file cannot be read is for whoever reads it next to say.
        files.read(word, MOST_TEXT).ok().and_then(|bytes| code_in_file(&bytes, formats))
    };
    found.transpose().with_context(|| label_of(word))
}

/// What to call a file or a code in a message.
pub fn label_of(word: &Path) -> String {
    let text = word.to_string_lossy();
    match text::beginning_of_code(&text, LABEL_LENGTH) {
        Some(beginning) => format!("the code {beginning}…"),
        None => text.into_owned(),
    }
}
