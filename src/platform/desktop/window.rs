//! The window: opening it with a fitting renderer, and keeping it as the settings ask.

use std::time::Duration;

use anyhow::{Context, Result, bail};
use sdl2::clipboard::ClipboardUtil;
use sdl2::pixels::PixelFormatEnum;
use sdl2::render::WindowCanvas;
use sdl2::surface::Surface;
use sdl2::video::{FullscreenType, WindowPos};
use sdl2::{EventPump, Sdl, VideoSubsystem};

use super::renderer::sdl_rect;
use super::screensaver::Screensaver;
use super::sdl_error;
use crate::gfx::{Point, Rect, SCREEN, Sprite};
use crate::store::Settings;
use crate::text::text;

/// The share of the desktop that a window may take and still sit comfortably.
const COMFORTABLE_PERCENT: i32 = 88;
const SMALLEST_AUTOMATIC_SCALE: i32 = 2;
const ICON_SCALE: i32 = 2;
const SOFTWARE_FRAME_RATE: u32 = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Backend {
    /// The GPU if there is one
    Auto,
    Gpu,
    Software,
}

pub struct Window {
    pub canvas: WindowCanvas,
    pub pump: EventPump,
    pub screensaver: Screensaver,
    video: VideoSubsystem,
    on_gpu: bool,
    scale: Option<u8>,
    fullscreen: bool,
}

impl Window {
    pub fn open(sdl: &Sdl, backend: Backend, settings: &Settings, title: &str) -> Result<Self> {
        let video = open_video(sdl)?;
        let driver = video.current_video_driver();
        let wants_gpu =
            backend == Backend::Gpu || backend == Backend::Auto && seems_to_have_gpu(driver);
        let build = |on_gpu| -> Result<Self> {
            let canvas =
                build_canvas(&video, on_gpu, settings, title).context("cannot open a window")?;
            Ok(Self {
                canvas,
                pump: sdl.event_pump().map_err(sdl_error)?,
                screensaver: Screensaver::new(&video),
                video: video.clone(),
                on_gpu,
                scale: settings.scale,
                fullscreen: false,
            })
        };
        let mut window =
            if wants_gpu { build(true).or_else(|_| build(false)) } else { build(false) }?;
        window.follow(settings, title)?;
        window.canvas.window_mut().show();
        Ok(window)
    }

    /// How long a frame lasts. The flag for vsync cannot be trusted, so the loop keeps time itself.
    pub fn frame_time(&self) -> Duration {
        let display = self.canvas.window().display_index();
        let mode = display.and_then(|display| self.video.current_display_mode(display)).ok();
        let refresh =
            mode.map(|mode| mode.refresh_rate as u32).filter(|&rate| self.on_gpu && rate >= 30);
        Duration::from_secs(1) / refresh.unwrap_or(SOFTWARE_FRAME_RATE)
    }

    /// Brings the window into line with the settings and the scene.
    pub fn follow(&mut self, settings: &Settings, title: &str) -> Result<()> {
        let window = self.canvas.window_mut();
        if window.title() != title {
            window.set_title(title)?;
        }
        if self.fullscreen != settings.fullscreen {
            self.fullscreen = settings.fullscreen;
            self.video.sdl().mouse().show_cursor(!self.fullscreen);
            let mode = if self.fullscreen { FullscreenType::Desktop } else { FullscreenType::Off };
            window
                .set_fullscreen(mode)
                .map_err(sdl_error)
                .context(text!("Cannot switch full screen"))?;
        }
        if self.scale != settings.scale && !self.fullscreen {
            self.scale = settings.scale;
            let (width, height) = size_at(&self.video, self.scale);
            window.restore();
            window.set_size(width, height)?;
            window.set_position(WindowPos::Centered, WindowPos::Centered);
        }
        Ok(())
    }

    /// Shows what has been drawn. `changed` are the only parts that differ, if those are known.
    pub fn present(&mut self, changed: Option<Vec<Rect>>) {
        if sends_parts(&self.video, self.on_gpu) && changed.is_some_and(|it| self.send(it).is_ok())
        {
            return;
        }
        self.canvas.present();
    }

    fn send(&self, parts: Vec<Rect>) -> Result<(), String> {
        let parts = Vec::from_iter(parts.into_iter().filter(|it| !it.is_empty()).map(sdl_rect));
        self.canvas.window().surface(&self.pump)?.update_window_rects(&parts)
    }

    /// Shows the cursor, or hides it in full screen. In a window it always shows.
    pub fn show_cursor(&self, wanted: bool) {
        self.video.sdl().mouse().show_cursor(wanted || !self.fullscreen);
    }

    /// The window's size in its own units, of which a dense screen has several pixels to each.
    pub fn room(&self) -> Point {
        let (width, height) = self.canvas.window().size();
        Point::new(width as i32, height as i32)
    }

    /// Keeps the mouse inside the window, or lets it go.
    pub fn confine_mouse(&mut self, wanted: bool) {
        if self.canvas.window().mouse_grab() != wanted {
            self.canvas.window_mut().set_mouse_grab(wanted);
        }
    }

