//! The bricks in play: where they stand, and how they slide and descend.

use super::fittings::BUMPER_RADIUS;
use super::{Bounds, Brick, BrickLevel, COLUMNS, DANGER_LINE, Fitting, Fixed, ROWS, UNIT, Vector};
use crate::core::{Degrees, FIELD_WIDTH, Ticks};

pub const BRICK_WIDTH: i32 = 24;
pub const BRICK_HEIGHT: i32 = 10;
/// A rainbow brick changes six times a second, which photosensitive players can bear.
pub const RAINBOW_FRAME: Ticks = Ticks(40);
/// The rows that the UFO can lay. They lie above the level's own and never descend.
pub const SHIELD_ROWS: usize = 2;
pub(super) const ALL_ROWS: usize = SHIELD_ROWS + ROWS;
const SHIELD_TOP: i32 = 28;
pub const TOP_UNDER_FOE: i32 = SHIELD_TOP + SHIELD_ROWS as i32 * BRICK_HEIGHT;
/// How long a sliding row takes to move a pixel.
pub const SLIDE_STEP: Ticks = Ticks(10);
/// How far bumpers and portals sway to each side. A ball at a portal's centre stays in its cell.
const SWAY: i32 = 8;
const SWAY_TIME: Ticks = Ticks::seconds(3);

/// A place for a brick. Rows count from the first of the UFO's, and a sliding row takes its places along.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    pub column: usize,
    pub row: usize,
}

impl Slot {
    pub fn in_level(column: usize, row: usize) -> Self {
        Self { column, row: row + SHIELD_ROWS }
    }

