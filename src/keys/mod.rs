//! Input: the actions of a screen, keys by position, what they are called, and what they are bound to.

mod action;
mod bindings;
mod key;
mod letters;

pub use action::{Action, ActionId, Device, Kind, Moves, Offer, Shortcut};
pub use bindings::{Binding, Bindings, ButtonKey, KeySet};
pub use key::{Key, Layout};
pub use letters::LetterKeys;
