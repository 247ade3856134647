//! How a maze that is not in play is painted and drawn.

use super::format::{SECOND_START, START, WALL, WRAP, name_the_starts, simplify_the_starts};
use crate::catalogue::{Brush, LevelTools};
use crate::core::{Cell, Grid, Level, Ticks};
use crate::gfx::{Colour, DrawList, Point, Rect, Sprite};
use crate::kit::snakes::rules::{CELL_SIZE, Maze};
use crate::kit::snakes::view::{Plot, centre_of, draw_lawn, draw_portal};
use crate::ui::widgets;

/// Finishes a pair of portals, or begins the next.
const PORTAL: Brush = Brush::new("Portal", b'A');

pub struct MazeTools;

impl LevelTools for MazeTools {
    fn brushes(&self) -> Vec<Brush> {
        let start = |name, symbol| Brush { is_single: true, ..Brush::new(name, symbol) };
        vec![
            Brush::new("Obstacle", WALL),
            start("Start", START),
            PORTAL,
            start("Duel start", SECOND_START),
        ]
    }

    fn paint(&self, level: &mut Level, cell: Cell, brush: Option<Brush>) {
        let grid = &mut level.grids[0];
        name_the_starts(grid);
        let letter_with = |ends| (b'A'..=b'Z').find(|&letter| grid.find(letter).count() == ends);
        let symbol = match brush {
            Some(PORTAL) if grid[cell].is_ascii_uppercase() => grid[cell],
            Some(PORTAL) => letter_with(1).or(letter_with(0)).unwrap_or(grid[cell]),
            Some(brush) => brush.symbol,
            None => Grid::BLANK,
        };
        if brush.is_some_and(|brush| brush.is_single) {
            grid.clear(|other| other == symbol);
        }
        grid[cell] = symbol;
        simplify_the_starts(grid);
    }

    fn warning(&self, level: &Level) -> Option<&'static str> {
        let is_tight = Maze::of(level).is_too_tight_for_two();
        is_tight.then_some("Duel skips this maze: a start is walled in")
    }

    fn area_of(&self, _: &Level, cell: Cell) -> Rect {
        Rect::around(centre_of(cell), CELL_SIZE, CELL_SIZE)
    }

    fn draw_brush(&self, list: &mut DrawList, brush: Brush, centre: Point, age: Ticks) {
        draw_symbol(list, brush.symbol, centre, age);
    }

    fn draw_ground(&self, list: &mut DrawList, level: &Level) {
        draw_lawn(list, Plot::STANDARD, WRAP.is_on(level));
    }

    fn draw(&self, list: &mut DrawList, level: &Level, age: Ticks) {
        let mut grid = level.grids[0].clone();
        name_the_starts(&mut grid);
        grid.cells().for_each(|(cell, symbol)| draw_symbol(list, symbol, centre_of(cell), age));
    }

    fn draw_miniature(&self, list: &mut DrawList, level: &Level, corner: Point) {
        for (cell, symbol) in level.grids[0].cells() {
            let colours = match symbol {
                Grid::BLANK => continue,
                WALL => [Colour::Lilac, Colour::Mist],
                START | SECOND_START => [Colour::Green, Colour::Lime],
                _ => [Colour::Sky, Colour::Cyan],
            };
            widgets::miniature_cell(list, corner, self.area_of(level, cell), colours);
        }
    }
}

fn draw_symbol(list: &mut DrawList, symbol: u8, centre: Point, age: Ticks) {
    match symbol {
        WALL => list.centred(Sprite::Wall, 0, centre),
        START | SECOND_START => {
            list.centred(if symbol == START { Sprite::Head } else { Sprite::RivalHead }, 1, centre);
            [-4, 4]
                .into_iter()
                .for_each(|side| list.centred(Sprite::Eye, 1, centre.moved(0, side)));
        }
        b'A'..=b'Z' => draw_portal(list, centre, symbol.into(), age),
        _ => {}
    }
}
