//! Lengths and places in fixed point, for whatever flies.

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

    /// This length as a fraction of `span`, multiplied by `whole`.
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

    /// A vector of some length, at an angle clockwise from the right.
    pub fn along(angle: Degrees, length: Fixed) -> Self {
        let part = |sine| length.scaled(sine, Degrees::UNIT_SINE);
        Self { x: part(angle.cosine(Degrees::UNIT_SINE)), y: part(angle.sine(Degrees::UNIT_SINE)) }
    }

    pub fn is_within(self, length: Fixed) -> bool {
        self.dot(self) < i64::from(length.0).pow(2)
    }

    /// Whether two vectors are more than a right angle apart.
    pub fn opposes(self, other: Self) -> bool {
        self.dot(other) < 0
    }

    fn dot(self, other: Self) -> i64 {
        i64::from(self.x.0) * i64::from(other.x.0) + i64::from(self.y.0) * i64::from(other.y.0)
    }

    /// The nearest whole angle from 0 to 359, clockwise from the right.
    pub fn bearing(self) -> Degrees {
        let (x, y) = (i64::from(self.x.0).abs(), i64::from(self.y.0).abs());
        let sine = |angle| i64::from(Degrees(angle).acute_sine());
        let acute =
            (0..=90).min_by_key(|&it| (x * sine(it) - y * sine(90 - it)).abs()).unwrap_or(0);
        let below = if self.x < Fixed::ZERO { 180 - acute } else { acute };
        Degrees(if self.y < Fixed::ZERO { (360 - below) % 360 } else { below })
    }
}

impl Add for Vector {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl Sub for Vector {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bearing_undoes_along() {
        for angle in (0..360).map(Degrees) {
            assert_eq!(Vector::along(angle, Fixed::px(300)).bearing(), angle);
        }
        assert_eq!(Vector::along(Degrees(90), Fixed::px(3)), Vector::px(0, 3));
    }
}