    pub fn clipboard(&self) -> ClipboardUtil {
        self.video.clipboard()
    }

    pub fn is_on_gpu(&self) -> bool {
        self.on_gpu
    }

    pub fn is_minimised(&self) -> bool {
        self.canvas.window().is_minimized()
    }

    /// Turns text input on or off. It is on only for a name, as it may bring up pop-ups.
    pub fn take_text(&self, wanted: bool) {
        match (self.video.text_input(), wanted) {
            (input, true) if !input.is_active() => input.start(),
            (input, false) if input.is_active() => input.stop(),
            _ => {}
        }
    }
}

fn open_video(sdl: &Sdl) -> Result<VideoSubsystem> {
    const ADVICE: &str =
        "no display: start the game from a desktop, or set DISPLAY or WAYLAND_DISPLAY";
    // Tried with nothing to connect to, the Wayland library prints a complaint of its own.
    let is_unset = |name| std::env::var_os(name).is_none();
    if cfg!(target_os = "linux") && is_unset("WAYLAND_DISPLAY") && is_unset("XDG_RUNTIME_DIR") {
        sdl2::hint::set("SDL_VIDEODRIVER", "x11,kmsdrm,offscreen");
    }
    sdl2::hint::set("SDL_VIDEO_ALLOW_SCREENSAVER", "1");
    let video = sdl.video().map_err(sdl_error).context(ADVICE)?;
    // With no display SDL falls back on a driver that runs the game unseen.
    let unseen = ["offscreen", "dummy", "evdev"].contains(&video.current_video_driver());
    if unseen && std::env::var_os("SDL_VIDEODRIVER").is_none_or(|asked| asked.is_empty()) {
        bail!(ADVICE);
    }
    Ok(video)
}

/// Whether to try the GPU. OpenGL with none behind it costs several times SDL's software renderer.
fn seems_to_have_gpu(driver: &str) -> bool {
    let has_device = |path: &&str| std::path::Path::new(path).exists();
    match driver {
        "x11" => ["/dev/dri/renderD128", "/dev/nvidia0", "/dev/dxg"].iter().any(has_device),
        "offscreen" | "dummy" => false,
        _ => true,
    }
}

/// Whether to send only what has changed, as in software to an X server, which copies all it gets.
fn sends_parts(video: &VideoSubsystem, on_gpu: bool) -> bool {
    !on_gpu && video.current_video_driver() == "x11"
}

fn build_canvas(
    video: &VideoSubsystem,
    on_gpu: bool,
    settings: &Settings,
    title: &str,
) -> Result<WindowCanvas> {
    // Otherwise SDL shows the software renderer's work through OpenGL. Only these two can do without.
    if !on_gpu && ["x11", "windows"].contains(&video.current_video_driver()) {
        sdl2::hint::set("SDL_FRAMEBUFFER_ACCELERATION", "0");
    }
    // SDL would hold a batch back until the whole window is presented.
    if sends_parts(video, on_gpu) {
        sdl2::hint::set("SDL_RENDER_BATCHING", "0");
    }
    // A broken driver makes GLX end the process, where EGL fails and lets software take over.
    sdl2::hint::set("SDL_VIDEO_X11_FORCE_EGL", "1");
    let (width, height) = size_at(video, settings.scale);
    // Hidden, as SDL makes the window anew for a GPU's canvas.
    let mut window = video
        .window(title, width, height)
        .position_centered()
        .resizable()
        .allow_highdpi()
        .hidden()
        .build()?;
    let mut pixels = Sprite::Icon.rgba(ICON_SCALE);
    let side = (Sprite::Icon.width() * ICON_SCALE) as u32;
    let icon = Surface::from_data(&mut pixels, side, side, 4 * side, PixelFormatEnum::RGBA32);
    window.set_icon(icon.map_err(sdl_error)?);
    let builder = window.into_canvas().target_texture();
    Ok(if on_gpu { builder.accelerated().present_vsync() } else { builder.software() }.build()?)
}

fn size_at(video: &VideoSubsystem, scale: Option<u8>) -> (u32, u32) {
    let automatic = || {
        let room = |pixels: i32, side: i32| pixels * COMFORTABLE_PERCENT / 100 / side;
        let desktop = video.display_usable_bounds(0);
        desktop
            .map_or(0, |desktop| room(desktop.w, SCREEN.w).min(room(desktop.h, SCREEN.h)))
            .max(SMALLEST_AUTOMATIC_SCALE)
    };
    // A window that is larger than the desktop could hide the very setting that shrinks it.
    let most = video
        .display_bounds(0)
        .map_or(i32::MAX, |desktop| (desktop.w / SCREEN.w).min(desktop.h / SCREEN.h).max(1));
    let scale = scale.map_or_else(automatic, |scale| i32::from(scale).min(most));
    ((SCREEN.w * scale) as u32, (SCREEN.h * scale) as u32)
}
