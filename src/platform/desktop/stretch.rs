//! Copies the frame up to the window, by the cheapest way that is crisp at its scale.

use anyhow::Result;
use sdl2::pixels::{Color, PixelFormatEnum};
use sdl2::render::{BlendMode, ScaleMode, Texture, TextureCreator, WindowCanvas};
use sdl2::video::WindowContext;

use super::renderer::sdl_rect;
use super::scaler::Scaler;
use super::sdl_error;
use crate::gfx::Rect;
use crate::platform::fit::{Fit, SCANLINE_SHADE};

pub const FRAME_FORMAT: PixelFormatEnum = PixelFormatEnum::RGB888;

pub struct Stretch<'a> {
    pub fit: Fit,
    method: Method<'a>,
}

enum Method<'a> {
    Whole,
    /// The GPU scales up to the next whole scale in this texture, and smoothly down from there.
    OnGpu(Texture<'a>),
    /// Our own scaler is used, as SDL's smooth scaling would leave seams around each area.
    InSoftware(Scaler, Texture<'a>),
}

impl<'a> Stretch<'a> {
    pub fn new(creator: &'a TextureCreator<WindowContext>, fit: Fit, on_gpu: bool) -> Result<Self> {
        let Rect { w, h, .. } = fit.rounded_up().place;
        let method = if fit.is_whole() {
            Method::Whole
        } else if on_gpu
            // An old GPU may have no texture that is larger than its screen.
            && let Ok(mut large) = creator.create_texture_target(FRAME_FORMAT, w as u32, h as u32)
        {
            large.set_scale_mode(ScaleMode::Linear);
            Method::OnGpu(large)
        } else {
            let Rect { w, h, .. } = fit.place;
            let scaled = creator.create_texture_streaming(FRAME_FORMAT, w as u32, h as u32)?;
            Method::InSoftware(Scaler::new(fit), scaled)
        };
        Ok(Self { fit, method })
    }

    /// The part of the window that shows an area of the frame.
    pub fn reach(&self, area: Rect) -> Rect {
        match &self.method {
            Method::Whole => enlarged(area, self.fit),
            Method::OnGpu(_) => self.fit.place,
            Method::InSoftware(scaler, _) => {
                scaler.reach(area).moved(self.fit.place.x, self.fit.place.y)
            }
        }
    }

    pub fn copy(
        &mut self,
        canvas: &mut WindowCanvas,
        frame: &mut Texture,
        areas: &[Rect],
    ) -> Result<()> {
        let fit = self.fit;
        match &mut self.method {
            Method::Whole => copy_whole(canvas, frame, areas, fit).map_err(sdl_error)?,
            Method::OnGpu(large) => {
                let mut copied = Ok(());
                canvas.with_texture_canvas(large, |canvas| {
                    copied = copy_whole(canvas, frame, areas, fit.rounded_up())
                })?;
                copied.map_err(sdl_error)?;
                canvas.copy(large, None, sdl_rect(fit.place)).map_err(sdl_error)?;
            }
            Method::InSoftware(scaler, scaled) => {
                let mut read = Ok(Vec::new());
                canvas.with_texture_canvas(frame, |canvas| {
                    read = canvas.read_pixels(None, FRAME_FORMAT)
                })?;
                let bytes = read.map_err(sdl_error)?;
                let parts = areas.iter().map(|&area| scaler.reach(area));
                for part in parts.filter(|part| !part.is_empty()) {
                    let draw = |target: &mut [u8], pitch: usize| {
                        let corner = part.y as usize * pitch + part.x as usize * size_of::<u32>();
                        scaler.draw(bytes.as_chunks().0, part, &mut target[corner..], pitch)
                    };
                    // A lock on a part would hand out bytes past the texture's end.
                    scaled.with_lock(None, draw).map_err(sdl_error)?;
                    let place = part.moved(fit.place.x, fit.place.y);
                    canvas.copy(scaled, sdl_rect(part), sdl_rect(place)).map_err(sdl_error)?;
                }
            }
        }
        Ok(())
    }
}

fn enlarged(area: Rect, fit: Fit) -> Rect {
    let scale = fit.scale_rounded_up();
    Rect::new(area.x * scale, area.y * scale, area.w * scale, area.h * scale)
        .moved(fit.place.x, fit.place.y)
}

fn copy_whole(
    canvas: &mut WindowCanvas,
    frame: &Texture,
    areas: &[Rect],
    fit: Fit,
) -> Result<(), String> {
    let scale = fit.scale_rounded_up();
    for &area in areas {
        let place = enlarged(area, fit);
        canvas.copy(frame, sdl_rect(area), sdl_rect(place))?;
        if fit.scanlines {
            let thickness = (scale / 3).max(1);
            let lines: Vec<_> = (1..=area.h)
                .map(|row| sdl_rect(place.row(row * scale - thickness, thickness)))
                .collect();
            canvas.set_blend_mode(BlendMode::BLEND);
            canvas.set_draw_color(Color::RGBA(0, 0, 0, SCANLINE_SHADE));
            canvas.fill_rects(&lines)?;
            canvas.set_blend_mode(BlendMode::NONE);
        }
    }
    Ok(())
}
