//! Frames drawn through SDL's canvas with no window, for the tests.

use anyhow::Result;
use sdl2::pixels::PixelFormatEnum;
use sdl2::surface::Surface;

use super::renderer::Renderer;
use super::sdl_error;
use crate::gfx::{DrawList, Palette};

/// Red, green and blue for each pixel of the screen, row by row.
#[derive(Clone, PartialEq, Eq)]
pub struct Picture(pub Vec<[u8; 3]>);

impl Picture {
    pub fn of(list: &DrawList, palette: Palette) -> Result<Self> {
        let area = list.look.area;
        let surface = Surface::new(area.w as u32, area.h as u32, PixelFormatEnum::RGB888);
        let mut canvas = surface.and_then(Surface::into_canvas).map_err(sdl_error)?;
        let creator = canvas.texture_creator();
        Renderer::new(&creator, palette).render(&mut canvas, list.commands().iter().copied())?;
        let bytes = canvas.read_pixels(None, PixelFormatEnum::RGB24).map_err(sdl_error)?;
        Ok(Self(bytes.as_chunks().0.to_vec()))
    }
}
