//! How far a screen's list has been scrolled, and its glide after a flick.

use crate::core::Ticks;

/// A finger's speed is that of about its last so many ticks.
const SPEED_SPAN: i32 = 16;
/// A glide loses one part in this many of its speed in each tick.
const FRICTION: i32 = 90;
/// Speeds and the offset are kept in this many parts to a pixel.
const FINE: i64 = 1024;

#[derive(Default)]
pub struct Scrolling {
    /// `None` while the list follows the choice.
    offset: Option<i64>,
    /// How far it moves in a tick.
    speed: i64,
    is_gliding: bool,
}

impl Scrolling {
    pub fn offset(&self) -> Option<i32> {
        self.offset.map(|offset| (offset / FINE).clamp(0, i32::MAX.into()) as i32)
    }

    pub fn is_moving(&self) -> bool {
        self.speed.abs() * i64::from(Ticks::PER_SECOND) > 20 * FINE
    }

    pub fn drag_to(&mut self, offset: i32) {
        let offset = i64::from(offset) * FINE;
        match self.offset.replace(offset) {
            Some(before) if !self.is_gliding => {
                self.speed += (offset - before) / i64::from(SPEED_SPAN)
            }
            _ => self.speed = 0,
        }
        self.is_gliding = false;
    }

    pub fn jump_to(&mut self, offset: i32) {
        *self = Self { offset: Some(i64::from(offset) * FINE), speed: 0, is_gliding: true };
    }

    pub fn fling(&mut self) {
        self.is_gliding = true;
    }

    pub fn tick(&mut self) {
        if !self.is_moving() {
            self.speed = 0;
        } else if self.is_gliding {
            self.offset = self.offset.map(|offset| offset + self.speed);
        }
        self.speed -= self.speed / i64::from(if self.is_gliding { FRICTION } else { SPEED_SPAN });
    }
}
