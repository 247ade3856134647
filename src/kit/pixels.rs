//! From the rules' fine lengths to the screen's pixels.

use super::geometry::Vector;
use crate::gfx::Point;

pub fn point_of(place: Vector) -> Point {
    Point::new(place.x.round(), place.y.round())
}
