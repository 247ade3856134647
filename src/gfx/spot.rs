//! The parts of a frame that answer a click or a tap. They are noted as they are drawn.

use super::Rect;
use crate::keys::ActionId;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spot {
    pub area: Rect,
    pub action: ActionId,
    /// What a screen reader calls it.
    pub name: String,
    /// Whether some of it has been scrolled out of sight.
    pub is_clipped: bool,
}

/// The part of a frame that scrolls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scrolled {
    pub window: Rect,
    /// How far it has been scrolled, in pixels, and how far it can be.
    pub offset: i32,
    pub furthest: i32,
}
