//! Sets of the ring's cells, a bit each, so that a flood takes a few instructions a row.

use std::ops::{BitAnd, BitOr, Sub};

use crate::core::{Cell, Direction};
use crate::kit::snakes::rules::{COLUMNS, ROWS};

const WHOLE_ROW: u32 = (1 << COLUMNS) - 1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cells([u32; ROWS as usize]);

impl Cells {
    pub const NONE: Self = Self([0; ROWS as usize]);
    pub const ALL: Self = Self([WHOLE_ROW; ROWS as usize]);

    pub fn one(cell: Cell) -> Self {
        Self::from_iter([cell])
    }

    /// The cells of a box with these two corners, as far as it lies in the ring.
    pub fn between(first: Cell, last: Cell) -> Self {
        let left_of = |x: i32| (1u32 << x.clamp(0, COLUMNS)) - 1;
        let row = left_of(last.x + 1) & !left_of(first.x);
        Self(std::array::from_fn(
            |y| if (first.y..=last.y).contains(&(y as i32)) { row } else { 0 },
        ))
    }

    /// A square that reaches `reach` cells to each side.
    pub fn around(centre: Cell, reach: i32) -> Self {
        let corner = |by: i32| Cell::new(centre.x + by, centre.y + by);
        Self::between(corner(-reach), corner(reach))
    }

    /// A straight line of `length` cells that begins beside `from`.
    pub fn lane(from: Cell, way: Direction, length: i32) -> Self {
        from.onward(way).take(length as usize).collect()
    }

    pub fn has(&self, cell: Cell) -> bool {
        let row = self.0.get(cell.y as usize);
        (0..COLUMNS).contains(&cell.x) && row.is_some_and(|row| row >> cell.x & 1 == 1)
    }

    /// Adds a cell, unless it is outside the ring.
    pub fn add(&mut self, cell: Cell) {
        if Self::ALL.has(cell) {
            self.0[cell.y as usize] |= 1 << cell.x;
        }
    }

    pub fn remove(&mut self, cell: Cell) {
        if self.has(cell) {
            self.0[cell.y as usize] ^= 1 << cell.x;
        }
    }

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    pub fn count(self) -> u32 {
        self.0.iter().map(|row| row.count_ones()).sum()
    }

    /// The cells in reading order.
    pub fn iter(self) -> impl Iterator<Item = Cell> {
        (0..).zip(self.0).flat_map(|(y, row)| {
            let rests = std::iter::successors(Some(row), |rest| Some(rest & rest.wrapping_sub(1)));
            rests
                .take_while(|&rest| rest != 0)
                .map(move |rest| Cell::new(rest.trailing_zeros() as i32, y))
        })
    }

    pub fn nearest(self, to: Cell) -> Option<Cell> {
        self.iter().min_by_key(|cell| (cell.x - to.x).pow(2) + (cell.y - to.y).pow(2))
    }

    pub fn shifted(self, way: Direction) -> Self {
        let row = |y: usize| self.0.get(y).copied().unwrap_or(0);
        Self(std::array::from_fn(|y| match way {
            Direction::Up => row(y + 1),
            Direction::Down => row(y.wrapping_sub(1)),
            Direction::Left => row(y) >> 1,
            Direction::Right => row(y) << 1 & WHOLE_ROW,
        }))
    }

    /// These cells, with all that are a step away.
    pub fn grown(self) -> Self {
        Direction::ALL.into_iter().fold(self, |all, way| all | self.shifted(way))
    }

    /// These cells, with the eight round each.
    pub fn with_corners_grown(self) -> Self {
        let wide = self | self.shifted(Direction::Left) | self.shifted(Direction::Right);
        wide | wide.shifted(Direction::Up) | wide.shifted(Direction::Down)
    }

    /// The cells of this set that can be walked to from `start` without leaving it.
    pub fn reached_from(self, start: Self) -> Self {
        Self::settled(start & self, |reached| reached.grown() & self)
    }

    /// The cells of this set that a snake can go into and come out of.
    pub fn without_dead_ends(self) -> Self {
        Self::settled(self, |left| {
            let [up, right, down, back] = Direction::ALL.map(|way| left.shifted(way));
            left & (up & down | right & back | (up | down) & (right | back))
        })
    }

    fn settled(mut cells: Self, change: impl Fn(Self) -> Self) -> Self {
        loop {
            let next = change(cells);
            if std::mem::replace(&mut cells, next) == next {
                return next;
            }
        }
    }

    fn joined(self, other: Self, join: impl Fn(u32, u32) -> u32) -> Self {
        Self(std::array::from_fn(|y| join(self.0[y], other.0[y])))
    }
}

impl BitOr for Cells {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        self.joined(other, |one, other| one | other)
    }
}

impl BitAnd for Cells {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        self.joined(other, |one, other| one & other)
    }
}

impl Sub for Cells {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        self.joined(other, |one, other| one & !other)
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut all = Self::NONE;
        for cell in cells {
            all.add(cell);
        }
        all
    }
}
