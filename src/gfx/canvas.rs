//! Carries out a draw list in memory, for a browser, a screenshot or an animation.

use anyhow::Result;

use super::sprite::atlas_row;
use super::{Colour, DrawCommand, DrawList, Paint, Palette, Rect, SCREEN};

/// The screen's pixels, row by row.
pub struct Canvas(Vec<Colour>);

impl Default for Canvas {
    fn default() -> Self {
        Self(vec![Colour::Ink; (SCREEN.w * SCREEN.h) as usize])
    }
}

impl Canvas {
    pub fn of(list: &DrawList) -> Self {
        let mut canvas = Self::default();
        for &command in list.commands() {
            canvas.paint(command);
        }
        canvas
    }

    pub fn pixels(&self) -> &[Colour] {
        &self.0
    }

    pub fn paint(&mut self, command: DrawCommand) {
        let Rect { x, y, w, h } = command.area();
        for down in 0..h {
            let row = &mut self.0[((y + down) * SCREEN.w + x) as usize..][..w as usize];
            match command {
                DrawCommand::Fill(_, colour) => row.fill(colour),
                DrawCommand::Blit { from, paint, .. } => {
                    for (pixel, own) in row.iter_mut().zip(atlas_row(from.x, from.y + down, w)) {
                        *pixel = own.map_or(*pixel, |own| match paint {
                            Paint::Own => own,
                            Paint::Dimmed => own.dimmed(),
                            Paint::Solid(colour) => colour,
                        });
                    }
                }
            }
        }
    }

    pub fn to_png(&self, palette: Palette, scale: usize) -> Result<Vec<u8>> {
        let colours: Vec<[u8; 3]> = self.0.iter().map(|colour| colour.rgb(palette)).collect();
        let (side, mut png) = (|pixels: i32| pixels as u32 * scale as u32, Vec::new());
        let mut encoder = png::Encoder::new(&mut png, side(SCREEN.w), side(SCREEN.h));
        encoder.set_color(png::ColorType::Rgb);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(enlarge(&colours, scale).as_flattened())?;
        writer.finish()?;
        Ok(png)
    }
}

/// A screenful of pixels with each made a square of `scale`.
pub fn enlarge<T: Copy>(pixels: &[T], scale: usize) -> Vec<T> {
    let widen = |row: &[T]| {
        row.iter().flat_map(|&pixel| std::iter::repeat_n(pixel, scale)).collect::<Vec<T>>()
    };
    pixels.chunks(SCREEN.w as usize).flat_map(|row| widen(row).repeat(scale)).collect()
}
