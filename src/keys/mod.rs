//! Input: the actions of a screen, keys by position, what they are called, what they are bound to, and gamepads.

mod action;
mod bindings;
mod key;
mod letters;
mod pad;

pub use action::{Action, ActionId, Device, Kind, Moves, Offer, Shortcut};
pub use bindings::{Binding, Bindings, ButtonKey, Controller, KeySet};
pub use key::{Key, Layout};
pub use letters::LetterKeys;
pub use pad::{PadButton, PadChange, PadEvent, PadId, PadStyle};
