//! How a maze that is not in play is painted and drawn.

use super::format::{MORE_STARTS, SECOND_START, START, WALL, name_the_starts, simplify_the_starts};
use crate::catalogue::{Brush, LevelTools};
use crate::core::{Cell, Grid, Level, Seat, Ticks};
use crate::gfx::{Colour, DrawList, Point, Rect, Sprite};
use crate::kit::snakes::rules::{CELL_SIZE, Maze, MazeTheme, Twists};
use crate::kit::snakes::view::skins::Skin;
use crate::kit::snakes::view::{centre_of, draw_lawn, draw_portal, twists, wall_sprite};
use crate::text::{Message, message};
use crate::ui::{MINIATURE, widgets};

/// The brush that finishes a pair of portals, or begins the next.
const PORTAL: Brush = Brush::new(message!("Portal"), b'A');

pub struct MazeTools;

impl LevelTools for MazeTools {
    fn brushes(&self) -> Vec<Brush> {
        let start = |name, symbol| Brush { is_single: true, ..Brush::new(name, symbol) };
        vec![
            Brush::new(message!("Obstacle"), WALL),
            start(message!("brush" => "Start"), START),
            PORTAL,
            start(message!("Duel start"), SECOND_START),
            start(message!("Third start"), MORE_STARTS[0]),
            start(message!("Fourth start"), MORE_STARTS[1]),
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

    fn warning(&self, level: &Level) -> Option<Message> {
        let is_tight = Maze::of(level).is_too_tight_for_two();
        is_tight.then_some(message!("Duel skips this maze: a start is walled in"))
    }

    fn area_of(&self, _: &Level, cell: Cell) -> Rect {
        Rect::around(centre_of(cell), CELL_SIZE, CELL_SIZE)
    }

    fn draw_brush(&self, list: &mut DrawList, brush: Brush, centre: Point, age: Ticks) {
        draw_symbol(list, brush.symbol, MazeTheme::Lawn, centre, age);
    }

    fn draw_ground(&self, list: &mut DrawList, level: &Level) {
        draw_lawn(list, &Maze::of(level));
    }

    fn draw(&self, list: &mut DrawList, level: &Level, age: Ticks) {
        let mut grid = level.grids[0].clone();
        name_the_starts(&mut grid);
        let look = Maze::of(level).look;
        for (cell, symbol) in grid.cells() {
            draw_symbol(list, symbol, look, centre_of(cell), age);
        }
    }

    fn draw_miniature(&self, list: &mut DrawList, level: &Level, corner: Point) {
        for (cell, symbol) in level.grids[0].cells() {
            let colours = match symbol {
                Grid::BLANK => continue,
                WALL => [Colour::Lilac, Colour::Mist],
                b'A'..=b'Z' => [Colour::Sky, Colour::Cyan],
                _ => [Colour::Green, Colour::Lime],
            };
            widgets::miniature_cell(list, corner, self.area_of(level, cell), colours);
        }
        for (place, twist) in (0..).zip(Twists::named_by(level).iter()) {
            let centre = corner.moved(8 + 14 * place - place / 6, MINIATURE.y - 8);
            list.rounded(Rect::around(centre, 15, 15), Colour::Ink);
            twists::draw_icon(list, twist, centre);
        }
    }
}

fn draw_symbol(list: &mut DrawList, symbol: u8, look: MazeTheme, centre: Point, age: Ticks) {
    let starts = [START, SECOND_START, MORE_STARTS[0], MORE_STARTS[1]];
    if symbol == WALL {
        list.centred(wall_sprite(look), 0, centre);
    } else if symbol.is_ascii_uppercase() {
        draw_portal(list, centre, symbol.into(), age);
    } else if let Some(seat) = starts.iter().position(|&start| start == symbol) {
        list.centred(Skin::of(Seat(seat as u8)).head, 1, centre);
        list.centred(Sprite::Eye, 1, centre.moved(0, -4));
        list.centred(Sprite::Eye, 1, centre.moved(0, 4));
    }
}
