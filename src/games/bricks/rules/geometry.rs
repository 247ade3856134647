//! Fixed-point lengths, boxes and headings.

use std::ops::{Add, AddAssign, Div, Mul, Neg, Sub};

use crate::core::{Degrees, Ticks};

/// A length in 1/65,536 of a pixel, or a speed in those a tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fixed(i32);

impl Fixed {
    pub const ZERO: Self = Self(0);
    const ONE: i32 = 1 << 16;

    pub const fn px(pixels: i32) -> Self {
        Self(pixels * Self::ONE)
    }

    pub const fn per_second(pixels: i32) -> Self {
        Self(pixels * Self::ONE / Ticks::PER_SECOND as i32)
    }

    /// An acceleration, from pixels a second gained each second.
    pub const fn per_second_squared(pixels: i32) -> Self {
        Self(Self::per_second(pixels).0 / Ticks::PER_SECOND as i32)
    }

    pub fn floor(self) -> i32 {
        self.0.div_euclid(Self::ONE)
    }

    pub fn round(self) -> i32 {
        (self.0 + Self::ONE / 2).div_euclid(Self::ONE)
    }

    pub fn abs(self) -> Self {
        Self(self.0.abs())
    }

    pub fn signum(self) -> i32 {
        self.0.signum()
    }

    pub fn scaled(self, numerator: i32, denominator: i32) -> Self {
        Self((i64::from(self.0) * i64::from(numerator) / i64::from(denominator)) as i32)
    }

    /// The part of `whole` that this length is of `span`.
    pub fn share(self, span: Self, whole: i32) -> i32 {
        self.scaled(whole, span.0).0
    }
}

impl Add for Fixed {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl AddAssign for Fixed {
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

impl Sub for Fixed {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl Neg for Fixed {
    type Output = Self;
    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl Mul<i32> for Fixed {
    type Output = Self;
    fn mul(self, factor: i32) -> Self {
        Self(self.0 * factor)
    }
}

impl Div<i32> for Fixed {
    type Output = Self;
    fn div(self, divisor: i32) -> Self {
        Self(self.0 / divisor)
    }
}

/// A place in the field, or a velocity. y grows downward.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Vector {
    pub x: Fixed,
    pub y: Fixed,
}

impl Vector {
    pub const fn px(x: i32, y: i32) -> Self {
        Self { x: Fixed::px(x), y: Fixed::px(y) }
    }
}

impl Add for Vector {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

/// Everything collides as a box. Boxes that only touch do not overlap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub centre: Vector,
    /// From the centre to the edges.
    pub reach: Vector,
}

impl Bounds {
    pub fn left(self) -> Fixed {
        self.centre.x - self.reach.x
    }

    pub fn right(self) -> Fixed {
        self.centre.x + self.reach.x
    }

    pub fn top(self) -> Fixed {
        self.centre.y - self.reach.y
    }

    pub fn bottom(self) -> Fixed {
        self.centre.y + self.reach.y
    }

    pub fn overlaps(self, other: Self) -> bool {
        (self.centre.x - other.centre.x).abs() < self.reach.x + other.reach.x
            && (self.centre.y - other.centre.y).abs() < self.reach.y + other.reach.y
    }

    /// Centre to centre, across plus down.
    pub fn distance(self, other: Self) -> Fixed {
        (self.centre.x - other.centre.x).abs() + (self.centre.y - other.centre.y).abs()
    }
}

/// The way that a ball travels. Kept apart from its speed, a bounce is exact and cannot slow it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Heading {
    tilt: Degrees,
    pub rising: bool,
}

impl Heading {
    /// Keeps a ball 15 degrees away from horizontal.
    pub const FLATTEST: Degrees = Degrees(75);

    /// `tilt` is from the vertical, and positive to the right.
    pub fn new(tilt: Degrees, rising: bool) -> Self {
        Self { tilt: tilt.clamp(Degrees(-Self::FLATTEST.0), Self::FLATTEST), rising }
    }

    pub fn tilt(self) -> Degrees {
        self.tilt
    }

    pub fn turned(self, by: Degrees) -> Self {
        Self::new(Degrees(self.tilt.0 + by.0), self.rising)
    }

    pub fn mirrored(self) -> Self {
        Self::new(Degrees(-self.tilt.0), self.rising)
    }

    pub fn velocity(self, speed: Fixed) -> Vector {
        let part = |angle| speed.scaled(Degrees(angle).acute_sine(), Degrees::UNIT_SINE);
        let across = part(self.tilt.0.abs()) * self.tilt.0.signum();
        let down = part(90 - self.tilt.0.abs());
        Vector { x: across, y: if self.rising { -down } else { down } }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_heading_keeps_the_speed() {
        for tilt in -75..=75 {
            let velocity = Heading::new(Degrees(tilt), true).velocity(Fixed::px(100));
            let (x, y) = (f64::from(velocity.x.0), f64::from(velocity.y.0));
            assert!((x.hypot(y) / 65536.0 - 100.0).abs() < 0.01);
            assert!((x.atan2(-y).to_degrees() - f64::from(tilt)).abs() < 0.01);
        }
    }
}
