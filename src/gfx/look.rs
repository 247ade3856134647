//! The shape of the picture, and how large things must be in it, for a window, a device and a language.

use super::{Point, Rect, SCREEN};
use crate::keys::Device;
use crate::text::Language;

/// What a finger needs each way, in a window's own units: CSS pixels, or a desktop's points.
const FINGER: i32 = 44;
/// The least that a tall picture has. A field's is just wider than the field.
const TALL_FIELD: Point = Point::new(344, 520);
/// A menu has fewer and larger pixels, so that the small font can be read on a phone.
const TALL_MENU: Point = Point::new(280, 410);
/// A phone on its side has room for a button at each side of the field.
const SIDEWAYS: Point = Point::new(500, SCREEN.h);
/// A picture grows to this many times its least size to fill a long window, and no further.
const MOST_STRETCH: i32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Wide,
    Tall,
}

impl Shape {
    pub fn of(room: Point) -> Self {
        if room.y > room.x { Self::Tall } else { Self::Wide }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    /// The whole picture.
    pub area: Rect,
    pub shape: Shape,
    /// The device that was used last.
    pub device: Device,
    /// The least side of anything to tap, in the picture's pixels. Zero for a mouse and keys.
    pub finger: i32,
    pub has_field: bool,
    pub language: Language,
}

impl Look {
    pub const WIDE: Self = Self {
        area: SCREEN,
        shape: Shape::Wide,
        device: Device::Keyboard,
        finger: 0,
        has_field: false,
        language: Language::ENGLISH,
    };

    /// The look for a window whose size in its own units is `room`.
    pub fn of(room: Point, device: Device, has_field: bool) -> Self {
        let (room, shape) = (Point::new(room.x.max(1), room.y.max(1)), Shape::of(room));
        let least = match (shape, device) {
            (Shape::Tall, _) if has_field => TALL_FIELD,
            (Shape::Tall, _) => TALL_MENU,
            (Shape::Wide, Device::Touch) => SIDEWAYS,
            (Shape::Wide, _) => return Self { device, has_field, ..Self::WIDE },
        };
        let width = (least.y * room.x / room.y).clamp(least.x, MOST_STRETCH * least.x);
        let height = match shape {
            Shape::Tall => (least.x * room.y / room.x).clamp(least.y, MOST_STRETCH * least.y),
            Shape::Wide => least.y,
        };
        let across = |side: i32, units: i32| (FINGER * side + units - 1) / units;
        // In a window that is smaller than any phone, buttons must still leave room for the rest.
        let finger =
            across(width, room.x).max(across(height, room.y)).min(least.x.min(least.y) / 7);
        Self {
            area: Rect::new(0, 0, width, height),
            shape,
            device,
            finger,
            has_field,
            ..Self::WIDE
        }
    }

    pub fn is_tall(self) -> bool {
        self.shape == Shape::Tall
    }

    /// Whether the pixels are so small that all text is set in the large font.
    pub fn has_large_text(self) -> bool {
        self.is_tall() && self.has_field
    }

    /// Whether it is as tall as a modern phone with no browser around the page.
    pub fn is_long(self) -> bool {
        self.area.h >= 2 * self.area.w
    }

    pub fn is_touch(self) -> bool {
        self.device == Device::Touch
    }

    /// Whether things to press are buttons of a finger's size, and not lines of text.
    pub fn is_roomy(self) -> bool {
        self.finger > 0
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::{FIELD_HEIGHT, FIELD_WIDTH};
    use crate::gfx::Font;

    #[test]
    fn an_upright_phone_is_filled_and_its_text_and_buttons_are_large_enough() {
        for (width, height) in [(390, 844), (360, 640), (390, 664), (430, 932)] {
            for has_field in [false, true] {
                let look = Look::of(Point::new(width, height), Device::Touch, has_field);
                let in_units = |pixels: i32| (pixels * width) as f32 / look.area.w as f32;
                let font = if look.has_large_text() { Font::Large } else { Font::Small };
                assert!(in_units(font.height()) >= 9.0 && in_units(look.finger) >= 44.0);
                assert!(height as f32 - in_units(look.area.h) < 2.0);
                assert!(!has_field || in_units(FIELD_WIDTH) >= 0.96 * width as f32);
            }
        }
    }

    #[test]
    fn a_phone_on_its_side_has_the_field_at_full_height_and_room_beside_it() {
        let look = Look::of(Point::new(844, 390), Device::Touch, true);
        assert_eq!((look.area.size(), look.finger), (Point::new(584, 270), 31));
        assert!(FIELD_HEIGHT * 100 >= 90 * look.area.h);
    }

    #[test]
    fn a_wide_window_with_keys_keeps_its_one_size() {
        assert_eq!(Look::of(Point::new(2560, 1080), Device::Keyboard, false), Look::WIDE);
    }
}
