//! The loop: sleep until a key or the next frame, run the ticks that are due, and draw.

use std::fs::File;
use std::io::Write;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::time::{Duration, Instant, SystemTime};

use anyhow::{Context, Result, anyhow};

use super::pacer::{Due, Pacer};
use super::screen::Screen;
use super::speaker::Speaker;
use super::window::Window;
use super::{Backend, Picture, events, sdl_error};
use crate::scenes::{Arcade, Event, Opening};

const SCREENSHOT_SCALE: usize = 2;
const RESTFUL_FRAME: Duration = Duration::from_millis(73);
const MINIMISED_FRAME: Duration = Duration::from_millis(250);

/// Runs the arcade in a window until the player quits. Whatever happens, their work is saved.
pub fn run(
    mut arcade: Arcade,
    opening: Opening,
    backend: Backend,
    frame_log: Option<&Path>,
) -> Result<()> {
    let played = catch_unwind(AssertUnwindSafe(|| {
        arcade.open(opening).and_then(|()| play(&mut arcade, backend, frame_log))
    }));
    let played = played.unwrap_or_else(|_| {
        Err(match arcade.salvage() {
            Some(path) => anyhow!("the game hit a fault. The run so far is saved in {}, and replaying that file reproduces the fault", path.display()),
            None => anyhow!("the game hit a fault, and has saved what it could"),
        })
    });
    let saved = arcade.finish();
    print_warnings(&mut arcade);
    saved.and(played)
}

fn play(arcade: &mut Arcade, backend: Backend, frame_log: Option<&Path>) -> Result<()> {
    let create = |path: &Path| {
        File::create(path).with_context(|| format!("cannot write {}", path.display()))
    };
    let mut frame_log = frame_log.map(create).transpose()?;
    sdl2::hint::set("SDL_APP_NAME", "Pixel Carnival");
    sdl2::hint::set("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2");
    let sdl = sdl2::init().map_err(sdl_error)?;
    let title = arcade.window_title();
    let window = Window::open(&sdl, backend, &arcade.context().settings, &title)?;
    let mut pump = sdl.event_pump().map_err(sdl_error)?;
    let creator = window.canvas.texture_creator();
    let mut screen = Screen::new(window, &creator);
    arcade.context().layout = events::layout();
    refresh(&mut screen, arcade)?;

    // After the first picture, as a sound server can be slow to answer.
    let mut speaker = Speaker::open(&sdl).inspect_err(|error| print(&format!("{error:#}"))).ok();
    let mut clock = Clock::new();
    let mut next_frame = Instant::now();
    loop {
        let wait = next_frame.saturating_duration_since(Instant::now());
        let first = pump.wait_event_timeout(wait.as_micros().div_ceil(1000) as u32);
        let woke = Instant::now();
        // Time first, so that each key acts in the tick in which it was pressed.
        clock.catch_up(arcade);
        let mut pressed = false;
        for event in first.into_iter().chain(pump.poll_iter()) {
            screen.notice(&event);
            pressed |= events::deliver(event, arcade);
        }
        if pressed {
            (0..clock.pacer.borrow().0).for_each(|_| arcade.update());
        }
        if !arcade.is_open() {
            return Ok(());
        }
        let (cues, now) = (arcade.take_cues(), Instant::now());
        if let Some(speaker) = &mut speaker {
            speaker.set_hushed(screen.window.is_minimised());
            speaker.play(arcade.ambience(), cues);
        }
        if pressed || now >= next_frame {
            refresh(&mut screen, arcade)?;
            frame_log
                .iter_mut()
                .try_for_each(|log| writeln!(log, "{}", woke.elapsed().as_micros()))?;
            let interval = frame_interval(&screen.window, arcade);
            // A key's frame is an extra one, and does not put the next off.
            next_frame = if now >= next_frame {
                (next_frame + interval).max(now)
            } else {
                next_frame.min(now + interval)
            };
        }
    }
}

fn frame_interval(window: &Window, arcade: &Arcade) -> Duration {
    match (window.is_minimised(), arcade.is_restful()) {
        (true, _) => MINIMISED_FRAME,
        (false, true) => RESTFUL_FRAME,
        (false, false) => window.frame_time(),
    }
}

fn refresh(screen: &mut Screen, arcade: &mut Arcade) -> Result<()> {
    let (settings, palette) = (arcade.context().settings, arcade.palette());
    let followed = screen.window.follow(&settings, &arcade.window_title());
    arcade.context().or_warn(followed);
    screen.window.take_text(arcade.takes_text());
    print_warnings(arcade);
    if screen.window.is_minimised() {
        return Ok(());
    }
    let list = arcade.draw();
    if arcade.take_screenshot_request() {
        let png = Picture::of(&list, palette).and_then(|picture| picture.to_png(SCREENSHOT_SCALE));
        arcade.context().save_screenshot(png);
    }
    screen.show(&list, palette, settings.scanlines)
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
