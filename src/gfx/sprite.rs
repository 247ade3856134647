//! The sprites of `assets/sprites/`, and the sheet that they are packed into.

use std::sync::LazyLock;

use super::{Colour, Palette, Rect};

include!(concat!(env!("OUT_DIR"), "/sprites.rs"));

const ATLAS_WIDTH: u32 = 512;
/// A palette index for each pixel of the sheet. Deflated, it takes a tenth of the room in the binary.
static INDICES: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let deflated = include_bytes!(concat!(env!("OUT_DIR"), "/atlas.bin"));
    miniz_oxide::inflate::decompress_to_vec(deflated).expect("the build script deflated it")
});

/// The whole of the sheet.
pub fn atlas_area() -> Rect {
    Rect::new(0, 0, ATLAS_WIDTH as i32, INDICES.len() as i32 / ATLAS_WIDTH as i32)
}

/// Part of a row of the sheet. `None` is transparent.
pub fn atlas_row(x: i32, y: i32, width: i32) -> impl Iterator<Item = Option<Colour>> {
    let start = (y * ATLAS_WIDTH as i32 + x) as usize;
    INDICES[start..start + width as usize].iter().copied().map(colour_of)
}

fn colour_of(index: u8) -> Option<Colour> {
    Colour::ALL.get(usize::from(index)).copied()
}

impl Sprite {
    /// A frame's place in the sheet. Frames count round and round.
    pub fn frame(self, index: usize) -> Rect {
        let frames = self.frames();
        frames[index % frames.len()]
    }

    /// A frame's own pixels, row by row, with each made a square of `scale`.
    pub fn pixels(self, frame: usize, scale: i32) -> impl Iterator<Item = Option<Colour>> {
        let Rect { x, y, w, h } = self.frame(frame);
        let rows = (0..h * scale).flat_map(move |row| atlas_row(x, y + row / scale, w));
        rows.flat_map(move |pixel| std::iter::repeat_n(pixel, scale as usize))
    }

    /// The first frame as red, green, blue and alpha bytes, for an icon.
    pub fn rgba(self, scale: i32) -> Vec<u8> {
        let opaque = |[red, green, blue]: [u8; 3]| [red, green, blue, u8::MAX];
        self.pixels(0, scale)
            .flat_map(|pixel| pixel.map_or([0; 4], |colour| opaque(colour.rgb(Palette::Standard))))
            .collect()
    }

    pub fn width(self) -> i32 {
        self.frame(0).w
    }

    pub fn height(self) -> i32 {
        self.frame(0).h
    }
}
