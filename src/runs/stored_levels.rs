//! The levels inside a recording, to and from their stored form.

use std::sync::Arc;

use crate::catalogue::GameLevels;
use crate::core::{Course, Grid, Level, LevelSet, Order};
use crate::levels::LevelFormat;
use crate::store::{DecodeError, StoredCourse, StoredGrid, StoredLevel};

const LONGEST_TEXT: usize = 400;

pub fn to_stored((course, levels): (&Course, &GameLevels)) -> StoredCourse {
    let level = |level: &Level| {
        let (columns, rows) = level.grids[0].size();
        let grids = levels.kind.format.grids.iter().zip(&level.grids);
        let drawn = grids.filter(|(_, grid)| !grid.is_blank());
        StoredLevel {
            name: level.name.clone(),
            author: level.author.clone(),
            settings: level.settings.clone().into_iter().collect(),
            size: (columns as u8, rows as u8),
            grids: drawn
                .map(|(format, grid)| (format.key.into(), StoredGrid::of(grid.symbols())))
                .collect(),
        }
    };
    StoredCourse {
        id: course.set.id.clone(),
        name: course.set.name.clone(),
        levels: course.set.levels.iter().map(level).collect(),
        in_turn: course.order == Order::InTurn,
        span: (course.first() as u32, course.last() as u32),
    }
}

pub fn from_stored(stored: &StoredCourse, game: &GameLevels) -> Result<Course, DecodeError> {
    let format = game.kind.format;
    let levels = stored.levels.iter().map(|level| level_from_stored(level, format));
    let levels: Vec<Level> = levels.collect::<Result<_, _>>()?;
    if levels.iter().any(|level| (format.check)(level).is_err() || !(game.can_replay)(level)) {
        return Err(DecodeError::impossible("a level that cannot be played"));
    }
    let set = Arc::new(LevelSet { id: text(&stored.id)?, name: text(&stored.name)?, levels });
    let order = if stored.in_turn { Order::InTurn } else { Order::OneChosen };
    let (first, last) = (stored.span.0 as usize, stored.span.1 as usize);
    let course = (!set.levels.is_empty()).then(|| Course::new(set, order));
    let course = course.and_then(|course| course.starting_at(first)?.ending_at(last));
    course.ok_or_else(|| DecodeError::impossible("a level that its set lacks"))
}

fn level_from_stored(stored: &StoredLevel, format: &LevelFormat) -> Result<Level, DecodeError> {
    let (columns, rows) = (i32::from(stored.size.0), i32::from(stored.size.1));
    let allows = |side| format.other_sides.as_ref().is_some_and(|sides| sides.contains(&side));
    if (columns, rows) != format.size && !(allows(columns) && allows(rows)) {
        return Err(DecodeError::Newer(format!("a level of {columns} by {rows}")));
    }
    let mut level = Level {
        name: text(&stored.name)?,
        author: text(&stored.author)?,
        settings: [].into(),
        grids: vec![Grid::blank(columns, rows); format.grids.len()],
    };
    for (key, value) in stored.settings.iter() {
        let setting = format.settings.iter().find(|setting| setting.key == key);
        let known = setting.zip(value.number()).filter(|(setting, number)| setting.allows(*number));
        let (setting, number) =
            known.ok_or_else(|| DecodeError::unknown("the level setting", key))?;
        setting.set(&mut level, Some(number));
    }
    for (key, grid) in &stored.grids {
        let index = format.grids.iter().position(|grid| grid.key == key);
        let index = index.ok_or_else(|| DecodeError::unknown("the grid", key))?;
        let cells = grid.cells((columns * rows) as usize);
        let cells = cells.ok_or_else(|| DecodeError::impossible("a grid of the wrong size"))?;
        let is_known =
            |cell: &u8| *cell == Grid::BLANK || format.grids[index].symbols.contains(cell);
        if let Some(&cell) = cells.iter().find(|cell| !is_known(cell)) {
            return Err(DecodeError::unknown("the cell", &char::from(cell).to_string()));
        }
        level.grids[index] = Grid::of(columns, cells);
    }
    Ok(level)
}

fn text(text: &str) -> Result<String, DecodeError> {
    let is_printable = text.len() <= LONGEST_TEXT && !text.contains(char::is_control);
    is_printable.then(|| text.into()).ok_or_else(|| DecodeError::impossible("an unprintable name"))
}
