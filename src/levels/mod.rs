//! Level files: the one reader, which play and the editor share, and the editor's writer.
//!
//! What a file may hold is not known here. Each kind of level declares that as a [`LevelFormat`].

mod document;
mod editable;
mod error;
mod foreign;
mod format;
mod identity;
mod picture;
mod reader;
#[cfg(test)]
mod tests;
mod text;

use std::sync::Arc;

use crate::core::LevelSet;
use crate::gfx::can_show;

pub use document::Document;
pub use editable::{EditableLevel, EditableSet};
pub use error::{LevelError, ParseError};
pub use format::{
    GridFormat, Import, ImportedLevels, LevelFormat, Place, Problem, Setting, SettingKind,
};
pub use identity::slug;
pub use text::{decode, name_or};

pub const MOST_BYTES: usize = 4 << 20;
pub const MOST_LEVELS: usize = 1000;

/// What a level file holds for play.
#[derive(Clone, Debug, PartialEq)]
pub struct LevelFile {
    pub format: &'static LevelFormat,
    /// The set, or `None` for a sound file of another program whose every level was skipped.
    pub set: Option<Arc<LevelSet>>,
    /// What was skipped or approximated in reading it: one line for each kind, with a count.
    pub warnings: Vec<String>,
    /// How many of the file's levels were left out.
    pub skipped: usize,
}

/// Reads a file of ours, or one that a format imports.
///
/// A set with no name takes `file_stem`. A set whose name the fonts cannot show is shown as
/// `file_stem` too, though its id still comes from its own name.
pub fn read(
    bytes: &[u8],
    file_stem: &str,
    formats: &[&'static LevelFormat],
) -> Result<LevelFile, LevelError> {
    if bytes.len() > MOST_BYTES {
        return Err(ParseError::at(0, "the file is larger than the limit of 4 MiB").locate(""));
    }
    let source = text::plain(&decode(bytes));
    let file_name = name_or(file_stem, String::new);
    read_text(&source, file_name, formats).map_err(|fault| fault.locate(&source))
}

/// Whether a file is meant as a level set, in our format or an imported one, whatever its faults.
pub fn is_meant_as_a_set(bytes: &[u8], formats: &[&'static LevelFormat]) -> bool {
    let source = text::plain(&decode(bytes));
    let mut imports = formats.iter().filter_map(|format| format.import.as_ref());
    foreign::looks_like_ours(&source, formats) || imports.any(|import| (import.recognises)(&source))
}

fn read_text(
    source: &str,
    file_name: String,
    formats: &[&'static LevelFormat],
) -> Result<LevelFile, ParseError> {
    let unnamed = name_or(&file_name, || "Untitled".into());
    let importer = formats.iter().find_map(|&format| {
        Some((format, format.import.as_ref().filter(|import| (import.recognises)(source))?))
    });
    let (format, name, ImportedLevels { levels, warnings, skipped, fingerprint }) = match importer {
        Some((format, import)) => (format, unnamed, (import.read)(source)?),
        None => {
            let parsed = reader::parse(source, formats)
                .map_err(|fault| foreign::refusal(source, formats).unwrap_or(fault))?;
            let (format, name) = (parsed.format, name_or(&parsed.name, || unnamed));
            let levels = parsed.playable()?;
            (format, name, ImportedLevels { levels, ..ImportedLevels::default() })
        }
    };
    if levels.is_empty() {
        return Ok(LevelFile { format, set: None, warnings, skipped });
    }
    let mut set = format.set_of(name, levels);
    if let Some(fingerprint) = fingerprint {
        Arc::make_mut(&mut set).id = identity::id_of(&set.name, &fingerprint);
    }
    if !can_show(&set.name) && !file_name.is_empty() && can_show(&file_name) {
        Arc::make_mut(&mut set).name = file_name;
    }
    Ok(LevelFile { format, set: Some(set), warnings, skipped })
}
