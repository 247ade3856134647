//! Carries out a draw list on an SDL canvas, from textures of the sprite sheet.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use anyhow::Result;
use sdl2::pixels::{Color, PixelFormatEnum};
use sdl2::render::{BlendMode, Canvas, RenderTarget, Texture, TextureCreator};

use super::sdl_error;
use crate::gfx::{self, Colour, DrawCommand, Paint, Palette, Rect};

/// The sheet is cut into squares of this side, and each becomes a texture when it is first drawn.
/// A screen needs a small part of the sheet, and all of it in every shade would take 8 MiB.
const TILE: i32 = 32;
/// A texture is let go after this many frames without use, so that a screen does not pay for the last.
const FRAMES_KEPT: u32 = 30;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Shade {
    Own,
    Dimmed,
    /// All white, to be tinted.
    White,
}

struct Tile<'a> {
    texture: Texture<'a>,
    frames_unused: u32,
}

pub struct Renderer<'a, C> {
    creator: &'a TextureCreator<C>,
    palette: Palette,
    /// The textures that have been made, by their corners in the sheet and their shades.
    tiles: HashMap<(i32, i32, Shade), Tile<'a>>,
}

pub fn sdl_rect(rect: Rect) -> sdl2::rect::Rect {
    sdl2::rect::Rect::new(rect.x, rect.y, rect.w as u32, rect.h as u32)
}

pub fn sdl_colour(colour: Colour, palette: Palette) -> Color {
    let [red, green, blue] = colour.rgb(palette);
    Color::RGB(red, green, blue)
}

/// A part of the sheet in ARGB8888.
fn pixels(area: Rect, shade: Shade, palette: Palette) -> Vec<u8> {
    let argb = |&colour: &Colour| {
        let [red, green, blue] = match shade {
            Shade::Own => colour.rgb(palette),
            Shade::Dimmed => colour.dimmed().rgb(palette),
            Shade::White => [u8::MAX; 3],
        };
        u32::from_be_bytes([u8::MAX, red, green, blue])
    };
    let table = Vec::from_iter(Colour::ALL.iter().map(argb));
    let colours = (area.y..area.bottom()).flat_map(|y| gfx::atlas_row(area.x, y, area.w));
    let pixel = |colour: Option<Colour>| colour.map_or(0, |it| table[it as usize]).to_ne_bytes();
    Vec::from_iter(colours.map(pixel)).into_flattened()
}

impl<'a, C> Renderer<'a, C> {
    pub fn new(creator: &'a TextureCreator<C>, palette: Palette) -> Self {
        Self { creator, palette, tiles: HashMap::new() }
    }

    pub fn palette(&self) -> Palette {
        self.palette
    }

    pub fn render<T: RenderTarget>(
        &mut self,
        canvas: &mut Canvas<T>,
        commands: impl Iterator<Item = DrawCommand>,
    ) -> Result<()> {
        self.tiles.retain(|_, tile| {
            tile.frames_unused += 1;
            tile.frames_unused <= FRAMES_KEPT
        });
        for command in commands {
            match command {
                DrawCommand::Fill(area, colour) => {
                    canvas.set_draw_color(sdl_colour(colour, self.palette));
                    canvas.fill_rect(sdl_rect(area)).map_err(sdl_error)?;
                }
                DrawCommand::Blit { from, paint, .. } => {
                    self.blit(canvas, from, command.area(), paint)?
                }
            }
        }
        Ok(())
    }

    fn blit<T: RenderTarget>(
        &mut self,
        canvas: &mut Canvas<T>,
        from: Rect,
        to: Rect,
        paint: Paint,
    ) -> Result<()> {
        for row in from.y / TILE..=(from.bottom() - 1) / TILE {
            for column in from.x / TILE..=(from.right() - 1) / TILE {
                let tile = Rect::new(column * TILE, row * TILE, TILE, TILE);
                let part = from.intersection(tile);
                let (source, target) =
                    (part.moved(-tile.x, -tile.y), part.moved(to.x - from.x, to.y - from.y));
                let texture = self.texture(tile, paint)?;
                canvas.copy(texture, sdl_rect(source), sdl_rect(target)).map_err(sdl_error)?;
            }
        }
        Ok(())
    }

    fn texture(&mut self, tile: Rect, paint: Paint) -> Result<&Texture<'a>> {
        let shade = match paint {
            Paint::Own => Shade::Own,
            Paint::Dimmed => Shade::Dimmed,
            Paint::Solid(_) => Shade::White,
        };
        let Tile { texture, frames_unused } = match self.tiles.entry((tile.x, tile.y, shade)) {
            Entry::Occupied(made) => made.into_mut(),
            Entry::Vacant(place) => {
                let area = tile.intersection(gfx::atlas_area());
                let (width, height) = (area.w as u32, area.h as u32);
                let mut texture =
                    self.creator.create_texture_static(PixelFormatEnum::ARGB8888, width, height)?;
                texture.update(None, &pixels(area, shade, self.palette), 4 * width as usize)?;
                texture.set_blend_mode(BlendMode::BLEND);
                place.insert(Tile { texture, frames_unused: 0 })
            }
        };
        *frames_unused = 0;
        if let Paint::Solid(colour) = paint {
            let [red, green, blue] = colour.rgb(self.palette);
            texture.set_color_mod(red, green, blue);
        }
        Ok(texture)
    }
}
