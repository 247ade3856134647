//! Where a board of any size lies in the field, and how large its cells are.

use crate::core::Cell;
use crate::gfx::{DrawList, Point, Rect};
use crate::kit::snakes::rules::{CELL_SIZE, Maze};
use crate::ui::FIELD;

/// In a smaller cell, a head or a food would hide its neighbours.
const SMALLEST_FOR_SPRITES: i32 = 10;

/// The centre of a cell on the standard board. Any other board has a [`Plot`].
pub fn centre_of(cell: Cell) -> Point {
    Point::new(cell.x * CELL_SIZE + CELL_SIZE / 2, cell.y * CELL_SIZE + CELL_SIZE / 2)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plot {
    /// The board's area, in the field's own coordinates.
    pub area: Rect,
    /// A cell's side in pixels.
    pub cell_size: i32,
}

impl Plot {
    pub const STANDARD: Self = Self { area: FIELD, cell_size: CELL_SIZE };

    /// Puts a maze in the middle of the field, with cells that shrink only if they must.
    pub fn of(maze: &Maze) -> Self {
        let cell_size = CELL_SIZE.min(FIELD.w / maze.columns).min(FIELD.h / maze.rows);
        let (width, height) = (maze.columns * cell_size, maze.rows * cell_size);
        Self { area: Rect::around(FIELD.centre(), width, height), cell_size }
    }

    pub fn centre_of(self, cell: Cell) -> Point {
        self.place(centre_of(cell))
    }

    pub fn area_of(self, cell: Cell) -> Rect {
        Rect::around(self.centre_of(cell), self.cell_size, self.cell_size)
    }

    /// Where a point lies that is measured from the board's corner, in cells of full size.
    pub(super) fn place(self, point: Point) -> Point {
        self.area.corner().moved(self.shrink(point.x), self.shrink(point.y))
    }

    pub(super) fn shrink(self, length: i32) -> i32 {
        (length * self.cell_size).div_euclid(CELL_SIZE)
    }

    pub(super) fn fits_sprites(self) -> bool {
        self.cell_size >= SMALLEST_FOR_SPRITES
    }

    /// Clips drawing to the board. The standard board is left to the field's own clip.
    pub(super) fn clip(self, list: &mut DrawList, draw: impl FnOnce(&mut DrawList)) {
        if self == Self::STANDARD {
            draw(list)
        } else {
            list.within(self.area, Point::default(), draw)
        }
    }
}
