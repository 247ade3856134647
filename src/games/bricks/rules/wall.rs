//! The bricks in play: where they stand, and what a hit does to them.

use std::collections::VecDeque;

use super::{Bounds, Brick, BrickLevel, COLUMNS, Fixed, ROWS, UNIT, Vector};
use crate::core::Ticks;

pub const BRICK_WIDTH: i32 = 24;
pub const BRICK_HEIGHT: i32 = 10;
/// Six changes a second, which photosensitive players can bear.
pub const RAINBOW_FRAME: Ticks = Ticks(40);
/// The rows that the UFO can lay. They lie above the level's own and never descend.
pub const SHIELD_ROWS: usize = 2;
const SHIELD_TOP: i32 = 28;
pub const TOP_UNDER_UFO: i32 = SHIELD_TOP + SHIELD_ROWS as i32 * BRICK_HEIGHT;

/// A place for a brick. Rows count from the first of the UFO's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    pub column: usize,
    pub row: usize,
}

impl Slot {
    /// The row in the level's grid, unless it is one of the UFO's.
    pub fn level_row(self) -> Option<usize> {
        self.row.checked_sub(SHIELD_ROWS)
    }

    fn neighbours(self) -> impl Iterator<Item = Self> {
        let rows = match self.level_row() {
            Some(_) => SHIELD_ROWS..SHIELD_ROWS + ROWS,
            None => 0..SHIELD_ROWS,
        };
        let around = |at: usize| at.saturating_sub(1)..=at + 1;
        around(self.row)
            .flat_map(move |row| around(self.column).map(move |column| Self { column, row }))
            .filter(move |slot| slot.column < COLUMNS && rows.contains(&slot.row))
    }
}

/// How hard a brick is struck.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Force {
    Hit,
    Destroy,
    Explode,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Withstood,
    Weakened,
    Destroyed,
    /// Destroyed, and its neighbours with it.
    Exploded,
}

/// What happened to one brick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Damage {
    pub slot: Slot,
    pub at: Vector,
    /// A rainbow brick counts as the colour that it showed.
    pub was: Brick,
    pub was_rainbow: bool,
    pub effect: Effect,
    /// How many explosions lie between the blow and this brick.
    pub link: u32,
}

#[derive(Clone, Debug)]
pub struct Wall {
    bricks: [[Option<Brick>; COLUMNS]; SHIELD_ROWS + ROWS],
    /// The top of the level's first row, in pixels.
    top: i32,
    breakable: usize,
    /// Drives the rainbow bricks, which shimmer while the clocks stand still too.
    age: Ticks,
}

impl Wall {
    pub(super) fn new(level: &BrickLevel) -> Self {
        let mut bricks = [[None; COLUMNS]; SHIELD_ROWS + ROWS];
        bricks[SHIELD_ROWS..].copy_from_slice(&level.bricks);
        let all = bricks.iter().flatten().flatten();
        let breakable = all.filter(|brick| brick.is_breakable()).count();
        Self { bricks, top: if level.ufo { TOP_UNDER_UFO } else { 0 }, breakable, age: Ticks::ZERO }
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

    /// The colour, and so the strength, that a rainbow brick has just now.
    pub fn rainbow_colour(&self, slot: Slot) -> Brick {
        let frame = (self.age.0 / RAINBOW_FRAME.0) as usize;
        Brick::RAINBOW_COLOURS[(frame + slot.column + slot.row) % 3]
    }

    pub fn bounds(&self, slot: Slot) -> Bounds {
        let x = slot.column as i32 * BRICK_WIDTH + BRICK_WIDTH / 2;
        let centre = Vector::px(x, self.row_top(slot.row) + BRICK_HEIGHT / 2);
        Bounds { centre, reach: Vector::px(BRICK_WIDTH / 2, BRICK_HEIGHT / 2) }
    }

    fn row_top(&self, row: usize) -> i32 {
        match row.checked_sub(SHIELD_ROWS) {
            Some(level_row) => self.top + level_row as i32 * BRICK_HEIGHT,
            None => SHIELD_TOP + row as i32 * BRICK_HEIGHT,
        }
    }

    /// The brick that a box overlaps most squarely. At a seam that is one brick, not two.
    pub fn touched_by(&self, body: Bounds) -> Option<Slot> {
        let span = |from: Fixed, to: Fixed, origin: i32, size: i32, count: usize| {
            let index = |edge: Fixed| (edge.floor() - origin).div_euclid(size);
            index(from).max(0) as usize..(index(to) + 1).clamp(0, count as i32) as usize
        };
        let rows_from = |top, count| span(body.top(), body.bottom(), top, BRICK_HEIGHT, count);
        let level_rows = rows_from(self.top, ROWS).map(|row| row + SHIELD_ROWS);
        let mut nearest: Option<(Fixed, Slot)> = None;
        for row in rows_from(SHIELD_TOP, SHIELD_ROWS).chain(level_rows) {
            for column in span(body.left(), body.right(), 0, BRICK_WIDTH, COLUMNS) {
                let slot = Slot { column, row };
                if self.get(slot).is_some() && self.bounds(slot).overlaps(body) {
                    let distance = self.bounds(slot).distance(body);
                    if nearest.is_none_or(|(best, _)| distance < best) {
                        nearest = Some((distance, slot));
                    }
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

    pub(super) fn shimmer(&mut self) {
        self.age.advance();
    }

    /// Moves down one unit, unless that would put a brick on one of `balls`.
    pub(super) fn descend(&mut self, mut balls: impl Iterator<Item = Bounds>) -> bool {
        self.top += UNIT;
        let blocked = balls.any(|ball| self.touched_by(ball).is_some());
        if blocked {
            self.top -= UNIT;
        }
        !blocked
    }

    pub(super) fn put(&mut self, slot: Slot, brick: Option<Brick>) {
        let counts = |brick: Option<Brick>| usize::from(brick.is_some_and(Brick::is_breakable));
        self.breakable = self.breakable + counts(brick) - counts(self.get(slot));
        self.bricks[slot.row][slot.column] = brick;
    }

    /// Strikes a brick, and runs any chain of explosions to its end.
    pub(super) fn strike(&mut self, slot: Slot, force: Force) -> Vec<Damage> {
        let mut report = Vec::new();
        let mut blows = VecDeque::from([(slot, force, 0)]);
        while let Some((slot, force, link)) = blows.pop_front() {
            let Some(brick) = self.get(slot) else { continue };
            let was_rainbow = brick == Brick::Rainbow;
            let was = if was_rainbow { self.rainbow_colour(slot) } else { brick };
            let (effect, remains) = match (force, was) {
                (Force::Explode, _) | (_, Brick::Charge) => (Effect::Exploded, None),
                (Force::Hit, Brick::Steel) => (Effect::Withstood, Some(Brick::Steel)),
                (Force::Hit, Brick::Red) => (Effect::Weakened, Some(Brick::Yellow)),
                (Force::Hit, Brick::Yellow) => (Effect::Weakened, Some(Brick::Green)),
                _ => (Effect::Destroyed, None),
            };
            self.put(slot, remains);
            if effect == Effect::Exploded {
                blows.extend(slot.neighbours().map(|next| (next, Force::Destroy, link + 1)));
            }
            report.push(Damage {
                slot,
                at: self.bounds(slot).centre,
                was,
                was_rainbow,
                effect,
                link,
            });
        }
        report
    }
}
