//! The Gamepad API's standard layout.

use crate::core::Direction;
use crate::keys::{PadButton, PadStyle};

/// The button at a place in a pad's list.
pub fn button_at(place: usize, style: PadStyle) -> Option<PadButton> {
    // The list goes by position, and a Nintendo pad has each pair of letters the other way round.
    let place = if style == PadStyle::Nintendo && place < 4 { place ^ 1 } else { place };
    Some(match place {
        0 => PadButton::A,
        1 => PadButton::B,
        2 => PadButton::X,
        3 => PadButton::Y,
        4 => PadButton::LeftShoulder,
        5 => PadButton::RightShoulder,
        6 => PadButton::LeftTrigger,
        7 => PadButton::RightTrigger,
        9 => PadButton::Start,
        12 => PadButton::Way(Direction::Up),
        13 => PadButton::Way(Direction::Down),
        14 => PadButton::Way(Direction::Left),
        15 => PadButton::Way(Direction::Right),
        _ => return None,
    })
}
