//! Carries out a draw list on an SDL canvas, from three textures of the sprite sheet.

use anyhow::Result;
use sdl2::pixels::{Color, PixelFormatEnum};
use sdl2::render::{BlendMode, Canvas, RenderTarget, Texture, TextureCreator};

use super::sdl_error;
use crate::gfx::{self, ATLAS_WIDTH, Colour, Command, Paint, Palette, Rect};

pub struct Renderer<'a> {
    palette: Palette,
    own: Texture<'a>,
    dimmed: Texture<'a>,
    /// All white, to be tinted.
    solid: Texture<'a>,
}

pub fn sdl_rect(rect: Rect) -> sdl2::rect::Rect {
    sdl2::rect::Rect::new(rect.x, rect.y, rect.w as u32, rect.h as u32)
}

pub fn sdl_colour(colour: Colour, palette: Palette) -> Color {
    let [red, green, blue] = colour.rgb(palette);
    Color::RGB(red, green, blue)
}

/// The sheet in ARGB8888, with each colour as `rgb` gives it.
fn sheet_pixels(rgb: impl Fn(Colour) -> [u8; 3]) -> Vec<u8> {
    let argb = |colour: Colour| {
        let [red, green, blue] = rgb(colour);
        u32::from_be_bytes([u8::MAX, red, green, blue])
    };
    let table: Vec<u32> = Colour::ALL.iter().copied().map(argb).collect();
    let pixel =
        |colour: Option<Colour>| colour.map_or(0, |colour| table[colour as usize]).to_ne_bytes();
    gfx::atlas().map(pixel).collect::<Vec<_>>().into_flattened()
}

impl<'a> Renderer<'a> {
    pub fn new<T>(creator: &'a TextureCreator<T>, palette: Palette) -> Result<Self> {
        let height = gfx::atlas().len() as u32 / ATLAS_WIDTH;
        let texture = |pixels: Vec<u8>| -> Result<Texture<'a>> {
            let mut texture =
                creator.create_texture_static(PixelFormatEnum::ARGB8888, ATLAS_WIDTH, height)?;
            texture.update(None, &pixels, 4 * ATLAS_WIDTH as usize)?;
            texture.set_blend_mode(BlendMode::BLEND);
            Ok(texture)
        };
        Ok(Self {
            palette,
            own: texture(sheet_pixels(|colour| colour.rgb(palette)))?,
            dimmed: texture(sheet_pixels(|colour| colour.dimmed().rgb(palette)))?,
            solid: texture(sheet_pixels(|_| [u8::MAX; 3]))?,
        })
    }

    pub fn palette(&self) -> Palette {
        self.palette
    }

    pub fn render<T: RenderTarget>(
        &mut self,
        canvas: &mut Canvas<T>,
        commands: impl Iterator<Item = Command>,
    ) -> Result<()> {
        for command in commands {
            match command {
                Command::Fill(area, colour) => {
                    canvas.set_draw_color(sdl_colour(colour, self.palette));
                    canvas.fill_rect(sdl_rect(area))
                }
                Command::Blit { from, paint, .. } => {
                    canvas.copy(self.texture(paint), sdl_rect(from), sdl_rect(command.area()))
                }
            }
            .map_err(sdl_error)?;
        }
        Ok(())
    }

    fn texture(&mut self, paint: Paint) -> &Texture<'a> {
        match paint {
            Paint::Own => &self.own,
            Paint::Dimmed => &self.dimmed,
            Paint::Solid(colour) => {
                let [red, green, blue] = colour.rgb(self.palette);
                self.solid.set_color_mod(red, green, blue);
                &self.solid
            }
        }
    }
}
