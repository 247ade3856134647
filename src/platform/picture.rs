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
        Renderer::new(&creator, palette)?.render(&mut canvas, list)?;
        let bytes = canvas.read_pixels(None, PixelFormatEnum::RGB24).map_err(sdl_error)?;
        Ok(Self(bytes.as_chunks().0.to_vec()))
    }

    pub fn to_png(&self, scale: usize) -> Result<Vec<u8>> {
        let mut pixels = Vec::new();
        for row in self.0.chunks(SCREEN.w as usize) {
            let wide: Vec<u8> = row.iter().flat_map(|pixel| pixel.repeat(scale)).collect();
            pixels.extend(wide.repeat(scale));
        }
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
