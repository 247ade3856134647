//! The shape that all asset files share: a heading line, then the lines indented under it.

use std::fmt::Display;
use std::fs;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use anyhow::{Context, Error, Result, anyhow};

pub struct Line {
    /// Where the line is, as `file:line`.
    place: String,
    text: String,
}

impl Line {
    pub fn words(&self) -> Vec<&str> {
        self.text.split_whitespace().collect()
    }

    pub fn error(&self, cause: impl Display) -> Error {
        anyhow!("{}: {cause}", self.place)
    }

    pub fn number<T: FromStr>(&self, word: &str) -> Result<T> {
        word.parse().map_err(|_| self.error(format!("{word:?} is not a number in range")))
    }
}

pub struct Block {
    pub head: Line,
    pub body: Vec<Line>,
}

/// Rows of characters, all of one length.
pub type Picture = Vec<Vec<char>>;

impl Block {
    /// The pictures that stand side by side in the body. `known` says which characters may appear.
    pub fn pictures(&self, known: impl Fn(char) -> bool) -> Result<Vec<Picture>> {
        let widths = |line: &Line| line.words().iter().map(|word| word.len()).collect::<Vec<_>>();
        let first = widths(self.body.first().ok_or_else(|| self.head.error("no rows follow"))?);
        let mut pictures = vec![Picture::new(); first.len()];
        for line in &self.body {
            if let Some(bad) = line.words().concat().chars().find(|&c| c != '.' && !known(c)) {
                return Err(line.error(format!("{bad:?} is not a colour")));
            }
            if widths(line) != first {
                return Err(line.error("this row is not as wide as the first"));
            }
            for (picture, word) in pictures.iter_mut().zip(line.words()) {
                picture.push(word.chars().collect());
            }
        }
        Ok(pictures)
    }
}

/// Reads a file's blocks. Blank lines, and lines with `#` in the first column, are passed over.
pub fn read(path: impl AsRef<Path>) -> Result<Vec<Block>> {
    let path = path.as_ref();
    let text = fs::read_to_string(path).with_context(|| format!("reading {}", path.display()))?;
    let mut blocks: Vec<Block> = Vec::new();
    for (index, text) in text.lines().enumerate() {
        let line = Line { place: format!("{}:{}", path.display(), index + 1), text: text.into() };
        if text.trim().is_empty() || text.starts_with('#') {
            continue;
        }
        match blocks.last_mut() {
            Some(block) if text.starts_with(char::is_whitespace) => block.body.push(line),
            _ => blocks.push(Block { head: line, body: Vec::new() }),
        }
    }
    Ok(blocks)
}

/// The text files in a folder, in order of name.
pub fn files_in(folder: &str) -> Result<Vec<PathBuf>> {
    files_ending("txt", folder)
}

pub fn files_ending(wanted: &str, folder: &str) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder).with_context(|| format!("listing {folder}"))?;
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == wanted));
    paths.sort();
    Ok(paths)
}

pub fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}
