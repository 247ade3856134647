//! The lawn, its walls and portals, and the food on it.

use super::Plot;
use crate::core::{Cell, Ticks};
use crate::gfx::{Colour, DrawList, Paint, Point, Rect, Sprite};
use crate::kit::snakes::rules::{CELL_SIZE, Food, FoodKind, Maze, MazeTheme, STAR_LIFE, Tile};
use crate::ui::{FIELD, frame_at, widgets};

/// The width of the frame around a board.
const FENCE: i32 = 3;

pub fn food_sprite(kind: FoodKind) -> Sprite {
    match kind {
        FoodKind::Apple => Sprite::Apple,
        FoodKind::IceCream => Sprite::IceCream,
        FoodKind::Star => Sprite::Star,
    }
}

pub fn wall_sprite(look: MazeTheme) -> Sprite {
    match look {
        MazeTheme::Lawn => Sprite::Wall,
        MazeTheme::Garden => Sprite::GardenWall,
        MazeTheme::Circus => Sprite::CircusWall,
        MazeTheme::Ice => Sprite::IceWall,
    }
}

/// The two colours of the ground's squares, and what is strewn on them.
fn ground(look: MazeTheme) -> ([Colour; 2], Sprite) {
    match look {
        MazeTheme::Lawn => ([Colour::Night, Colour::Midnight], Sprite::Tuft),
        MazeTheme::Garden => ([Colour::Pine, Colour::Pine], Sprite::GardenTuft),
        MazeTheme::Circus => ([Colour::Cocoa, Colour::Cocoa], Sprite::CircusLitter),
        MazeTheme::Ice => ([Colour::Dusk, Colour::Indigo], Sprite::IceScratch),
    }
}

/// Draws the ground, which does not shake, and whose edge lies outside the field.
pub fn draw_lawn(list: &mut DrawList, maze: &Maze) {
    let (plot, ([dark, light], litter)) = (Plot::of(maze), ground(maze.look));
    let (lawn, side) = (plot.area, plot.cell_size);
    if plot != Plot::STANDARD {
        list.within(FIELD, Point::default(), |list| draw_surroundings(list, lawn));
    }
    list.fill(lawn, dark);
    let (columns, rows) = (lawn.w / side, lawn.h / side);
    for cell in (0..columns * rows).map(|index| Cell::new(index % columns, index / columns)) {
        let square = plot.area_of(cell);
        if dark == light {
            // The palette has no second shade of these, so dots mark the squares.
            list.fill(square.column(0, 2).row(0, 1), Colour::Night);
        } else if (cell.x + cell.y) % 2 == 0 {
            list.fill(square, light);
        }
        let scatter = (cell.x * cell.x * 7 + cell.y * 31 + cell.x * cell.y * 13) % 41;
        if scatter < 3 && plot.fits_sprites() {
            list.centred(litter, scatter as usize, square.centre());
        }
    }
    if maze.wrap {
        list.within(FIELD.inset(-FENCE, -1), Point::default(), |list| {
            draw_open_edges(list, lawn, side)
        });
    }
}

/// Draws planks over the rest of the field, and a fence like the booth's frame around the lawn.
fn draw_surroundings(list: &mut DrawList, lawn: Rect) {
    const PLANK: Rect = Rect::new(0, 0, 56, 12);
    list.fill(FIELD, Colour::Ink);
    for row in 0..FIELD.h / PLANK.h {
        for column in -1..FIELD.w / PLANK.w {
            let x = column * PLANK.w + row * 21 % PLANK.w;
            let plank = Rect::new(x, row * PLANK.h, PLANK.w - 1, PLANK.h - 1);
            list.fill(plank, Colour::Cocoa);
            for x in [plank.x + 2, plank.right() - 3] {
                list.dot(Point::new(x, plank.centre().y), Colour::Night);
            }
        }
    }
    let fence = lawn.inset(-FENCE, -FENCE);
    list.fill(fence.inset(-2, -2).moved(1, 1), Colour::Ink);
    list.fill(fence, Colour::Gold);
    list.fill(fence.after(1).below(1), Colour::Brown);
    list.fill(fence.inset(1, 1), Colour::Amber);
    list.fill(lawn.inset(-1, -1), Colour::Gold);
    list.fill(Rect::new(lawn.x - 1, lawn.y - 1, lawn.w + 1, lawn.h + 1), Colour::Brown);
}

