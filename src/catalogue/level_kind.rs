//! A kind of level, which one or more games play: its file format, and how it is drawn and edited.

use crate::core::{Cell, Level, Ticks};
use crate::gfx::{DrawList, Point, Rect};
use crate::levels::LevelFormat;
use crate::text::Message;
use crate::ui::booth::BoothColours;

pub struct LevelKind {
    pub format: &'static LevelFormat,
    /// Whether `carnival edit` makes this kind unless it is told otherwise. True of just one kind.
    pub is_default: bool,
    /// The picker's row that begins a set.
    pub new_set_label: Message,
    /// A new set's name, which is stored and gives its file's name.
    pub new_set_name: &'static str,
    /// What an empty level needs first.
    pub first_need: Message,
    pub colours: BoothColours,
    /// The room that a brush takes in the editor's palette.
    pub brush_height: i32,
    pub tools: &'static dyn LevelTools,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Brush {
    pub name: Message,
    /// Which of the level's grids it paints, counted from 0.
    pub grid: usize,
    pub symbol: u8,
    /// Whether a level has just one such cell, so that lines, boxes and mirrors do not apply.
    pub is_single: bool,
    /// The palette shows one tray at a time.
    /// Trays count from 0, and a tray's brushes follow each other.
    pub tray: usize,
}

impl Brush {
    /// A brush that paints as many cells of the first grid as it is asked to.
    pub const fn new(name: Message, symbol: u8) -> Self {
        Self { name, grid: 0, symbol, is_single: false, tray: 0 }
    }
}

/// Unless it says otherwise, each method works in the field's own coordinates.
pub trait LevelTools: Sync {
    fn brushes(&self) -> Vec<Brush>;

    /// Paints a cell, or with no brush erases it.
    fn paint(&self, level: &mut Level, cell: Cell, brush: Option<Brush>);

    /// What its author should know of a level that has passed its format's check.
    fn warning(&self, _level: &Level) -> Option<Message> {
        None
    }

    fn area_of(&self, level: &Level, cell: Cell) -> Rect;

    fn draw_brush(&self, list: &mut DrawList, brush: Brush, centre: Point, age: Ticks);

    /// Draws the field under the level.
    fn draw_ground(&self, list: &mut DrawList, level: &Level);

    fn draw(&self, list: &mut DrawList, level: &Level, age: Ticks);

    /// A preview of [`crate::ui::MINIATURE`] size, from a corner on the screen.
    fn draw_miniature(&self, list: &mut DrawList, level: &Level, corner: Point);
}
