//! How a wall of bricks that is not in play is painted and drawn.

use super::format::{BRICK_SYMBOLS, BRICKS, DROPS, UFO, can_hold_a_drop};
use crate::catalogue::{Brush, LevelTools};
use crate::core::{Cell, Grid, Level, Ticks};
use crate::games::bricks::rules::{BRICK_HEIGHT, BRICK_WIDTH, Brick, PowerUp, TOP_UNDER_UFO};
use crate::games::bricks::view::{brick_colours, brick_name, brick_sprite, power_up_name};
use crate::gfx::{Colour, DrawList, Point, Rect, Sprite};
use crate::ui::widgets::{self, CAPTION};
use crate::ui::{FIELD, LOCAL_FIELD, MINIATURE, frame_at};

pub struct BrickTools;

impl LevelTools for BrickTools {
    fn brushes(&self) -> Vec<Brush> {
        let brick = |&symbol| Some(Brush::new(brick_name(Brick::from_symbol(symbol)?), symbol));
        let drop = |power_up: PowerUp| Brush {
            grid: DROPS,
            ..Brush::new(power_up_name(power_up), power_up.letter() as u8)
        };
        BRICK_SYMBOLS.iter().filter_map(brick).chain(PowerUp::ALL.map(drop)).collect()
    }

    /// A drop on an empty cell brings a brick to hold it.
    fn paint(&self, level: &mut Level, cell: Cell, brush: Option<Brush>) {
        let (grid, symbol) =
            brush.map_or((BRICKS, Grid::BLANK), |brush| (brush.grid, brush.symbol));
        level.grids[grid][cell] = symbol;
        if grid == DROPS && level.grids[BRICKS][cell] == Grid::BLANK {
            level.grids[BRICKS][cell] = Brick::Green.symbol();
        }
        if !can_hold_a_drop(level.grids[BRICKS][cell]) {
            level.grids[DROPS][cell] = Grid::BLANK;
        }
    }

    fn area_of(&self, level: &Level, cell: Cell) -> Rect {
        let top = if UFO.is_on(level) { TOP_UNDER_UFO } else { 0 };
        Rect::new(cell.x * BRICK_WIDTH, top + cell.y * BRICK_HEIGHT, BRICK_WIDTH, BRICK_HEIGHT)
    }

    fn draw_brush(&self, list: &mut DrawList, brush: Brush, centre: Point, age: Ticks) {
        match brush.grid {
            DROPS => draw_drop(list, brush.symbol, centre),
            _ => draw_brick(list, brush.symbol, centre, age),
        }
    }

    fn draw_ground(&self, list: &mut DrawList, _: &Level) {
        list.fill(FIELD, Colour::Night);
    }

    fn draw(&self, list: &mut DrawList, level: &Level, age: Ticks) {
        if UFO.is_on(level) {
            list.centred(Sprite::Ufo, 0, Point::new(LOCAL_FIELD.w / 2, 13));
        }
        for (cell, symbol) in level.grids[BRICKS].cells() {
            let area = self.area_of(level, cell);
            if (cell.x + cell.y) % 2 == 0 {
                list.fill(area, Colour::Midnight);
            }
            draw_brick(list, symbol, area.centre(), age);
            if level.grids[DROPS][cell] != Grid::BLANK {
                draw_drop(list, level.grids[DROPS][cell], area.centre());
            }
        }
    }

    fn draw_miniature(&self, list: &mut DrawList, level: &Level, corner: Point) {
        if UFO.is_on(level) {
            let hull = Rect::around(corner.moved(MINIATURE.x / 2, 9), 24, 5);
            list.disc(hull.centre().moved(0, -2), 9, Colour::Sky);
            list.rounded(hull, Colour::Cyan);
        }
        let paddle = Rect::around(corner.moved(MINIATURE.x / 2, MINIATURE.y - 5), 30, 4);
        list.rounded(paddle, Colour::Silver);
        for (cell, symbol) in level.grids[BRICKS].cells() {
            let colours = match Brick::from_symbol(symbol) {
                None => continue,
                Some(Brick::Rainbow) => [Colour::Cyan, Colour::Pink],
                Some(Brick::Charge) => [Colour::Magenta, Colour::Gold],
                Some(brick) => brick_colours(brick),
            };
            widgets::miniature_cell(list, corner, self.area_of(level, cell), colours);
        }
    }
}

fn draw_brick(list: &mut DrawList, symbol: u8, centre: Point, age: Ticks) {
    if let Some(brick) = Brick::from_symbol(symbol) {
        let shown = Brick::RAINBOW_COLOURS[frame_at(age, Ticks::millis(500)) % 3];
        let (sprite, frame) = brick_sprite(brick, shown, 0);
        list.centred(sprite, frame, centre);
    }
}

/// The letter of the power-up that a brick is set to drop.
fn draw_drop(list: &mut DrawList, letter: u8, centre: Point) {
    let tag = Rect::around(centre, 13, 11);
    list.rounded(tag, Colour::Sky);
    list.fill(tag.inset(1, 1), Colour::Ink);
    list.text(tag, CAPTION.centred(), &char::from(letter).to_string());
}
