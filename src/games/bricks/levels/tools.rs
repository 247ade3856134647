//! How a wall of bricks that is not in play is painted and drawn.

use super::format::{BRICKS, DROPS, has_a_foe, loose_drops};
use crate::catalogue::{Brush, LevelTools};
use crate::core::{Cell, Grid, Level, Ticks};
use crate::games::bricks::pieces::Piece;
use crate::games::bricks::rules::{
    BRICK_HEIGHT, BRICK_WIDTH, Boss, Brick, BrickDrop, BrickLevel, Fitting, PowerUp, TOP_UNDER_FOE,
    Wall,
};
use crate::games::bricks::view::{bosses, brick_colours, draw_emblem, draw_piece, worlds};
use crate::gfx::{Colour, DrawList, Point, Rect, Sprite};
use crate::text::{Message, Text, message};
use crate::ui::widgets::{self, CAPTION};
use crate::ui::{FIELD, MINIATURE, frame_at};

/// Each tray's grid and symbols: plain bricks, lettered power-ups, special pieces, gifts, and curses.
const TRAYS: [(usize, &[u8]); 5] = [
    (BRICKS, b"GYRWM?12345678"),
    (DROPS, b"ESMFTGBR"),
    (BRICKS, b"X#@VHIJ!<>OPQ"),
    (DROPS, b"012345$LNO<J+U"),
    (DROPS, b"IDCVWX!?-"),
];

pub struct BrickTools;

fn piece_of(grid: usize, symbol: u8) -> Option<Piece> {
    match grid {
        DROPS => PowerUp::from_letter(symbol.into()).map(Piece::Drop),
        _ => Piece::in_grid(symbol),
    }
}

impl LevelTools for BrickTools {
    fn brushes(&self) -> Vec<Brush> {
        let mut brushes = Vec::new();
        for (tray, (grid, symbols)) in TRAYS.into_iter().enumerate() {
            for &symbol in symbols {
                let piece = piece_of(grid, symbol);
                let name = piece.map_or(message!("No drop"), Piece::name);
                let is_single = matches!(piece, Some(Piece::Fitting(Fitting::Portal(_))));
                brushes.push(Brush { name, grid, symbol, is_single, tray });
            }
        }
        brushes
    }

    /// A drop on an empty cell brings a brick to hold it, and a drop that loses its brick goes too.
    fn paint(&self, level: &mut Level, cell: Cell, brush: Option<Brush>) {
        let (grid, symbol) =
            brush.map_or((BRICKS, Grid::BLANK), |brush| (brush.grid, brush.symbol));
        level.grids[grid][cell] = symbol;
        if grid == DROPS && level.grids[BRICKS][cell] == Grid::BLANK {
            level.grids[BRICKS][cell] = Brick::Green.symbol();
        }
        if !Brick::from_symbol(level.grids[BRICKS][cell]).is_some_and(Brick::can_hold_a_drop) {
            level.grids[DROPS][cell] = Grid::BLANK;
        }
        let is_beside = |other: &Cell| (other.x - cell.x).abs().max((other.y - cell.y).abs()) == 1;
        for loose in loose_drops(level).into_iter().filter(is_beside) {
            level.grids[DROPS][loose] = Grid::BLANK;
        }
    }

    fn warning(&self, level: &Level) -> Option<Message> {
        let is_sealed = !has_a_foe(level) && Wall::new(&BrickLevel::of(level)).sealed_in() > 0;
        is_sealed
            .then_some(message!("Granite seals in some bricks, so a player may have to move on."))
    }

    fn area_of(&self, level: &Level, cell: Cell) -> Rect {
        let top = if has_a_foe(level) { TOP_UNDER_FOE } else { 0 };
        Rect::new(cell.x * BRICK_WIDTH, top + cell.y * BRICK_HEIGHT, BRICK_WIDTH, BRICK_HEIGHT)
    }

    fn draw_brush(&self, list: &mut DrawList, brush: Brush, centre: Point, age: Ticks) {
        match brush.grid {
            DROPS => draw_drop(list, brush.symbol, centre),
            _ => list.within(Rect::around(centre, 27, 12), Point::default(), |list| {
                draw_cell(list, brush.symbol, centre, age)
            }),
        }
    }

