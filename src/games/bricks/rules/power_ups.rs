//! The eight power-ups: the falling capsules, and the timers of those caught.

use super::{Bounds, Fixed, Vector};
use crate::core::{FIELD_WIDTH, Ticks};

pub const POWER_UP_TIME: Ticks = Ticks::seconds(20);
/// How many sizes the paddle can grow or shrink.
const MOST_SIZE_STEPS: i32 = 2;
const CAPSULE_REACH: Vector = Vector::px(6, 6);
const GRAVITY: Fixed = Fixed::per_second_squared(190);
/// Gravity adds no speed beyond this, so that a capsule can be run down.
const FALLING_SPEED: Fixed = Fixed::per_second(120);
/// The percentage of its speed that a capsule keeps in a bounce.
const BOUNCINESS: i32 = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PowerUp {
    Expand,
    Shrink,
    Multiball,
    Fast,
    Through,
    Grab,
    Blaster,
    Rocket,
}

impl PowerUp {
    pub const ALL: [Self; 8] = [
        Self::Expand,
        Self::Shrink,
        Self::Multiball,
        Self::Fast,
        Self::Through,
        Self::Grab,
        Self::Blaster,
        Self::Rocket,
    ];

    pub fn letter(self) -> char {
        char::from(b"ESMFTGBR"[self as usize])
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|power_up| power_up.letter() == letter)
    }

    pub fn is_helpful(self) -> bool {
        !matches!(self, Self::Shrink | Self::Fast)
    }
}

/// A power-up on its way to the paddle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Capsule {
    pub power_up: PowerUp,
    pub position: Vector,
    pub velocity: Vector,
}

impl Capsule {
    pub(super) fn from_ceiling(power_up: PowerUp, x: Fixed) -> Self {
        Self { power_up, position: Vector { x, y: CAPSULE_REACH.y }, velocity: Vector::default() }
    }

    pub fn bounds(&self) -> Bounds {
        Bounds { centre: self.position, reach: CAPSULE_REACH }
    }

    pub fn fall(&mut self) {
        if self.velocity.y < FALLING_SPEED {
            self.velocity.y += GRAVITY;
        }
        let free = self.position + self.velocity;
        self.position = Vector {
            x: free.x.clamp(CAPSULE_REACH.x, Fixed::px(FIELD_WIDTH) - CAPSULE_REACH.x),
            y: free.y.max(CAPSULE_REACH.y),
        };
        if self.position.x != free.x {
            self.velocity.x = -self.velocity.x.scaled(BOUNCINESS, 100);
        }
        if self.position.y != free.y {
            self.velocity.y = self.velocity.y.abs().scaled(BOUNCINESS, 100);
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timer {
    pub power_up: PowerUp,
    pub left: Ticks,
}

/// The power-ups in force, the oldest first.
#[derive(Clone, Debug, Default)]
pub struct Powers(Vec<Timer>);

impl Powers {
    pub fn timers(&self) -> &[Timer] {
        &self.0
    }

    pub fn has(&self, power_up: PowerUp) -> bool {
        self.0.iter().any(|timer| timer.power_up == power_up)
    }

    /// How many sizes the paddle is above or below its first.
    pub(super) fn size_steps(&self) -> i32 {
        let step = |timer: &Timer| match timer.power_up {
            PowerUp::Expand => 1,
            PowerUp::Shrink => -1,
            _ => 0,
        };
        self.0.iter().map(step).sum()
    }

    pub(super) fn start(&mut self, power_up: PowerUp) {
        if !matches!(power_up, PowerUp::Expand | PowerUp::Shrink) {
            self.drop_oldest(power_up);
        }
        self.0.push(Timer { power_up, left: POWER_UP_TIME });
        self.drop_surplus_sizes();
    }

    /// Runs the timers for a tick, and returns the power-ups that ended.
    pub(super) fn tick(&mut self) -> Vec<PowerUp> {
        let ended = self.0.extract_if(.., |timer| timer.left.count_down());
        let ended = ended.map(|timer| timer.power_up).collect();
        self.drop_surplus_sizes();
        ended
    }

    /// A size beyond the limit must not lie in wait and swallow the next of the other kind.
    fn drop_surplus_sizes(&mut self) {
        while self.size_steps() > MOST_SIZE_STEPS {
            self.drop_oldest(PowerUp::Expand);
        }
        while self.size_steps() < -MOST_SIZE_STEPS {
            self.drop_oldest(PowerUp::Shrink);
        }
    }

    fn drop_oldest(&mut self, power_up: PowerUp) {
        if let Some(index) = self.0.iter().position(|timer| timer.power_up == power_up) {
            self.0.remove(index);
        }
    }
}
