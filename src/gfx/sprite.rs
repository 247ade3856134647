//! The sprites of `assets/sprites/`, and the sheet that they are packed into.

use super::{Colour, Rect};

include!(concat!(env!("OUT_DIR"), "/sprites.rs"));

pub const ATLAS_WIDTH: u32 = 512;

/// The sheet's pixels, row by row. `None` is transparent.
pub fn atlas() -> impl ExactSizeIterator<Item = Option<Colour>> {
    let indices = include_bytes!(concat!(env!("OUT_DIR"), "/atlas.bin"));
    indices.iter().map(|&index| Colour::ALL.get(usize::from(index)).copied())
}

impl Sprite {
    /// A frame's place in the sheet. Frames count round and round.
    pub fn frame(self, index: usize) -> Rect {
        let frames = self.frames();
        frames[index % frames.len()]
    }

    pub fn width(self) -> i32 {
        self.frame(0).w
    }

    pub fn height(self) -> i32 {
        self.frame(0).h
    }
}
