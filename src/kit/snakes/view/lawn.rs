//! The lawn, its walls and portals, and the food on it.

use crate::core::{Cell, Ticks};
use crate::gfx::{Colour, DrawList, Paint, Point, Rect, Sprite, Style};
use crate::kit::snakes::rules::{CELL_SIZE, COLUMNS, Food, FoodKind, Maze, ROWS, STAR_LIFE, Tile};
use crate::ui::{FIELD, LOCAL_FIELD, frame_at, widgets};

pub fn centre_of(cell: Cell) -> Point {
    Point::new(cell.x * CELL_SIZE + CELL_SIZE / 2, cell.y * CELL_SIZE + CELL_SIZE / 2)
}

pub fn food_sprite(kind: FoodKind) -> Sprite {
    match kind {
        FoodKind::Apple => Sprite::Apple,
        FoodKind::IceCream => Sprite::IceCream,
        FoodKind::Star => Sprite::Star,
    }
}

/// Draws in screen coordinates, as the lawn does not shake and its edge lies outside the field.
pub fn draw_lawn(list: &mut DrawList, wrap: bool) {
    list.fill(FIELD, Colour::Night);
    for cell in (0..COLUMNS * ROWS).map(|index| Cell::new(index % COLUMNS, index / COLUMNS)) {
        let centre = FIELD.corner() + centre_of(cell);
        if (cell.x + cell.y) % 2 == 0 {
            list.fill(Rect::around(centre, CELL_SIZE, CELL_SIZE), Colour::Midnight);
        }
        let scatter = (cell.x * cell.x * 7 + cell.y * 31 + cell.x * cell.y * 13) % 41;
        if scatter < 3 {
            list.centred(Sprite::Tuft, scatter as usize, centre);
        }
    }
    if wrap {
        draw_open_edges(list);
    }
}

/// Cuts a doorway in the frame at each row and column, so that wrapping is told by shape too.
fn draw_open_edges(list: &mut DrawList) {
    let mut doorway = |gap: Rect| {
        list.fill(gap, Colour::Night);
        list.fill(Rect::around(gap.centre(), gap.w.min(4), gap.h.min(4)), Colour::Sky);
    };
    for column in 0..COLUMNS {
        for y in [FIELD.y - 1, FIELD.bottom()] {
            doorway(Rect::new(FIELD.x + column * CELL_SIZE, y, CELL_SIZE, 1));
        }
    }
    for row in 0..ROWS {
        for x in [FIELD.x - 3, FIELD.right()] {
            doorway(Rect::new(x, FIELD.y + row * CELL_SIZE, 3, CELL_SIZE));
        }
    }
}

pub fn draw_walls(list: &mut DrawList, maze: &Maze) {
    for cell in maze.cells().filter(|&cell| maze.tile(cell) == Some(Tile::Wall)) {
        list.centred(Sprite::Wall, 0, centre_of(cell));
    }
}

/// Portals go over the snake, which then seems to dive into them.
pub fn draw_portals(list: &mut DrawList, maze: &Maze, age: Ticks) {
    for cell in maze.cells() {
        if let Some(Tile::Portal { letter, .. }) = maze.tile(cell) {
            draw_portal(list, centre_of(cell), letter, age);
        }
    }
}

pub fn draw_portal(list: &mut DrawList, centre: Point, letter: char, age: Ticks) {
    list.centred(Sprite::Portal, frame_at(age, Ticks::millis(120)), centre);
    list.text(
        Rect::around(centre, 7, 7),
        Style::small(Colour::Cyan).centred(),
        &letter.to_string(),
    );
}

pub fn draw_food(list: &mut DrawList, food: Food, star_left: Option<Ticks>, age: Ticks) {
    let (centre, sprite) = (centre_of(food.cell), food_sprite(food.kind));
    let bob = (frame_at(age, Ticks::millis(400)) % 2) as i32;
    let glint = frame_at(age, Ticks::millis(100)) % 9;
    list.painted(sprite, 0, centre.moved(1, 1), Paint::Solid(Colour::Ink));
    list.centred(sprite, if glint < 3 { glint } else { 0 }, centre.moved(0, -bob));
    if let Some(left) = star_left.filter(|_| food.kind == FoodKind::Star) {
        let below = if centre.y + CELL_SIZE > LOCAL_FIELD.h { -11 } else { 10 };
        let gauge = Rect::around(centre + Point::new(0, below), CELL_SIZE, 2);
        list.fill(gauge.inset(-1, -1), Colour::Ink);
        widgets::bar(list, gauge, left.share(STAR_LIFE, gauge.w - 1) + 1, Colour::Gold);
    }
}
