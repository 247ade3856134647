//! Keeps a press that was meant for one screen from choosing on the next, by any device.

use crate::core::Ticks;
use crate::gfx::{Point, Rect};
use crate::keys::{Key, PadButton};

/// A screen that comes unasked hears nothing for this long. Enter is heard as soon as it has passed.
pub const DEAF_TIME: Ticks = Ticks::millis(400);
/// Any other key or a finger that goes on drumming is not heard until it has rested this long.
const DRUMMING_REST: Ticks = Ticks::millis(450);
/// A tap that follows another this soon and this near was meant for the same screen.
/// The reach is in the window's own units, as the picture's pixels differ from screen to screen.
const DOUBLE_TAP: (Ticks, i32) = (Ticks::millis(350), 24);
/// The same on a screen that comes unasked, for a thumb that is still firing.
const STILL_FIRING: (Ticks, i32) = (Ticks::millis(900), 70);

/// How a screen comes to be shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Entrance {
    #[default]
    Asked,
    /// In the middle of play, as a game over does.
    Sudden,
    /// As a game's own menu does, whose rules guard against keys but know nothing of fingers.
    SuddenForPointers,
}

#[derive(Default)]
pub struct Guard {
    entrance: Entrance,
    age: Ticks,
    deaf_for: Ticks,
    /// The keys that have gone down on this screen, and so may repeat on it.
    pressed_here: Vec<Key>,
    /// Where the latest press was, and how long ago.
    last_press: Option<(Point, Ticks)>,
    is_after_a_change: bool,
}

impl Guard {
    pub fn begin_screen(&mut self, entrance: Entrance) {
        let deaf_for = if entrance == Entrance::Asked { Ticks::ZERO } else { DEAF_TIME };
        let last_press = self.last_press;
        *self = Self { entrance, deaf_for, last_press, is_after_a_change: true, ..Self::default() };
    }

    pub fn tick(&mut self) {
        self.age.advance();
        self.deaf_for.count_down();
        if let Some((_, since)) = &mut self.last_press {
            since.advance();
        }
    }

    pub fn is_deaf(&self) -> bool {
        self.deaf_for > Ticks::ZERO
    }

    pub fn hears_key(&mut self, key: Key) -> bool {
        let is_heard = self.hears(key.is_enter());
        if is_heard && !self.pressed_here.contains(&key) {
            self.pressed_here.push(key);
        }
        is_heard
    }

    pub fn hears_pad(&mut self, button: PadButton) -> bool {
        self.hears(button == PadButton::Start)
    }

    /// Enter and a pad's Start are deliberate, as nobody drums on them in play.
    fn hears(&mut self, is_deliberate: bool) -> bool {
        match self.entrance {
            Entrance::Sudden if is_deliberate => self.age >= DEAF_TIME,
            Entrance::Sudden => self.hears_drumming(),
            Entrance::Asked | Entrance::SuddenForPointers => true,
        }
    }

    pub fn hears_repeat(&self, key: Key) -> bool {
        self.pressed_here.contains(&key)
    }

    /// Whether a finger or a mouse button that goes down here may press anything.
    pub fn hears_press(&mut self, at: Point) -> bool {
        let (time, reach) =
            if self.entrance == Entrance::Asked { DOUBLE_TAP } else { STILL_FIRING };
        let follows = |(before, since): (Point, Ticks)| {
            since < time && Rect::around(before, 1, 1).distance_to(at) <= reach
        };
        self.is_after_a_change &= self.last_press.replace((at, Ticks::ZERO)).is_some_and(follows);
        self.hears_drumming() && !self.is_after_a_change
    }

    fn hears_drumming(&mut self) -> bool {
        if self.is_deaf() {
            self.deaf_for = DRUMMING_REST;
        }
        !self.is_deaf()
    }
}
