//! Mazes as a kind of level: their file format, and the editor's tools for them.

mod format;
mod tools;

use crate::catalogue::LevelKind;
use crate::text::message;
use crate::ui::booth::BoothColours;

pub use format::MAZE_FORMAT;

pub const MAZES: LevelKind = LevelKind {
    format: &MAZE_FORMAT,
    is_default: false,
    new_set_label: message!("New maze set"),
    new_set_name: "My mazes",
    first_need: message!("It has no start yet."),
    colours: BoothColours::GREEN,
    brush_height: 21,
    tools: &tools::MazeTools,
};
