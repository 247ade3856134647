//! Shows frames in the window, and draws again only what has changed.

use anyhow::Result;
use sdl2::event::Event as SdlEvent;
use sdl2::render::{Texture, TextureCreator};
use sdl2::video::WindowContext;

use super::renderer::{Renderer, sdl_colour};
use super::sdl_error;
use super::stretch::{FRAME_FORMAT, Stretch};
use super::window::Window;
use crate::gfx::{Colour, Damage, DrawList, Palette, Point, Rect};
use crate::platform::fit::Fit;
use crate::store::Settings;

/// The sprite sheet, and the unscaled frame with a note of what is on it.
struct Textures<'a> {
    renderer: Renderer<'a, WindowContext>,
    frame: Texture<'a>,
    damage: Damage,
}

pub struct Screen<'a> {
    pub window: Window,
    creator: &'a TextureCreator<WindowContext>,
    /// The textures, which are made again if the palette changes or the GPU loses them.
    textures: Option<Textures<'a>>,
    stretch: Option<Stretch<'a>>,
    shown: Option<Fit>,
}

impl<'a> Screen<'a> {
    pub fn new(window: Window, creator: &'a TextureCreator<WindowContext>) -> Self {
        Self { window, creator, textures: None, stretch: None, shown: None }
    }

    pub fn notice(&mut self, event: &SdlEvent) {
        match event {
            SdlEvent::RenderDeviceReset { .. } | SdlEvent::RenderTargetsReset { .. } => {
                (self.textures, self.stretch) = (None, None)
            }
            SdlEvent::Window { .. } => self.shown = None,
            SdlEvent::MouseMotion { .. } => self.window.show_cursor(true),
            SdlEvent::KeyDown { .. } => self.window.show_cursor(false),
            _ => {}
        }
    }

    /// The pixel of the picture that is at a place in the window.
    pub fn point_at(&self, x: i32, y: i32) -> Point {
        let Some(stretch) = &self.stretch else { return Point::default() };
        let canvas = &self.window.canvas;
        // A dense screen has several pixels to each of the window's own units.
        let (units, pixels) = (canvas.window().size().0.max(1), canvas.window().drawable_size().0);
        let dense = |along: i32| along * pixels as i32 / units as i32;
        stretch.fit.point_at(Point::new(dense(x), dense(y)))
    }

    pub fn show(&mut self, list: &DrawList, palette: Palette, settings: &Settings) -> Result<()> {
        let picture = list.look.area;
        let new_frame =
            || self.creator.create_texture_target(FRAME_FORMAT, picture.w as u32, picture.h as u32);
        let Textures { renderer, frame, damage } = match &mut self.textures {
            Some(textures) if textures.renderer.palette() == palette => textures,
            stale => stale.insert(Textures {
                renderer: Renderer::new(self.creator, palette),
                frame: new_frame()?,
                damage: Damage::default(),
            }),
        };
        if (frame.query().width, frame.query().height) != (picture.w as u32, picture.h as u32) {
            *frame = new_frame()?;
        }
        let mut changed = damage.next_frame(list.commands(), picture);
        let (width, height) = self.window.canvas.output_size().map_err(sdl_error)?;
        let fit = Fit::new(picture.size(), Rect::new(0, 0, width as i32, height as i32), settings);
        if changed.is_empty() && self.shown == Some(fit) {
            return Ok(());
        }
        let on_gpu = self.window.is_on_gpu();
        let stretch = match &mut self.stretch {
            Some(stretch) if stretch.fit == fit => stretch,
            stale => stale.insert(Stretch::new(self.creator, fit, on_gpu)?),
        };
        // A GPU swaps its buffers, so each frame must be shown whole. In software the last one stays.
        let whole = self.shown.replace(fit) != Some(fit) || on_gpu;
        let canvas = &mut self.window.canvas;

        let mut rendered = Ok(());
        canvas.with_texture_canvas(frame, |canvas| {
            rendered = renderer.render(canvas, Damage::repairs(list.commands(), &changed))
        })?;
        rendered?;
        if whole {
            changed = vec![picture];
            canvas.set_draw_color(sdl_colour(Colour::Ink, palette));
            canvas.clear();
        }
        stretch.copy(canvas, frame, &changed)?;
        let parts = changed.iter().map(|&area| stretch.reach(area));
        self.window.present(if whole { None } else { Some(parts.collect()) });
        Ok(())
    }
}
