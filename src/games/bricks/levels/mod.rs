//! Walls of bricks as a kind of level: their file format, LBreakout's, and the editor's tools.

mod format;
mod lbreakout;
#[cfg(test)]
mod tests;
mod tools;

use crate::catalogue::LevelKind;
use crate::text::message;
use crate::ui::booth::BoothColours;

pub use format::BRICK_FORMAT;

pub const BRICK_LEVELS: LevelKind = LevelKind {
    format: &BRICK_FORMAT,
    is_default: true,
    new_set_label: message!("New brick set"),
    new_set_name: "My bricks",
    first_need: message!("It has nothing to break yet."),
    colours: BoothColours::RED,
    brush_height: 12,
    tools: &tools::BrickTools,
};
