//! The buttons that games share, as their rules hear them.

use crate::core::Button;

pub const RELEASE: Button = Button("release");
pub const SHOOT: Button = Button("shoot");
