//! Places on the pixel grid.

use std::ops::Add;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub const fn moved(self, dx: i32, dy: i32) -> Self {
        Self::new(self.x + dx, self.y + dy)
    }

    /// The points of a straight line, with both its ends.
    pub fn line_to(self, end: Self) -> impl Iterator<Item = Self> {
        let (dx, dy) = (end.x - self.x, end.y - self.y);
        let steps = dx.abs().max(dy.abs()).max(1);
        let along = move |delta: i32, step: i32| (2 * delta * step + steps).div_euclid(2 * steps);
        (0..=steps).map(move |step| self.moved(along(dx, step), along(dy, step)))
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        self.moved(other.x, other.y)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub w: i32,
    pub h: i32,
}

impl Rect {
    pub const fn new(x: i32, y: i32, w: i32, h: i32) -> Self {
        Self { x, y, w, h }
    }

    pub const fn around(centre: Point, w: i32, h: i32) -> Self {
        Self::new(centre.x - w / 2, centre.y - h / 2, w, h)
    }

    pub const fn right(self) -> i32 {
        self.x + self.w
    }

    pub const fn bottom(self) -> i32 {
        self.y + self.h
    }

    pub const fn corner(self) -> Point {
        Point::new(self.x, self.y)
    }

    pub const fn size(self) -> Point {
        Point::new(self.w, self.h)
    }

    pub const fn centre(self) -> Point {
        Point::new(self.x + self.w / 2, self.y + self.h / 2)
    }

    pub const fn moved(self, dx: i32, dy: i32) -> Self {
        Self::new(self.x + dx, self.y + dy, self.w, self.h)
    }

    /// The rectangle made smaller by `dx` at each side, and by `dy` at top and bottom.
    pub const fn inset(self, dx: i32, dy: i32) -> Self {
        Self::new(self.x + dx, self.y + dy, self.w - 2 * dx, self.h - 2 * dy)
    }

    /// A strip across the rectangle, `h` high, that starts `dy` below the top.
    pub const fn row(self, dy: i32, h: i32) -> Self {
        Self::new(self.x, self.y + dy, self.w, h)
    }

    /// A strip across the rectangle's bottom, `h` high.
    pub const fn foot(self, h: i32) -> Self {
        self.row(self.h - h, h)
    }

    /// The part of the rectangle from `dy` to the bottom.
    pub const fn below(self, dy: i32) -> Self {
        self.row(dy, self.h - dy)
    }

    /// A strip down the rectangle, `w` wide, that starts `dx` from the left.
    pub const fn column(self, dx: i32, w: i32) -> Self {
        Self::new(self.x + dx, self.y, w, self.h)
    }

    /// The part of the rectangle from `dx` to the right edge.
    pub const fn after(self, dx: i32) -> Self {
        self.column(dx, self.w - dx)
    }

    /// What two rectangles have in common, which has no width or height if they do not overlap.
    pub fn intersection(self, other: Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let (right, bottom) = (self.right().min(other.right()), self.bottom().min(other.bottom()));
        Self::new(x, y, (right - x).max(0), (bottom - y).max(0))
    }

    /// How far a point is outside the rectangle, along the axis on which it is further.
    pub fn distance_to(self, at: Point) -> i32 {
        let outside = |at: i32, start: i32, end: i32| (start - at).max(at + 1 - end).max(0);
        outside(at.x, self.x, self.right()).max(outside(at.y, self.y, self.bottom()))
    }

    pub fn contains(self, at: Point) -> bool {
        self.distance_to(at) == 0
    }

    pub fn is_empty(self) -> bool {
        self.w <= 0 || self.h <= 0
    }
}
