//! The keys that games share. A player rebinds each once, for every game that declares it.

use crate::core::Button;
use crate::keys::{ButtonKey, Key, PadButton};
use crate::kit::buttons::{RELEASE, SHOOT};
use crate::text::{Message, message};

pub const RELEASE_KEY: ButtonKey = ButtonKey {
    button: RELEASE,
    label: message!("Release"),
    default: Key::at('P'),
    on_pad: PadButton::A,
};
pub const SHOOT_KEY: ButtonKey = ButtonKey {
    button: SHOOT,
    label: message!("shoot" => "Fire"),
    default: Key::SPACE,
    on_pad: PadButton::A,
};
/// The key of an option that says how hard the game is. The settings file calls it `key-hard`.
pub const DIFFICULTY_KEY: ButtonKey = ButtonKey {
    button: Button("hard"),
    label: message!("Hard"),
    default: Key::at('H'),
    on_pad: PadButton::X,
};
/// The key of an option that chooses the board.
pub const OBSTACLES_KEY: ButtonKey = ButtonKey {
    button: Button("obstacles"),
    label: message!("Obstacles"),
    default: Key::at('O'),
    on_pad: PadButton::Y,
};
pub const TWISTS_KEY: ButtonKey = ButtonKey {
    button: Button("twists"),
    label: message!("Twists"),
    default: Key::at('X'),
    on_pad: PadButton::RightShoulder,
};

/// The release and shoot keys, each with the word for its prompt.
pub const RELEASE_AND_SHOOT: [(&ButtonKey, Message); 2] =
    [(&RELEASE_KEY, message!("Release")), (&SHOOT_KEY, message!("shoot" => "Fire"))];
