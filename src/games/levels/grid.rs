//! The pictures in a level file, turned into bricks and mazes.

use std::collections::BTreeMap;

use toml::Spanned;

use super::error::Fault;
use crate::games::bricks::{self, Brick, Grid, Loot, PowerUp};
use crate::games::snake::{self, Cell, Maze, Tile};

/// A character of a picture other than `.`, in upper case.
#[derive(Clone, Copy)]
struct Mark {
    column: usize,
    row: usize,
    symbol: char,
    /// In the file.
    offset: usize,
}

impl Mark {
    fn cell(self) -> Cell {
        Cell::new(self.column as i32, self.row as i32)
    }

    fn unknown(self, known: &str) -> Fault {
        Fault::at(self.offset, format!("unknown cell {:?}; use {known}", self.symbol))
    }
}

/// A picture, and the file that it stands in.
pub struct Picture<'a> {
    pub text: &'a Spanned<String>,
    pub source: &'a str,
}

impl Picture<'_> {
    /// The text from its first row on, and where that starts in the file.
    ///
    /// With escapes in it the text is not in the file as it stands, and has no such place.
    fn rows(&self) -> (&str, Option<usize>) {
        let (text, span) = (self.text.get_ref().as_str(), self.text.span());
        let quoted = &self.source[span.clone()];
        let is_block = quoted.starts_with("\"\"\"") || quoted.starts_with("'''");
        let (inside, quotes) = if is_block { (&quoted[3..], 3) } else { (&quoted[1..], 1) };
        // TOML drops the line end after the opening quotes, but not if spaces come before it.
        let (rows, opening) = match inside.split_once('\n') {
            Some(("", _)) => (text, 1),
            Some((spaces, _)) if spaces.trim().is_empty() => {
                (&text[spaces.len() + 1..], spaces.len() + 1)
            }
            _ => (text, 0),
        };
        (rows, inside[opening..].starts_with(rows).then_some(span.start + quotes + opening))
    }

    fn marks(&self, columns: usize, rows: usize) -> Result<Vec<Mark>, Fault> {
        let (text, start) = self.rows();
        let in_file = |offset| start.map_or(self.text.span().start, |start| start + offset);

        let mut marks = Vec::new();
        let mut line_start = 0;
        for (row, line) in text.split_inclusive('\n').enumerate() {
            let indent = line.len() - line.trim_start().len();
            for (column, (at, symbol)) in line.trim().char_indices().enumerate() {
                let offset = in_file(line_start + indent + at);
                if row >= rows {
                    return Err(Fault::at(offset, format!("too many rows; the most is {rows}")));
                }
                if column >= columns {
                    let cause = format!("this row is too long; the most is {columns} cells");
                    return Err(Fault::at(offset, cause));
                }
                if symbol != '.' {
                    marks.push(Mark { column, row, symbol: symbol.to_ascii_uppercase(), offset });
                }
            }
            line_start += line.len();
        }
        Ok(marks)
    }

    pub fn fault(&self, cause: &str) -> Fault {
        Fault::at(self.text.span().start, cause)
    }

    pub fn bricks(&self) -> Result<Grid<Option<Brick>>, Fault> {
        let mut grid = Grid::default();
        for mark in self.marks(bricks::COLUMNS, bricks::ROWS)? {
            let brick = u8::try_from(mark.symbol).ok().and_then(Brick::from_symbol);
            grid[mark.row][mark.column] =
                Some(brick.ok_or_else(|| mark.unknown(". G Y R W M ? or 1 to 8"))?);
        }
        Ok(grid)
    }

    pub fn loot(&self, bricks: &Grid<Option<Brick>>) -> Result<Grid<Loot>, Fault> {
        let mut grid: Grid<Loot> = Grid::default();
        for mark in self.marks(bricks::COLUMNS, bricks::ROWS)? {
            let power_up = PowerUp::from_letter(mark.symbol)
                .ok_or_else(|| mark.unknown(". E S M F T G B or R"))?;
            if !bricks[mark.row][mark.column].is_some_and(Brick::is_breakable) {
                return Err(Fault::at(mark.offset, "no breakable brick holds this drop"));
            }
            grid[mark.row][mark.column] = Loot::Fixed(power_up);
        }
        Ok(grid)
    }

    pub fn maze(&self) -> Result<Maze, Fault> {
        let mut maze = Maze::open(snake::COLUMNS, snake::ROWS);
        let mut starts = Vec::new();
        let mut portals: BTreeMap<char, Vec<Mark>> = BTreeMap::new();
        for mark in self.marks(snake::COLUMNS as usize, snake::ROWS as usize)? {
            match mark.symbol {
                '#' => maze.put(mark.cell(), Tile::Wall),
                '@' => starts.push(mark),
                'A'..='Z' => portals.entry(mark.symbol).or_default().push(mark),
                _ => return Err(mark.unknown(". # @ or a letter")),
            }
        }
        for (letter, ends) in portals {
            let [one, other] = ends[..] else {
                let (mark, problem) = match ends.get(2) {
                    Some(third) => (third, "has more than two ends"),
                    None => (&ends[0], "has no twin"),
                };
                return Err(Fault::at(mark.offset, format!("portal {letter} {problem}")));
            };
            maze.put(one.cell(), Tile::Portal { letter, twin: other.cell() });
            maze.put(other.cell(), Tile::Portal { letter, twin: one.cell() });
        }
        match starts[..] {
            [] => Err(self.fault("no start; mark it with @")),
            [start] => Ok(Maze { start: start.cell(), ..maze }),
            [start, second] => {
                Ok(Maze { start: start.cell(), second_start: Some(second.cell()), ..maze })
            }
            [_, _, third, ..] => Err(Fault::at(third.offset, "more than two starts")),
        }
    }
}