    fn draw_ground(&self, list: &mut DrawList, _: &Level) {
        list.fill(FIELD, Colour::Night);
    }

    fn draw(&self, list: &mut DrawList, level: &Level, age: Ticks) {
        let layout = BrickLevel::of(level);
        if layout.ufo {
            list.centred(Sprite::Ufo, 0, Point::new(FIELD.w / 2, 13));
        }
        if let Some(kind) = layout.boss {
            bosses::draw_at_rest(list, &Boss::new(kind));
        }
        let cells =
            || level.grids[BRICKS].cells().map(|(cell, it)| (cell, it, self.area_of(level, cell)));
        for (.., area) in cells().filter(|(cell, ..)| (cell.x + cell.y) % 2 == 0) {
            list.fill(area, Colour::Midnight);
        }
        for (cell, symbol, area) in cells() {
            draw_cell(list, symbol, area.centre(), age);
            if level.grids[DROPS][cell] != Grid::BLANK {
                draw_drop(list, level.grids[DROPS][cell], area.centre());
            }
        }
    }

    fn draw_miniature(&self, list: &mut DrawList, level: &Level, corner: Point) {
        let layout = BrickLevel::of(level);
        let whole = Rect::new(corner.x, corner.y, MINIATURE.x, MINIATURE.y);
        worlds::draw_miniature(list, layout.world, whole);
        if layout.ufo {
            let hull = Rect::around(corner.moved(MINIATURE.x / 2, 9), 24, 5);
            list.disc(hull.centre().moved(0, -2), 9, Colour::Sky);
            list.rounded(hull, Colour::Cyan);
        }
        if let Some(kind) = layout.boss {
            list.centred(bosses::look(kind).portrait, 0, corner.moved(MINIATURE.x / 2, 13));
        }
        let paddle = Rect::around(corner.moved(MINIATURE.x / 2, MINIATURE.y - 5), 30, 4);
        list.rounded(paddle, Colour::Silver);
        for (cell, symbol) in level.grids[BRICKS].cells() {
            let area = self.area_of(level, cell);
            let colours = match Piece::in_grid(symbol) {
                Some(Piece::Brick(Brick::Rainbow)) => [Colour::Cyan, Colour::Pink],
                Some(Piece::Brick(Brick::Charge)) => [Colour::Magenta, Colour::Gold],
                Some(Piece::Brick(brick)) => brick_colours(brick),
                Some(Piece::Fitting(fitting)) if fitting.slide() == 0 => {
                    let at = corner.moved(area.centre().x / 2, area.centre().y / 2);
                    let is_bumper = fitting == Fitting::Bumper;
                    list.disc(at, 9, if is_bumper { Colour::Red } else { Colour::Cyan });
                    list.disc(at, 5, if is_bumper { Colour::White } else { Colour::Ink });
                    continue;
                }
                _ => continue,
            };
            widgets::miniature_cell(list, corner, area, colours);
        }
    }
}

fn draw_cell(list: &mut DrawList, symbol: u8, centre: Point, age: Ticks) {
    if let Some(piece) = Piece::in_grid(symbol) {
        draw_piece(list, piece, centre, frame_at(age, Ticks::millis(500)));
    }
}

/// Draws a tag with the sign of what a brick is set to drop.
fn draw_drop(list: &mut DrawList, symbol: u8, centre: Point) {
    let (tag, drop) = (Rect::around(centre, 13, 11), BrickDrop::from_symbol(symbol));
    let is_curse = matches!(drop, BrickDrop::Fixed(power_up) if power_up.is_curse());
    list.rounded(tag, if is_curse { Colour::Red } else { Colour::Sky });
    list.fill(tag.inset(1, 1), Colour::Ink);
    match drop {
        BrickDrop::Fixed(power_up) => draw_emblem(list, power_up, centre),
        _ => _ = list.text(tag, CAPTION.centred(), Text::verbatim("-")),
    }
}
