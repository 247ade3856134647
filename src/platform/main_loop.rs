//! The loop: sleep until a key or the next frame, run the ticks that are due, and draw.

use std::io::Write;
use std::time::{Duration, Instant, SystemTime};

use anyhow::Result;
use sdl2::event::Event as SdlEvent;
use sdl2::pixels::PixelFormatEnum;
use sdl2::render::{Texture, TextureCreator};
use sdl2::video::WindowContext;

use super::pacer::{Due, Pacer};
use super::renderer::Renderer;
use super::speaker::Speaker;
use super::window::Window;
use super::{Backend, Picture, events, sdl_error};
use crate::gfx::{DrawList, SCREEN};
use crate::scenes::{Arcade, Event};

const SCREENSHOT_SCALE: usize = 2;

/// Runs the arcade in a window until the player quits. Unsaved work is saved even after an error.
pub fn run(mut arcade: Arcade, backend: Backend) -> Result<()> {
    let played = play(&mut arcade, backend);
    let saved = arcade.finish();
    print_warnings(&mut arcade);
    saved.and(played)
}

fn play(arcade: &mut Arcade, backend: Backend) -> Result<()> {
    sdl2::hint::set("SDL_APP_NAME", "Pixel Carnival");
    sdl2::hint::set("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2");
    let sdl = sdl2::init().map_err(sdl_error)?;
    let title = arcade.window_title();
    let window = Window::open(&sdl, backend, &arcade.context().settings, &title)?;
    let mut pump = sdl.event_pump().map_err(sdl_error)?;
    let creator = window.canvas.texture_creator();
    let mut screen = Screen { window, creator: &creator, textures: None, shown: None };
    arcade.context().layout = events::layout();
    screen.refresh(arcade)?;

    // After the first picture, as a sound server can be slow to answer.
    let mut speaker = Speaker::open(&sdl).inspect_err(|error| print(&format!("{error:#}"))).ok();
    let mut clock = Clock::new();
    let mut next_frame = Instant::now();
    while arcade.is_open() {
        let wait = next_frame.saturating_duration_since(Instant::now());
        let first = pump.wait_event_timeout(wait.as_micros().div_ceil(1000) as u32);
        // Time first, so that each key acts in the tick in which it was pressed.
        clock.catch_up(arcade);
        for event in first.into_iter().chain(pump.poll_iter()) {
            screen.notice(&event);
            if events::may_change_layout(&event) {
                arcade.context().layout = events::layout();
            }
            events::translate(&event).into_iter().for_each(|event| arcade.handle_event(event));
        }
        let cues = arcade.take_cues();
        if let Some(speaker) = &mut speaker {
            speaker.play(arcade.ambience(), cues);
        }
        let now = Instant::now();
        if now >= next_frame && arcade.is_open() {
            next_frame = (next_frame + screen.window.frame_time()).max(now);
            screen.refresh(arcade)?;
            print_warnings(arcade);
        }
    }
    Ok(())
}

fn print_warnings(arcade: &mut Arcade) {
    arcade.context().take_warnings().iter().for_each(|warning| print(warning));
}

/// A closed terminal is no reason to stop a game.
fn print(warning: &str) {
    let _ = writeln!(std::io::stderr(), "carnival: {warning}");
}

struct Clock {
    pacer: Pacer,
    last: (Instant, SystemTime),
}

impl Clock {
    fn new() -> Self {
        Self { pacer: Pacer::default(), last: (Instant::now(), SystemTime::now()) }
    }

    fn catch_up(&mut self, arcade: &mut Arcade) {
        let now = (Instant::now(), SystemTime::now());
        let (steady, wall) = std::mem::replace(&mut self.last, now);
        match self
            .pacer
            .advance(now.0 - steady, now.1.duration_since(wall).unwrap_or(Duration::ZERO))
        {
            Due::Ticks(ticks) => (0..ticks.0).for_each(|_| arcade.update()),
            Due::Stalled => arcade.handle_event(Event::Stalled),
        }
    }
}

/// The window with its textures, and what it last showed.
struct Screen<'a> {
    window: Window,
    creator: &'a TextureCreator<WindowContext>,
    /// The sprite sheet and the unscaled frame. Made again if the palette changes or they are lost.
    textures: Option<(Renderer<'a>, Texture<'a>)>,
    /// The list, and whether it had scanlines.
    shown: Option<(DrawList, bool)>,
}

impl Screen<'_> {
    fn notice(&mut self, event: &SdlEvent) {
        match event {
            SdlEvent::RenderDeviceReset { .. } => (self.textures, self.shown) = (None, None),
            SdlEvent::RenderTargetsReset { .. } | SdlEvent::Window { .. } => self.shown = None,
            _ => {}
        }
    }

    fn refresh(&mut self, arcade: &mut Arcade) -> Result<()> {
        let (settings, palette) = (arcade.context().settings, arcade.palette());
        if let Err(error) = self.window.follow(&settings, &arcade.window_title()) {
            arcade.context().warn(&error);
        }
        let next = (arcade.draw(), settings.scanlines);
        if arcade.take_screenshot_request() {
            let png =
                Picture::of(&next.0, palette).and_then(|picture| picture.to_png(SCREENSHOT_SCALE));
            arcade.context().save_screenshot(png);
        }
        let (renderer, frame) = match &mut self.textures {
            Some(textures) if textures.0.palette() == palette => textures,
            stale => {
                self.shown = None;
                let (width, height) = (SCREEN.w as u32, SCREEN.h as u32);
                let frame =
                    self.creator.create_texture_target(PixelFormatEnum::RGB888, width, height)?;
                stale.insert((Renderer::new(self.creator, palette)?, frame))
            }
        };
        if self.shown.as_ref() != Some(&next) {
            self.window.show(renderer, frame, &next.0, next.1)?;
            self.shown = Some(next);
        }
        Ok(())
    }
}