    /// The row in the level's grid, unless it is one of the UFO's.
    pub fn level_row(self) -> Option<usize> {
        self.row.checked_sub(SHIELD_ROWS)
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct Slide {
    /// The way that the row slides: -1 to the left, 1 to the right, and 0 not at all.
    way: i32,
    time: Ticks,
}

#[derive(Clone, Debug)]
pub struct Wall {
    bricks: [[Option<Brick>; COLUMNS]; ALL_ROWS],
    slides: [Slide; ALL_ROWS],
    /// The bumpers and portals.
    pub(super) fittings: Vec<(Slot, Fitting)>,
    /// The top of the level's first row, in pixels.
    top: i32,
    breakable: usize,
    veiled: usize,
    /// The wall's age, which drives all that moves even while the clocks stand still.
    pub(super) age: Ticks,
}

impl Wall {
    pub fn new(level: &BrickLevel) -> Self {
        let mut wall = Self {
            bricks: [[None; COLUMNS]; ALL_ROWS],
            slides: Default::default(),
            fittings: Vec::new(),
            top: if level.has_a_foe() { TOP_UNDER_FOE } else { 0 },
            breakable: 0,
            veiled: 0,
            age: Ticks::ZERO,
        };
        for (row, column) in (0..ROWS).flat_map(|row| (0..COLUMNS).map(move |it| (row, it))) {
            let slot = Slot::in_level(column, row);
            wall.put(slot, level.bricks[row][column]);
            match level.fittings[row][column] {
                Some(fitting) if fitting.slide() != 0 => {
                    wall.slides[slot.row].way = fitting.slide()
                }
                fitting => wall.fittings.extend(fitting.map(|fitting| (slot, fitting))),
            }
        }
        wall
    }

    pub fn get(&self, slot: Slot) -> Option<Brick> {
        self.bricks[slot.row][slot.column]
    }

    pub fn bricks(&self) -> impl Iterator<Item = (Slot, Brick)> {
        self.bricks.iter().enumerate().flat_map(|(row, bricks)| {
            let filled = move |(column, brick): (usize, &Option<Brick>)| {
                Some((Slot { column, row }, (*brick)?))
            };
            bricks.iter().enumerate().filter_map(filled)
        })
    }

    pub fn breakable_left(&self) -> usize {
        self.breakable
    }

    /// Whether a brick shows. Veiled bricks show their outlines once nothing else is left to break.
    pub fn can_be_seen(&self, brick: Brick) -> bool {
        brick != Brick::Veiled || self.veiled == self.breakable
    }

    /// The colour, and so the strength, that a rainbow brick has just now.
    pub fn rainbow_colour(&self, slot: Slot) -> Brick {
        let frame = (self.age.0 / RAINBOW_FRAME.0) as usize;
        Brick::RAINBOW_COLOURS[(frame + slot.column + slot.row) % 3]
    }

    /// Where a slot's centre is before any sliding.
    pub fn home_of(&self, slot: Slot) -> Vector {
        let top = match slot.level_row() {
            Some(level_row) => self.top + level_row as i32 * BRICK_HEIGHT,
            None => SHIELD_TOP + slot.row as i32 * BRICK_HEIGHT,
        };
        Vector::px(slot.column as i32 * BRICK_WIDTH + BRICK_WIDTH / 2, top + BRICK_HEIGHT / 2)
    }

    /// A slot's box. Its centre is in the field, and what slides past one side is at the other.
    pub fn bounds(&self, slot: Slot) -> Bounds {
        let home = self.home_of(slot);
        let x = (home.x.floor() + self.shift(slot.row, Ticks::ZERO)).rem_euclid(FIELD_WIDTH);
        brick_at(Vector { x: Fixed::px(x), ..home })
    }

    /// The bumpers and portals, with their places some time `ahead`. Those that sank too low are gone.
    pub fn fittings(&self, ahead: Ticks) -> impl Iterator<Item = (Slot, Fitting, Vector)> {
        let beat = Ticks((self.age + ahead).0 % SWAY_TIME.0);
        let sway = Fixed::px(Degrees(beat.share(SWAY_TIME, 360)).sine(SWAY));
        let placed = self.fittings.iter().map(move |&(slot, fitting)| {
            let home = self.home_of(slot);
            let is_left = slot.column < COLUMNS / 2;
            let x = if is_left { home.x + sway } else { home.x - sway };
            (slot, fitting, Vector { x, ..home })
        });
        placed.filter(|(.., at)| at.y.floor() + BUMPER_RADIUS < DANGER_LINE)
    }

    /// Each row that slides, with its way.
    pub fn sliding_rows(&self) -> impl Iterator<Item = (usize, i32)> {
        self.slides.iter().map(|slide| slide.way).enumerate().filter(|&(_, way)| way != 0)
    }

    /// How many pixels to the right a row will have slid some time `ahead`.
    pub fn shift(&self, row: usize, ahead: Ticks) -> i32 {
        let Slide { way, time } = self.slides[row];
        way * ((time + ahead).0 / SLIDE_STEP.0 % FIELD_WIDTH as u32) as i32
    }

    /// A slot and those that now stand round it, in reading order.
    pub(super) fn around(&self, slot: Slot) -> Vec<Slot> {
        let slid = |row| (self.shift(row, Ticks::ZERO) + BRICK_WIDTH / 2).div_euclid(BRICK_WIDTH);
        let wrapped = |column: i32| column.rem_euclid(COLUMNS as i32) as usize;
        let rows = if slot.level_row().is_some() { SHIELD_ROWS..ALL_ROWS } else { 0..SHIELD_ROWS };
        let near = |at: usize| at.saturating_sub(1)..=at + 1;
        let across = wrapped(slot.column as i32 + slid(slot.row));
        let in_row = |row| {
            let columns = near(across).filter(|&column| column < COLUMNS);
            columns.map(move |column| Slot { column: wrapped(column as i32 - slid(row)), row })
        };
        near(slot.row).filter(|row| rows.contains(row)).flat_map(in_row).collect()
    }

    /// The brick that a box overlaps most squarely. At a seam that is one brick, not two.
    pub fn touched_by(&self, body: Bounds) -> Option<Slot> {
        self.touched_ahead(body, Ticks::ZERO)
    }

    /// The brick that a box will overlap most squarely, once the rows have slid for some time `ahead`.
    pub fn touched_ahead(&self, body: Bounds, ahead: Ticks) -> Option<Slot> {
        let index = |edge: Fixed, origin: i32, size| (edge.floor() - origin).div_euclid(size);
        let rows_from = |top, count: usize| {
            let [first, last] = [body.top(), body.bottom()].map(|it| index(it, top, BRICK_HEIGHT));
            first.max(0) as usize..(last + 1).clamp(0, count as i32) as usize
        };
        let level_rows = rows_from(self.top, ROWS).map(|row| row + SHIELD_ROWS);
        let mut nearest: Option<(Fixed, Slot)> = None;
        for row in rows_from(SHIELD_TOP, SHIELD_ROWS).chain(level_rows) {
            let shift = self.shift(row, ahead);
            let [first, last] = [body.left(), body.right()].map(|it| index(it, shift, BRICK_WIDTH));
            for place in first..=last {
                let slot = Slot { column: place.rem_euclid(COLUMNS as i32) as usize, row };
                if self.get(slot).is_none() {
                    continue;
                }
                let x = Fixed::px(shift + place * BRICK_WIDTH + BRICK_WIDTH / 2);
                let brick = brick_at(Vector { x, ..self.home_of(slot) });
                let distance = brick.distance(body);
                if brick.overlaps(body) && nearest.is_none_or(|(best, _)| distance < best) {
                    nearest = Some((distance, slot));
                }
            }
        }
        nearest.map(|(_, slot)| slot)
    }

    /// The bottom edge of the lowest brick that can descend.
    pub fn bottom(&self) -> Option<Fixed> {
        let (slot, _) = self.bricks().last().filter(|(slot, _)| slot.level_row().is_some())?;
        Some(self.bounds(slot).bottom())
    }

    /// Shimmers and slides for a tick. A row waits, where it would put a brick on one of `balls`.
    pub(super) fn animate(&mut self, balls: impl Iterator<Item = Bounds> + Clone) {
        self.age.advance();
        for row in 0..ALL_ROWS {
            if self.slides[row].way != 0 {
                let before = self.slides[row];
                self.slides[row].time.advance();
                if self.slides[row].time.0.is_multiple_of(SLIDE_STEP.0) && self.is_on(balls.clone())
                {
                    self.slides[row] = before;
                }
            }
        }
    }

    /// Moves down one unit, unless that would put a brick on one of `balls`.
    pub(super) fn descend(&mut self, balls: impl Iterator<Item = Bounds>) -> bool {
        self.top += UNIT;
        let blocked = self.is_on(balls);
        if blocked {
            self.top -= UNIT;
        }
        !blocked
    }

    pub(super) fn is_on(&self, mut balls: impl Iterator<Item = Bounds>) -> bool {
        balls.any(|ball| self.touched_by(ball).is_some())
    }

    pub(super) fn put(&mut self, slot: Slot, brick: Option<Brick>) {
        let old = std::mem::replace(&mut self.bricks[slot.row][slot.column], brick);
        let breakable = |brick: Option<Brick>| usize::from(brick.is_some_and(Brick::is_breakable));
        let veiled = |brick| usize::from(brick == Some(Brick::Veiled));
        self.breakable = self.breakable + breakable(brick) - breakable(old);
        self.veiled = self.veiled + veiled(brick) - veiled(old);
    }
}

fn brick_at(centre: Vector) -> Bounds {
    Bounds { centre, reach: Vector::px(BRICK_WIDTH / 2, BRICK_HEIGHT / 2) }
}