/// Cuts a doorway in the frame at each row and column, so that wrapping shows by shape too.
fn draw_open_edges(list: &mut DrawList, lawn: Rect, side: i32) {
    let mark = (side / 3).max(1);
    let mut doorway = |gap: Rect, width, height| {
        list.fill(gap, Colour::Night);
        list.fill(Rect::around(gap.centre(), width, height), Colour::Sky);
    };
    for x in (lawn.x..lawn.right()).step_by(side as usize) {
        for y in [lawn.y - FENCE, lawn.bottom()] {
            doorway(Rect::new(x, y, side, FENCE), mark, FENCE);
        }
    }
    for y in (lawn.y..lawn.bottom()).step_by(side as usize) {
        for x in [lawn.x - FENCE, lawn.right()] {
            doorway(Rect::new(x, y, FENCE, side), FENCE, mark);
        }
    }
}

pub fn draw_walls(list: &mut DrawList, maze: &Maze) {
    let plot = Plot::of(maze);
    for cell in maze.cells().filter(|&cell| maze.tile(cell) == Some(Tile::Wall)) {
        let block = plot.area_of(cell);
        if plot.cell_size == CELL_SIZE {
            list.centred(wall_sprite(maze.look), 0, block.centre());
        } else {
            list.fill(block, Colour::Indigo);
            list.fill(Rect { w: block.w - 1, h: block.h - 1, ..block }, Colour::Mist);
            list.fill(block.inset(1, 1), Colour::Lilac);
        }
    }
}

/// Draws the portals. They go over the snake, which then seems to dive into them.
pub fn draw_portals(list: &mut DrawList, maze: &Maze, age: Ticks) {
    let plot = Plot::of(maze);
    for cell in maze.cells() {
        let Some(Tile::Portal { letter, .. }) = maze.tile(cell) else { continue };
        let centre = plot.centre_of(cell);
        if plot.fits_sprites() {
            draw_portal(list, centre, letter, age);
        } else {
            list.disc(centre, plot.cell_size + 2, Colour::Cyan);
            list.disc(centre, plot.cell_size, Colour::Blue);
        }
    }
}

pub fn draw_portal(list: &mut DrawList, centre: Point, letter: char, age: Ticks) {
    list.centred(Sprite::Portal, frame_at(age, Ticks::millis(120)), centre);
    list.letter(centre, Colour::Cyan, letter);
}

pub fn draw_food(
    list: &mut DrawList,
    (plot, centre): (Plot, Point),
    food: Food,
    star_left: Option<Ticks>,
    age: Ticks,
) {
    let sprite = food_sprite(food.kind);
    let bob = (frame_at(age, Ticks::millis(400)) % 2) as i32;
    let glint = frame_at(age, Ticks::millis(100)) % 9;
    if plot.fits_sprites() {
        if let Some(pair) = food.pair {
            list.centred(Sprite::Hoop, pair.into(), centre);
        }
        if food.drift != (0, 0) {
            list.centred(Sprite::Wings, frame_at(age, Ticks::millis(200)), centre.moved(0, -2));
        }
        list.painted(sprite, 0, centre.moved(1, 1), Paint::Solid(Colour::Ink));
        list.centred(sprite, if glint < 3 { glint } else { 0 }, centre.moved(0, -bob));
        if food.is_locked {
            list.centred(Sprite::FruitLock, 0, centre.moved(2, 2));
        }
    } else {
        draw_small_food(list, food.kind, centre, plot.cell_size + 2);
    }
    if food.kind == FoodKind::Star
        && let Some(left) = star_left
    {
        let below = if centre.y + CELL_SIZE > FIELD.h { -11 } else { 10 };
        let gauge = Rect::around(centre + Point::new(0, below), CELL_SIZE, 2);
        list.fill(gauge.inset(-1, -1), Colour::Ink);
        widgets::bar(list, gauge, left.share(STAR_LIFE, gauge.w - 1) + 1, Colour::Gold);
    }
}

/// Draws food in a cell that is too small for its sprite.
fn draw_small_food(list: &mut DrawList, kind: FoodKind, centre: Point, size: i32) {
    if kind == FoodKind::Star {
        list.fill(Rect::around(centre, size, 2 - size % 2), Colour::Gold);
        list.fill(Rect::around(centre, 2 - size % 2, size), Colour::Gold);
        list.disc(centre, size - 2, Colour::Gold);
    } else {
        list.disc(centre, size, if kind == FoodKind::Apple { Colour::Red } else { Colour::Pink });
        list.fill(Rect::new(centre.x, centre.y - size / 2 - 1, 2, 2), Colour::Leaf);
    }
    list.dot(centre.moved(-size / 4, -size / 4), Colour::White);
}
