//! Where a level file is wrong, and why.

use std::fmt;

/// A fault in a level file. Lines and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelError {
    pub line: usize,
    pub column: usize,
    pub cause: String,
}

/// A fault at a byte offset. Its line is found only if it is reported.
#[derive(Debug)]
pub struct ParseError {
    pub offset: usize,
    pub cause: String,
}

impl ParseError {
    pub fn at(offset: usize, cause: impl Into<String>) -> Self {
        Self { offset, cause: cause.into() }
    }

    pub fn too_many_levels(offset: usize) -> Self {
        Self::at(offset, "more levels than the limit of 1,000")
    }

    pub fn locate(self, source: &str) -> LevelError {
        let (mut line, mut column) = (1, 1);
        for (_, character) in source.char_indices().take_while(|&(at, _)| at < self.offset) {
            (line, column) = if character == '\n' { (line + 1, 1) } else { (line, column + 1) };
        }
        LevelError { line, column, cause: super::text::printable(&self.cause, 200) }
    }
}

impl fmt::Display for LevelError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "line {}, column {}: {}", self.line, self.column, self.cause)
    }
}

impl std::error::Error for LevelError {}
