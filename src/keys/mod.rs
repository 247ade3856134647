//! Keys by position, what they are called, and what they are bound to.

mod bindings;
mod key;
mod letters;

pub use bindings::{Action, Bindings, ButtonKey, KeySet};
pub use key::{Key, Layout};
pub use letters::LetterKeys;
