//! What the games' views and the menus are drawn with: layout, the booth, prompts, effects and words.

pub mod booth;
pub mod effects;
pub mod fairground;
pub mod layout;
pub mod medals;
pub mod parts;
pub mod plaques;
pub mod prompt;
pub mod top_bar;
mod view;
pub mod widgets;
pub mod words;

use std::ops::Range;

use crate::core::{FIELD_HEIGHT, FIELD_WIDTH, Ticks};
use crate::gfx::{Point, Rect};

pub use view::{Ending, MenuPlace, Outfit, View, ViewContext};

/// The playing field, in its own coordinates. [`booth::field_area`] says where it is on the screen.
pub const FIELD: Rect = Rect::new(0, 0, FIELD_WIDTH, FIELD_HEIGHT);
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

/// The items to show: at most `places` of `count`, with the chosen one near the middle.
pub fn in_sight(count: usize, chosen: usize, places: usize) -> Range<usize> {
    let first = chosen.saturating_sub(places / 2).min(count.saturating_sub(places));
    first..first + places.min(count)
}
