//! A power-up on its way to the paddle.

use super::{Bounds, Fixed, PowerUp, Vector};
use crate::core::FIELD_WIDTH;

const REACH: Vector = Vector::px(6, 6);
const GRAVITY: Fixed = Fixed::per_second_squared(190);
/// Gravity adds no speed beyond this, so that a capsule can be run down.
const FALLING_SPEED: Fixed = Fixed::per_second(120);
/// The percentage of its speed that a capsule keeps in a bounce.
const BOUNCINESS: i32 = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Capsule {
    pub power_up: PowerUp,
    pub position: Vector,
    pub velocity: Vector,
}

impl Capsule {
    pub(super) fn from_ceiling(power_up: PowerUp, x: Fixed) -> Self {
        Self { power_up, position: Vector { x, y: REACH.y }, velocity: Vector::default() }
    }

    pub fn bounds(&self) -> Bounds {
        Bounds { centre: self.position, reach: REACH }
    }

    pub(super) fn fall(&mut self) {
        if self.velocity.y < FALLING_SPEED {
            self.velocity.y += GRAVITY;
        }
        let free = self.position + self.velocity;
        self.position = Vector {
            x: free.x.clamp(REACH.x, Fixed::px(FIELD_WIDTH) - REACH.x),
            y: free.y.max(REACH.y),
        };
        if self.position.x != free.x {
            self.velocity.x = -self.velocity.x.scaled(BOUNCINESS, 100);
        }
        if self.position.y != free.y {
            self.velocity.y = self.velocity.y.abs().scaled(BOUNCINESS, 100);
        }
    }
}
