//! Packs every picture into one sheet of palette indices, a byte a pixel.

use anyhow::Result;

use super::source::{Line, Picture};

// `src/gfx/sprite.rs` reads the sheet with the same two numbers.
const WIDTH: usize = 512;
const CLEAR: u8 = u8::MAX;

#[derive(Default)]
pub struct Atlas {
    pixels: Vec<u8>,
    /// For each column, the first row that is free.
    skyline: Vec<usize>,
}

impl Atlas {
    /// Puts a picture as high as it will go, and returns its place as Rust source.
    pub fn add(
        &mut self,
        picture: &Picture,
        index: impl Fn(char) -> Option<u8>,
        line: &Line,
    ) -> Result<String> {
        let (width, height) = (picture[0].len(), picture.len());
        self.skyline.resize(WIDTH, 0);
        let places = self.skyline.windows(width).enumerate();
        let (y, x) = (places.filter_map(|(x, columns)| Some((*columns.iter().max()?, x))).min())
            .ok_or_else(|| line.error(format!("wider than {WIDTH} pixels")))?;
        self.skyline[x..x + width].fill(y + height);
        self.pixels.resize(self.pixels.len().max((y + height) * WIDTH), CLEAR);
        for (row, letters) in picture.iter().enumerate() {
            for (column, &letter) in letters.iter().enumerate() {
                self.pixels[(y + row) * WIDTH + x + column] = index(letter).unwrap_or(CLEAR);
            }
        }
        Ok(format!("Rect {{ x: {x}, y: {y}, w: {width}, h: {height} }}"))
    }

    pub fn deflated(&self) -> Vec<u8> {
        miniz_oxide::deflate::compress_to_vec(&self.pixels, 9)
    }
}
