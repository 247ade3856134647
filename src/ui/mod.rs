//! What the games' views and the menus are drawn with: panels, lists, effects and words.

pub mod effects;
pub mod fairground;
pub mod hud;
pub mod medals;
mod list;
mod view;
pub mod widgets;
pub mod words;

use crate::core::{FIELD_HEIGHT, FIELD_WIDTH, Ticks};
use crate::gfx::{Point, Rect};

pub use list::{Bands, Columns, List, in_sight};
pub use view::{Ending, Outfit, View, ViewContext};

/// The playing field on the screen.
pub const FIELD: Rect = Rect::new(72, 17, FIELD_WIDTH, FIELD_HEIGHT);
/// The field as a view draws it, from its own corner.
pub const LOCAL_FIELD: Rect = Rect::new(0, 0, FIELD_WIDTH, FIELD_HEIGHT);
/// A level's preview is half the field each way.
pub const MINIATURE: Point = Point::new(FIELD_WIDTH / 2, FIELD_HEIGHT / 2);

/// The frame that an animation has reached.
pub fn frame_at(age: Ticks, frame_length: Ticks) -> usize {
    (age.0 / frame_length.0) as usize
}

/// Goes on and off twice a second, which is within the limit for photosensitive players.
pub fn blink(age: Ticks) -> bool {
    frame_at(age, Ticks::millis(250)).is_multiple_of(2)
}
