//! A level that is not in play: full size for the editor, and in miniature for the picker.

use super::bricks::{brick_colours, brick_sprite};
use super::snake::{centre_of, draw_portal};
use super::widgets::CAPTION;
use super::{COURT, frame_at};
use crate::games::Ticks;
use crate::games::bricks::{BRICK_HEIGHT, BRICK_WIDTH, Brick, TOP_UNDER_UFO};
use crate::games::snake::{CELL_SIZE, Cell};
use crate::gfx::{Colour, DrawList, Point, Rect, Sprite};
use crate::store::draft::{BLANK, Craft, Sheet};

/// Half the field each way.
pub const MINIATURE: Point = Point::new(COURT.w / 2, COURT.h / 2);

/// Where a cell lies in the field.
pub fn place(craft: Craft, sheet: &Sheet, cell: Cell) -> Rect {
    match craft {
        Craft::Snake => Rect::around(centre_of(cell), CELL_SIZE, CELL_SIZE),
        Craft::Bricks => {
            let top = if sheet.ufo { TOP_UNDER_UFO } else { 0 };
            Rect::new(cell.x * BRICK_WIDTH, top + cell.y * BRICK_HEIGHT, BRICK_WIDTH, BRICK_HEIGHT)
        }
    }
}

/// Draws what a character of the file format stands for.
pub fn draw_symbol(list: &mut DrawList, craft: Craft, symbol: u8, centre: Point, age: Ticks) {
    match (craft, Brick::from_symbol(symbol), symbol) {
        (Craft::Bricks, Some(brick), _) => {
            let shown =
                [Brick::Red, Brick::Yellow, Brick::Green][frame_at(age, Ticks::millis(500)) % 3];
            let (sprite, frame) = brick_sprite(brick, shown, 0);
            list.centred(sprite, frame, centre);
        }
        (Craft::Snake, _, b'#') => list.centred(Sprite::Wall, 0, centre),
        (Craft::Snake, _, b'@') => draw_start(list, Sprite::Head, centre),
        (Craft::Snake, _, b'A'..=b'Z') => draw_portal(list, centre, symbol.into(), age),
        _ => {}
    }
}

pub fn draw_start(list: &mut DrawList, head: Sprite, centre: Point) {
    list.centred(head, 1, centre);
    [-4, 4].into_iter().for_each(|side| list.centred(Sprite::Eye, 1, centre.moved(0, side)));
}

/// The letter of the power-up that a brick is set to drop.
pub fn draw_drop(list: &mut DrawList, letter: u8, centre: Point) {
    let tag = Rect::around(centre, 13, 11);
    list.rounded(tag, Colour::Sky);
    list.fill(tag.inset(1, 1), Colour::Ink);
    list.text(tag, CAPTION.centred(), &char::from(letter).to_string());
}

pub fn draw(list: &mut DrawList, craft: Craft, sheet: &Sheet, age: Ticks) {
    if sheet.ufo {
        list.centred(Sprite::Ufo, 0, Point::new(COURT.w / 2, 13));
    }
    for (cell, (&symbol, &drop)) in craft.cells().zip(sheet.cells.iter().zip(&sheet.drops)) {
        let area = place(craft, sheet, cell);
        if craft == Craft::Bricks && (cell.x + cell.y) % 2 == 0 {
            list.fill(area, Colour::Midnight);
        }
        draw_symbol(list, craft, symbol, area.centre(), age);
        if drop != BLANK {
            draw_drop(list, drop, area.centre());
        }
    }
}

pub fn draw_miniature(list: &mut DrawList, corner: Point, craft: Craft, sheet: &Sheet) {
    if sheet.ufo {
        let hull = Rect::around(corner.moved(MINIATURE.x / 2, 9), 24, 5);
        list.disc(hull.centre().moved(0, -2), 9, Colour::Sky);
        list.rounded(hull, Colour::Cyan);
    }
    if craft == Craft::Bricks {
        list.rounded(
            Rect::around(corner.moved(MINIATURE.x / 2, MINIATURE.y - 5), 30, 4),
            Colour::Silver,
        );
    }
    for (cell, &symbol) in craft.cells().zip(&sheet.cells).filter(|&(_, &symbol)| symbol != BLANK) {
        let full = place(craft, sheet, cell);
        let area =
            Rect::new(corner.x + full.x / 2, corner.y + full.y / 2, full.w / 2 - 1, full.h / 2 - 1);
        let [body, light] = match (craft, Brick::from_symbol(symbol), symbol) {
            (Craft::Bricks, Some(Brick::Rainbow), _) => [Colour::Cyan, Colour::Pink],
            (Craft::Bricks, Some(Brick::Magenta), _) => [Colour::Magenta, Colour::Gold],
            (Craft::Bricks, Some(brick), _) => brick_colours(brick),
            (_, _, b'#') => [Colour::Lilac, Colour::Mist],
            (_, _, b'@') => [Colour::Green, Colour::Lime],
            _ => [Colour::Sky, Colour::Cyan],
        };
        list.fill(area, body);
        list.fill(area.row(0, 1), light);
    }
}
