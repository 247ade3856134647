//! The path that a Tour takes through the fairground, and what stands beside it.

use crate::core::{Chance, Degrees, Direction, Purpose, Seed, Ticks};
use crate::gfx::{Colour, DrawList, Point, Rect, Sprite};
use crate::ui::{frame_at, widgets};

pub const WIDTH: i32 = 296;
const ACROSS: usize = 5;
const PITCH: Point = Point::new(48, 58);
const FIRST_STOP: Point = Point::new(52, 46);
/// The stretch between two dabs of the path.
const DAB: usize = 3;
const RIDES: [Sprite; 9] = [
    Sprite::LandmarkTent,
    Sprite::LandmarkCart,
    Sprite::LandmarkWheel,
    Sprite::LandmarkPond,
    Sprite::LandmarkCarousel,
    Sprite::LandmarkBalloons,
    Sprite::LandmarkSlide,
    Sprite::LandmarkStriker,
    Sprite::LandmarkCoaster,
];
const GREENERY: [Sprite; 3] = [Sprite::LandmarkTree, Sprite::LandmarkLamp, Sprite::LandmarkBush];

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

pub fn draw_ground(list: &mut DrawList, area: Rect) {
    list.fill(area, Colour::Midnight);
    for band in area.y.div_euclid(PITCH.y)..=area.bottom() / PITCH.y {
        let mut chance = Chance::new(Seed(band as u32), Purpose::DECORATION, &[4]);
        for _ in 0..26 {
            let at = Point::new(
                chance.between(2, WIDTH - 4),
                band * PITCH.y + chance.between(0, PITCH.y - 1),
            );
            for (dx, height) in [(0, 2), (2, 3)] {
                list.fill(Rect::new(at.x + dx, at.y - height, 1, height), Colour::Pine);
            }
        }
    }
}

/// The way is lit as far as the stop that was `reached`.
pub fn draw(list: &mut DrawList, stops: usize, reached: usize, age: Ticks) {
    let legs: Vec<Vec<Point>> = (0..stops - 1).map(leg).collect();
    for (girth, lit, unlit) in
        [(11, Colour::Cocoa, Colour::Night), (7, Colour::Brown, Colour::Indigo)]
    {
        for (from, dabs) in legs.iter().enumerate() {
            dabs.iter()
                .for_each(|&at| list.disc(at, girth, if from < reached { lit } else { unlit }));
        }
    }
    let frame = frame_at(age, Ticks::millis(500));
    let stand = |list: &mut DrawList, sprite: Sprite, foot: Point| {
        list.centred(sprite, frame, foot.moved(0, -sprite.height() / 2));
    };
    for (from, dabs) in legs.iter().enumerate() {
        let (start, end) = (place_of(from), place_of(from + 1));
        let lamps = dabs.iter().skip(4).step_by(4).filter(|_| from < reached);
        lamps.enumerate().for_each(|(index, &at)| widgets::bulb(list, at, from + index, age));
        if start.y == end.y {
            let sprite = if from % 2 == 0 {
                RIDES[from / 2 % RIDES.len()]
            } else {
                GREENERY[from / 2 % GREENERY.len()]
            };
            stand(list, sprite, Point::new((start.x + end.x) / 2, start.y - 10));
        }
    }
    stand(list, Sprite::LandmarkGate, FIRST_STOP.moved(-29, 8));
    let onward = if runs_right(stops - 1) { 30 } else { -30 };
    stand(list, Sprite::LandmarkCastle, place_of(stops - 1).moved(onward, 9));
}
