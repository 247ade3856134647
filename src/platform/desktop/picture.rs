//! Frames drawn through SDL's canvas with no window, for screenshots and tests.

use anyhow::Result;
use sdl2::pixels::PixelFormatEnum;
use sdl2::surface::Surface;

use super::renderer::Renderer;
use super::sdl_error;
use crate::gfx::{DrawList, Palette, SCREEN};

/// Red, green and blue for each pixel of the screen, row by row.
#[derive(Clone, PartialEq, Eq)]
pub struct Picture(pub Vec<[u8; 3]>);

impl Picture {
    pub fn of(list: &DrawList, palette: Palette) -> Result<Self> {
        let surface = Surface::new(SCREEN.w as u32, SCREEN.h as u32, PixelFormatEnum::RGB888);
        let mut canvas = surface.and_then(Surface::into_canvas).map_err(sdl_error)?;
        let creator = canvas.texture_creator();
        Renderer::new(&creator, palette)?.render(&mut canvas, list.commands().iter().copied())?;
        let bytes = canvas.read_pixels(None, PixelFormatEnum::RGB24).map_err(sdl_error)?;
        Ok(Self(bytes.as_chunks().0.to_vec()))
    }

    pub fn to_png(&self, scale: usize) -> Result<Vec<u8>> {
        let pixels = enlarge(&self.0, scale).into_flattened();
        let mut png = Vec::new();
        let side = |pixels: i32| pixels as u32 * scale as u32;
        let mut encoder = png::Encoder::new(&mut png, side(SCREEN.w), side(SCREEN.h));
        encoder.set_color(png::ColorType::Rgb);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&pixels)?;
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
