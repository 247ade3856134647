//! The arcade on a desktop: it sleeps until a key or the next frame, and then gives the loop a turn.

use std::fs::File;
use std::io::Write;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::time::{Duration, Instant, SystemTime};

use anyhow::{Context, Result, anyhow, bail};
use sdl2::clipboard::ClipboardUtil;
use sdl2::messagebox::{MessageBoxFlag, show_simple_message_box};

use super::pads::Pads;
use super::screen::Screen;
use super::speaker::Speaker;
use super::terminal::{self, HangUp};
use super::window::Window;
use super::{Backend, events, sdl_error};
use crate::audio::{Ambience, Cue};
use crate::gfx::{DrawList, Point};
use crate::main_loop::{Clocks, Frontend, Incoming, MainLoop, draw_frame};
use crate::scenes::{Arcade, Event, NAME, Opening, Request};
use crate::text::text;

/// Runs the arcade in a window until the player quits. Whatever happens, their work is saved.
pub fn run(
    mut arcade: Arcade,
    opening: Opening,
    backend: Backend,
    frame_log: Option<&Path>,
) -> Result<()> {
    let hang_up = HangUp::watch();
    let played = catch_unwind(AssertUnwindSafe(|| {
        arcade.open(opening).and_then(|()| play(&mut arcade, backend, frame_log, &hang_up))
    }));
    let played = played.unwrap_or_else(|_| {
        Err(match arcade.salvage() {
            Some(path) => anyhow!("the game hit a fault. The run so far is saved in {}, and replaying that file reproduces the fault", path.display()),
            None => anyhow!("the game hit a fault, and has saved what it could"),
        })
    });
    let saved = arcade.finish();
    for warning in arcade.context().take_warnings() {
        terminal::warn(warning);
    }
    if let (Err(_), Err(fault)) = (&saved, &played) {
        terminal::warn(format!("{fault:#}"));
    }
    saved.and(played).inspect_err(|error| {
        if terminal::is_absent() {
            let message = format!("{error:#}");
            let _ = show_simple_message_box(MessageBoxFlag::ERROR, NAME, &message, None);
        }
    })
}

fn play(
    arcade: &mut Arcade,
    backend: Backend,
    frame_log: Option<&Path>,
    hang_up: &HangUp,
) -> Result<()> {
    let create = |path: &Path| {
        File::create(path).with_context(|| format!("cannot write {}", path.display()))
    };
    let mut frame_log = frame_log.map(create).transpose()?;
    sdl2::hint::set("SDL_APP_NAME", NAME);
    sdl2::hint::set("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2");
    let sdl = sdl2::init().map_err(sdl_error)?;
    let title = arcade.window_title();
    let window = Window::open(&sdl, backend, arcade.context().settings(), &title)?;
    let creator = window.canvas.texture_creator();
    let mut desktop = Desktop {
        screen: Screen::new(window, &creator),
        speaker: None,
        pads: Pads::default(),
        began: Instant::now(),
    };
    arcade.set_layout(events::layout());
    draw_frame(arcade, &mut desktop)?;

    // After the first picture, as a sound server and a search for pads can each be slow.
    desktop.speaker = Some(Speaker::open(&sdl));
    desktop.pads = Pads::open(&sdl);
    let mut main_loop = MainLoop::new(desktop.now());
    while arcade.is_open() {
        let wait = main_loop.wait(desktop.now());
        let pump = &mut desktop.screen.window.pump;
        let first = pump.wait_event_timeout(wait.as_micros().div_ceil(1000) as u32);
        let (woke, mut incoming) = (Instant::now(), Vec::new());
        // After a wait that nothing ended, asking for more would only cost system calls.
        let events = first.map(|first| Vec::from_iter([first].into_iter().chain(pump.poll_iter())));
        for event in events.unwrap_or_default() {
            desktop.screen.notice(&event);
            if let Some(speaker) = &mut desktop.speaker {
                speaker.notice(&event);
            }
            desktop.pads.translate(&event, &mut incoming);
            events::translate(event, |x, y| desktop.screen.point_at(x, y), &mut incoming);
        }
        if hang_up.has_come() {
            incoming.push(Incoming::Event(Event::Closing));
        }
        if main_loop.turn(arcade, &mut desktop, incoming)?
            && let Some(log) = &mut frame_log
        {
            writeln!(log, "{}", woke.elapsed().as_micros())?;
        }
    }
    Ok(())
}

/// The `sdl2` crate panics on text that is not UTF-8, such as an old program leaves in X11's cut buffer.
fn clipboard_text(clipboard: &ClipboardUtil) -> Result<String> {
    let usual_hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(|_| {}));
    let text = catch_unwind(AssertUnwindSafe(|| clipboard.clipboard_text()));
    std::panic::set_hook(usual_hook);
    text.map_err(|_| anyhow!("the clipboard's text is not UTF-8. Copy the code again."))?
        .map_err(sdl_error)
}

struct Desktop<'a> {
    screen: Screen<'a>,
    speaker: Option<Speaker>,
    pads: Pads,
    began: Instant,
}

impl Frontend for Desktop<'_> {
    fn now(&self) -> Clocks {
        Clocks {
            steady: self.began.elapsed(),
            wall: SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default(),
        }
    }

    fn frame_time(&self) -> Duration {
        self.screen.window.frame_time()
    }

    fn is_hidden(&self) -> bool {
        self.screen.window.is_minimised()
    }

    fn room(&self) -> Point {
        self.screen.window.room()
    }

    fn follow(&mut self, arcade: &Arcade) -> Result<()> {
        self.screen.window.take_text(arcade.takes_text());
        self.screen.window.confine_mouse(arcade.holds_mouse());
        self.screen.window.follow(arcade.settings(), &arcade.window_title())
    }

    fn keep_awake(&mut self, wanted: bool) {
        self.screen.window.screensaver.hold_off(wanted);
    }

    fn show(&mut self, arcade: &Arcade, list: &DrawList) -> Result<()> {
        self.screen.show(list, arcade.palette(), arcade.settings())
    }

    fn serve(&mut self, request: Request) -> Result<Option<Incoming>> {
        let clipboard = self.screen.window.clipboard();
        match request {
            Request::Copy(text) => {
                // SDL takes text that ends at its first zero.
                let copied = clipboard.set_clipboard_text(&text.replace('\0', ""));
                copied
                    .map_err(sdl_error)
                    .context(text!("Not copied"))
                    .map(|()| Some(Incoming::Copied))
            }
            Request::Paste => Ok(Some(Incoming::Pasted(
                clipboard_text(&clipboard).context(text!("Cannot paste"))?,
            ))),
            Request::Rumble(pad) => {
                self.pads.rumble(pad);
                Ok(None)
            }
            Request::Download { .. } | Request::Upload | Request::Visit(_) | Request::Buzz => {
                bail!("Only a browser can do that.")
            }
        }
    }

    fn play(&mut self, ambience: Ambience, cues: Vec<Cue>) {
        let is_hidden = self.is_hidden();
        if let Some(speaker) = &mut self.speaker {
            speaker.play(ambience, cues, is_hidden);
        }
    }

    fn warn(&self, warning: &str) {
        terminal::warn(warning);
    }
}
