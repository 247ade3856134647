//! What a picture is made of: the palette, sprites, fonts, and the list that scenes draw into.

mod coverage;
mod damage;
mod draw_list;
mod font;
mod palette;
mod rect;
mod sprite;

pub use coverage::can_show;
pub use damage::Damage;
pub use draw_list::{Align, Command, DrawList, Label, Paint, Style};
pub use font::Font;
pub use palette::{Colour, Palette};
pub use rect::{Point, Rect};
pub use sprite::{ATLAS_WIDTH, Sprite, atlas};

/// The whole picture, before it is scaled to the window.
pub const SCREEN: Rect = Rect::new(0, 0, 480, 270);
