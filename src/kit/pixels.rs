//! From the rules' fine lengths to the screen's pixels.

use super::geometry::{Fixed, Vector};
use crate::core::Degrees;
use crate::gfx::Point;

pub fn point_of(place: Vector) -> Point {
    Point::new(place.x.round(), place.y.round())
}

/// The point that lies some pixels from another, in a heading.
pub fn along(from: Point, heading: Degrees, pixels: i32) -> Point {
    from + point_of(Vector::along(heading, Fixed::px(pixels)))
}
