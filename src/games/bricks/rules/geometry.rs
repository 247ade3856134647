//! Boxes and headings.

use crate::core::Degrees;
use crate::kit::geometry::{Fixed, Vector};

/// A box, which is how everything collides. Boxes that only touch do not overlap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub centre: Vector,
    /// The distances from the centre to the edges.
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

    /// The distance between two boxes' centres, across plus down.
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
    /// The greatest tilt, which keeps a ball 15 degrees away from horizontal.
    pub const FLATTEST: Degrees = Degrees(75);

    /// `tilt` is from the vertical, and positive to the right.
    pub fn new(tilt: Degrees, rising: bool) -> Self {
        Self { tilt: tilt.clamp(Degrees(-Self::FLATTEST.0), Self::FLATTEST), rising }
    }

    /// The heading that is as near to a direction as a ball may go.
    pub fn along(direction: Vector) -> Self {
        let from_level = Vector { x: direction.x, y: direction.y.abs() }.bearing();
        Self::new(Degrees(90 - from_level.0), direction.y < Fixed::ZERO)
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
            let (x, y) = [velocity.x, velocity.y]
                .map(|it| f64::from(it.share(Fixed::px(1), 1 << 16)))
                .into();
            assert!((x.hypot(y) / 65536.0 - 100.0).abs() < 0.01);
            assert!((x.atan2(-y).to_degrees() - f64::from(tilt)).abs() < 0.01);
        }
    }
}
