//! Shows frames in the window at a whole scale, and draws again only what has changed.

use anyhow::Result;
use sdl2::event::Event as SdlEvent;
use sdl2::pixels::{Color, PixelFormatEnum};
use sdl2::render::{BlendMode, Texture, TextureCreator, WindowCanvas};
use sdl2::video::WindowContext;

use super::renderer::{Renderer, sdl_colour, sdl_rect};
use super::sdl_error;
use super::window::Window;
use crate::gfx::{Colour, Damage, DrawList, Palette, Rect, SCREEN};

const SCANLINE_SHADE: Color = Color::RGBA(0, 0, 0, 72);

/// How the frame is put in the window. When this changes, all of it is shown again.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Fit {
    place: Rect,
    scanlines: bool,
}

/// The sprite sheet, and the unscaled frame with a note of what is on it.
struct Textures<'a> {
    renderer: Renderer<'a>,
    frame: Texture<'a>,
    damage: Damage,
}

pub struct Screen<'a> {
    pub window: Window,
    creator: &'a TextureCreator<WindowContext>,
    /// Made again if the palette changes or the GPU loses them.
    textures: Option<Textures<'a>>,
    shown: Option<Fit>,
}

impl<'a> Screen<'a> {
    pub fn new(window: Window, creator: &'a TextureCreator<WindowContext>) -> Self {
        Self { window, creator, textures: None, shown: None }
    }

    pub fn notice(&mut self, event: &SdlEvent) {
        match event {
            SdlEvent::RenderDeviceReset { .. } | SdlEvent::RenderTargetsReset { .. } => {
                self.textures = None
            }
            SdlEvent::Window { .. } => self.shown = None,
            _ => {}
        }
    }

    pub fn show(&mut self, list: &DrawList, palette: Palette, scanlines: bool) -> Result<()> {
        let Textures { renderer, frame, damage } = match &mut self.textures {
            Some(textures) if textures.renderer.palette() == palette => textures,
            stale => stale.insert(Textures {
                renderer: Renderer::new(self.creator, palette)?,
                frame: self.creator.create_texture_target(
                    PixelFormatEnum::RGB888,
                    SCREEN.w as u32,
                    SCREEN.h as u32,
                )?,
                damage: Damage::default(),
            }),
        };
        let mut changed = damage.next_frame(list.commands());
        let (width, height) = self.window.canvas.output_size().map_err(sdl_error)?;
        let fit =
            Fit { place: largest_place(Rect::new(0, 0, width as i32, height as i32)), scanlines };
        if changed.is_empty() && self.shown == Some(fit) {
            return Ok(());
        }
        let whole = self.shown.replace(fit) != Some(fit) || !self.window.keeps_its_pixels();
        let canvas = &mut self.window.canvas;

        let mut rendered = Ok(());
        canvas.with_texture_canvas(frame, |canvas| {
            rendered = renderer.render(canvas, Damage::repairs(list.commands(), &changed))
        })?;
        rendered?;
        if whole {
            changed = vec![SCREEN];
            canvas.set_draw_color(sdl_colour(Colour::Ink, palette));
            canvas.clear();
        }
        changed
            .into_iter()
            .try_for_each(|area| copy_up(canvas, frame, area, fit))
            .map_err(sdl_error)?;
        canvas.present();
        Ok(())
    }
}

/// The picture at the largest whole scale that fits, in the middle.
fn largest_place(output: Rect) -> Rect {
    let scale = (output.w / SCREEN.w).min(output.h / SCREEN.h).max(1);
    Rect::around(output.centre(), SCREEN.w * scale, SCREEN.h * scale)
}

fn copy_up(canvas: &mut WindowCanvas, frame: &Texture, area: Rect, fit: Fit) -> Result<(), String> {
    let scale = fit.place.w / SCREEN.w;
    let place = Rect::new(area.x * scale, area.y * scale, area.w * scale, area.h * scale)
        .moved(fit.place.x, fit.place.y);
    canvas.copy(frame, sdl_rect(area), sdl_rect(place))?;
    if fit.scanlines && scale > 1 {
        let thickness = (scale / 3).max(1);
        let lines: Vec<_> = (1..=area.h)
            .map(|row| sdl_rect(place.row(row * scale - thickness, thickness)))
            .collect();
        canvas.set_blend_mode(BlendMode::BLEND);
        canvas.set_draw_color(SCANLINE_SHADE);
        canvas.fill_rects(&lines)?;
        canvas.set_blend_mode(BlendMode::NONE);
    }
    Ok(())
}
