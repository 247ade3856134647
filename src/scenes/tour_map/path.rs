//! The path that a Tour takes through the fairground, and what stands beside it.

use crate::catalogue::{Region, Tour};
use crate::core::{Chance, Degrees, Direction, Purpose, Seed, Ticks};
use crate::gfx::{Colour, DrawList, Point, Rect, Sprite};
use crate::ui::{frame_at, widgets};

pub const WIDTH: i32 = 296;
const ACROSS: usize = 5;
const PITCH: Point = Point::new(48, 58);
const FIRST_STOP: Point = Point::new(52, 46);
/// The stretch between two dabs of the path.
const DAB: usize = 3;

pub fn region_of(stop: usize, tour: &Tour) -> &'static Region {
    let last = tour.pars.len() - 1;
    &tour.regions[stop.min(last) * tour.regions.len() / tour.pars.len()]
}

/// The path winds to and fro, so every other row is counted from the right.
fn runs_right(stop: usize) -> bool {
    (stop / ACROSS).is_multiple_of(2)
}

fn column_of(stop: usize) -> usize {
    if runs_right(stop) { stop % ACROSS } else { ACROSS - 1 - stop % ACROSS }
}

pub fn place_of(stop: usize) -> Point {
    FIRST_STOP.moved(PITCH.x * column_of(stop) as i32, PITCH.y * (stop / ACROSS) as i32)
}

pub fn height(stops: usize) -> i32 {
    place_of(stops - 1).y + 34
}

/// The stop that an arrow leads to. At a row's end it follows the bend.
pub fn step(stop: usize, stops: usize, way: Direction) -> usize {
    let row = stop / ACROSS;
    let mirrored = ACROSS - 1 - stop % ACROSS;
    let next = match way {
        Direction::Up if row == 0 => stop,
        Direction::Up => (row - 1) * ACROSS + mirrored,
        Direction::Down if row == (stops - 1) / ACROSS => stop,
        Direction::Down => (row + 1) * ACROSS + mirrored,
        _ if (way == Direction::Right) == runs_right(stop) => stop + 1,
        _ => stop.saturating_sub(1),
    };
    next.min(stops - 1)
}

/// The centres of the dabs from one stop to the next.
fn leg(from: usize) -> Vec<Point> {
    let (start, end) = (place_of(from), place_of(from + 1));
    if start.y == end.y {
        let sway = |x: i32| Degrees(x * 360 / PITCH.x).sine(3);
        let left = start.x.min(end.x);
        return (0..PITCH.x)
            .step_by(DAB)
            .map(|x| Point::new(left + x, start.y + sway(x)))
            .collect();
    }
    let (outward, radius) = (if start.x > WIDTH / 2 { 1 } else { -1 }, PITCH.y / 2);
    let on_bend = |angle| {
        start.moved(
            outward * Degrees(angle).sine(radius + 6),
            radius - Degrees(angle).cosine(radius),
        )
    };
    (0..180).step_by(DAB + 1).map(on_bend).collect()
}

/// One band for each row of stops.
pub fn draw_ground(list: &mut DrawList, area: Rect, tour: &Tour) {
    const TOP: i32 = FIRST_STOP.y + 22 - PITCH.y;
    for band in (area.y - TOP).div_euclid(PITCH.y)..=area.bottom() / PITCH.y {
        let (region, top) = (region_of(band.max(0) as usize * ACROSS, tour), TOP + band * PITCH.y);
        list.fill(Rect::new(area.x, top, area.w, PITCH.y), region.ground);
        let mut chance = Chance::new(Seed(band as u32), Purpose::DECORATION, &[4]);
        for frame in 0..26 {
            let at = Point::new(
                area.x + chance.between(2, area.w - 4),
                top + chance.between(2, PITCH.y - 3),
            );
            list.centred(region.texture, frame, at);
        }
    }
}

/// The way is lit as far as the stop that was `reached`.
pub fn draw(list: &mut DrawList, tour: &Tour, reached: usize, age: Ticks) {
    let stops = tour.pars.len();
    let legs: Vec<Vec<Point>> = (0..stops - 1).map(leg).collect();
    for (girth, lit, unlit) in
        [(11, Colour::Cocoa, Colour::Night), (7, Colour::Brown, Colour::Indigo)]
    {
        for (from, dabs) in legs.iter().enumerate() {
            for &at in dabs {
                list.disc(at, girth, if from < reached { lit } else { unlit });
            }
        }
    }
    let frame = frame_at(age, Ticks::millis(500));
    let stand = |list: &mut DrawList, sprite: Sprite, foot: Point| {
        list.centred(sprite, frame, foot.moved(0, -sprite.height() / 2));
    };
    for (from, dabs) in legs.iter().enumerate() {
        let (start, end) = (place_of(from), place_of(from + 1));
        let lamps = dabs.iter().skip(4).step_by(4).filter(|_| from < reached);
        for (index, &at) in lamps.enumerate() {
            widgets::bulb(list, at, from + index, age);
        }
        if start.y == end.y {
            let sights = region_of(from, tour).sights;
            let sprite = sights[from % sights.len()];
            stand(list, sprite, Point::new((start.x + end.x) / 2, start.y - 10));
        }
    }
    stand(list, Sprite::LandmarkGate, FIRST_STOP.moved(-29, 8));
    let onward = if runs_right(stops - 1) { 30 } else { -30 };
    stand(list, Sprite::LandmarkCastle, place_of(stops - 1).moved(onward, 9));
}
