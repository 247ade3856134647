//! What a picture is made of: the palette, sprites, fonts, and the list that scenes draw into.

mod canvas;
mod damage;
mod draw_list;
mod film;
mod font;
mod look;
mod lzw;
mod palette;
mod rect;
mod spot;
mod sprite;

pub use canvas::Canvas;
#[cfg(test)]
pub use canvas::enlarge;
pub use damage::Damage;
#[cfg(test)]
pub use draw_list::Label;
pub use draw_list::{DrawCommand, DrawList, Paint, Style};
pub use film::Film;
pub use font::{Font, can_show};
pub use look::{Look, Shape};
pub use palette::{Colour, Palette};
pub use rect::{Point, Rect};
pub use spot::{Scrolled, Spot};
pub use sprite::{Sprite, atlas_area, atlas_row};

/// The picture in the wide layout, before it is scaled to the window.
pub const SCREEN: Rect = Rect::new(0, 0, 480, 270);
