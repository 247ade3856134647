//! What the twists put on the board: statues, cars, a key, and the dark.

use super::Plot;
use crate::core::{Cell, Ticks};
use crate::gfx::{Colour, DrawList, Point, Rect, Sprite};
use crate::kit::snakes::rules::twists::{dark, dodgems, runaway};
use crate::kit::snakes::rules::{Board, CELL_SIZE, Food};
use crate::ui::frame_at;

/// A stone shows its cracks for its last so many steps.
const CRACKED_FOR: u32 = 10;
/// The dark is drawn in bands of so many pixels.
const BAND: i32 = 2;

/// Where something is that moves once in `beat` steps. It is there before the second step is judged.
fn gliding(board: &Board, [from, to]: [Cell; 2], beat: u32) -> Point {
    let (plot, step) = (Plot::of(board.maze()), board.step_length());
    let since = Ticks(board.steps() % beat * step.0) + board.since_step().min(step);
    let ([from, to], whole) = ([from, to].map(|cell| plot.centre_of(cell)), Ticks(step.0 * 3 / 2));
    let along = since.share(whole, CELL_SIZE);
    from.moved((to.x - from.x) * along / CELL_SIZE, (to.y - from.y) * along / CELL_SIZE)
}

pub fn place_of(board: &Board, food: Food) -> Point {
    gliding(board, [food.came_from, food.cell], runaway::BEAT)
}

/// Draws a sprite, or on a board of small cells a patch of colour.
fn draw_prop(list: &mut DrawList, plot: Plot, sprite: (Sprite, usize), colour: Colour, at: Point) {
    if plot.fits_sprites() {
        list.centred(sprite.0, sprite.1, at);
    } else {
        list.disc(at, plot.cell_size, colour);
    }
}

pub fn draw(list: &mut DrawList, board: &Board, age: Ticks) {
    let (props, plot) = (board.props(), Plot::of(board.maze()));
    for car in &props.cars {
        draw_lane(list, car.lane.map(|end| plot.centre_of(end)));
    }
    for stone in &props.stones {
        let frame = usize::from(stone.crumbles_at <= board.steps() + CRACKED_FOR);
        draw_prop(list, plot, (Sprite::Statue, frame), Colour::Steel, plot.centre_of(stone.cell));
    }
    if let Some(key) = props.key {
        let glint = (Sprite::Key, frame_at(age, Ticks::millis(400)));
        draw_prop(list, plot, glint, Colour::Gold, plot.centre_of(key));
    }
    for car in &props.cars {
        let at = gliding(board, [car.came_from, car.cell], dodgems::BEAT);
        draw_prop(list, plot, (Sprite::Dodgem, car.way as usize), Colour::Orange, at);
    }
}

/// Draws a car's lane as dashes between two stops.
pub fn draw_lane(list: &mut DrawList, [first, last]: [Point; 2]) {
    let (dx, dy) = ((last.x - first.x).signum(), (last.y - first.y).signum());
    for along in (0..last.x - first.x + last.y - first.y).step_by(7) {
        let dash = Rect::around(first.moved(dx * along, dy * along), 1 + 2 * dx, 1 + 2 * dy);
        list.fill(dash, Colour::Amber);
    }
    for end in [first, last] {
        list.fill(Rect::around(end, 1 + 6 * dy, 1 + 6 * dx), Colour::Amber);
    }
}

pub fn draw_dark(list: &mut DrawList, board: &Board, head: Point) {
    let plot = Plot::of(board.maze());
    let reach = |tenths| plot.cell_size * tenths / 10;
    let lamps = dark::lamps(board).map(|cell| (plot.centre_of(cell), reach(dark::GLOW)));
    let mut lamps = Vec::from_iter(lamps);
    // The head's light goes through an open edge, as the head will.
    let sides: &[i32] = if board.maze().wrap { &[-1, 0, 1] } else { &[0] };
    for (across, down) in sides.iter().flat_map(|x| sides.iter().map(move |y| (x, y))) {
        lamps.push((head.moved(across * plot.area.w, down * plot.area.h), reach(dark::SIGHT)));
    }
    darken(list, plot.area, &lamps);
}

/// Blacks out all of an area but some circles, each given as its centre and its radius.
pub fn darken(list: &mut DrawList, area: Rect, lamps: &[(Point, i32)]) {
    for y in (area.y..area.bottom()).step_by(BAND as usize) {
        let lit = |&(centre, radius): &(Point, i32)| {
            let half = (radius.pow(2) - (y + BAND / 2 - centre.y).pow(2)).checked_isqrt()?;
            Some((centre.x - half, centre.x + half))
        };
        let mut spans = Vec::from_iter(lamps.iter().filter_map(lit).chain([(area.right(), 0)]));
        spans.sort_unstable();
        let mut x = area.x;
        for (left, right) in spans {
            if left > x {
                list.fill(Rect::new(x, y, left - x, BAND).intersection(area), Colour::Ink);
            }
            x = x.max(right).max(left);
        }
    }
}
