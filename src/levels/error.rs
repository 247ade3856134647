//! Where a level file is wrong, and why.

use std::fmt;

/// Lines and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelError {
    pub line: usize,
    pub column: usize,
    pub cause: String,
}

/// A fault at a byte offset. Only one that is reported pays for finding its line.
#[derive(Debug)]
pub struct Fault {
    pub offset: usize,
    pub cause: String,
}

impl Fault {
    pub fn at(offset: usize, cause: impl Into<String>) -> Self {
        Self { offset, cause: cause.into() }
    }

    pub fn too_many_levels(offset: usize) -> Self {
        Self::at(offset, "more levels than the limit of 1,000")
    }

    pub fn locate(self, source: &str) -> LevelError {
        let before = source.char_indices().take_while(|&(offset, _)| offset < self.offset);
        let (line, column) =
            before.fold((1, 1), |(line, column), (_, character)| match character {
                '\n' => (line + 1, 1),
                _ => (line, column + 1),
            });
        LevelError { line, column, cause: super::text::printable(&self.cause, 200) }
    }
}

impl fmt::Display for LevelError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "line {}, column {}: {}", self.line, self.column, self.cause)
    }
}

impl std::error::Error for LevelError {}
