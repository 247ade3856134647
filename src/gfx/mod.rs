//! What a picture is made of: the palette, sprites, fonts, and the list that scenes draw into.

mod canvas;
mod coverage;
mod damage;
mod draw_list;
mod film;
mod font;
mod lzw;
mod palette;
mod rect;
mod spot;
mod sprite;

pub use canvas::Canvas;
#[cfg(test)]
pub use canvas::enlarge;
pub use coverage::can_show;
pub use damage::Damage;
pub use draw_list::{Align, DrawCommand, DrawList, Label, Paint, Style};
pub use film::Film;
pub use font::Font;
pub use palette::{Colour, Palette};
pub use rect::{Point, Rect};
pub use spot::{Click, Spot};
pub use sprite::{Sprite, atlas_area, atlas_row};

/// The whole picture, before it is scaled to the window.
pub const SCREEN: Rect = Rect::new(0, 0, 480, 270);
