//! A grid as a level file draws it.

use std::ops::Range;

use super::{GridFormat, ParseError};
use crate::core::{Cell, Grid};

/// The rows of a string in a file.
pub struct GridText {
    rows: String,
    /// Where the string's opening quote is in the file.
    pub start: usize,
    /// Where the first row is. With escapes in it the text is not in the file as it stands.
    first_row: Option<usize>,
}

impl GridText {
    /// `text` is the value of the string that is written at `span` of `source`.
    pub fn new(text: &str, span: Range<usize>, source: &str) -> Self {
        let quoted = &source[span.clone()];
        let is_block = quoted.starts_with("\"\"\"") || quoted.starts_with("'''");
        let quotes = if is_block { 3 } else { 1 };
        let inside = &quoted[quotes..];
        // TOML drops the line end after the opening quotes, but not if spaces come before it.
        let (rows, opening) = match inside.split_once('\n') {
            Some(("", _)) => (text, 1),
            Some((spaces, _)) if spaces.trim().is_empty() => {
                (&text[spaces.len() + 1..], spaces.len() + 1)
            }
            _ => (text, 0),
        };
        let first_row =
            inside[opening..].starts_with(rows).then_some(span.start + quotes + opening);
        Self { rows: rows.into(), start: span.start, first_row }
    }

    /// Each character with its cell and its offset in the file.
    fn marks(&self) -> impl Iterator<Item = (Cell, char, usize)> {
        let mut next_line = 0;
        (0..).zip(self.rows.split_inclusive('\n')).flat_map(move |(y, line)| {
            let row_start = next_line + line.len() - line.trim_start().len();
            next_line += line.len();
            (0..).zip(line.trim().char_indices()).map(move |(x, (at, symbol))| {
                let offset = self.first_row.map_or(self.start, |first| first + row_start + at);
                (Cell::new(x, y), symbol.to_ascii_uppercase(), offset)
            })
        })
    }

    pub fn offset_of(&self, wanted: Cell) -> usize {
        self.marks().find(|&(cell, ..)| cell == wanted).map_or(self.start, |(.., offset)| offset)
    }

    pub fn read(
        &self,
        (columns, rows): (i32, i32),
        format: &GridFormat,
    ) -> Result<Grid, ParseError> {
        let mut grid = Grid::blank(columns, rows);
        let is_known = |symbol: &u8| *symbol == Grid::BLANK || format.symbols.contains(symbol);
        for (cell, symbol, offset) in self.marks() {
            let cause = match u8::try_from(symbol).ok().filter(is_known) {
                _ if cell.y >= rows => format!("too many rows; the most is {rows}"),
                _ if cell.x >= columns => {
                    format!("this row is too long; the most is {columns} cells")
                }
                None => format!("unknown cell {symbol:?}; use {}", format.legend),
                Some(symbol) => {
                    grid[cell] = symbol;
                    continue;
                }
            };
            return Err(ParseError::at(offset, cause));
        }
        Ok(grid)
    }
}

/// The rows down to the last that has anything in it.
pub fn draw(grid: &Grid) -> String {
    let (symbols, columns) = (grid.symbols(), grid.size().0 as usize);
    let rows = symbols.iter().rposition(|&cell| cell != Grid::BLANK).unwrap_or(0) / columns + 1;
    let line = |row| String::from_utf8_lossy(row).into_owned() + "\n";
    symbols.chunks(columns).take(rows).map(line).collect()
}
