//! Holds the screensaver off, and lets it come again.

use sdl2::VideoSubsystem;

pub struct Screensaver {
    video: VideoSubsystem,
    #[cfg(target_os = "linux")]
    idle_clock: Option<x11::IdleClock>,
}

impl Screensaver {
    pub fn new(video: &VideoSubsystem) -> Self {
        Self {
            video: video.clone(),
            #[cfg(target_os = "linux")]
            idle_clock: x11::IdleClock::of(video),
        }
    }

    /// Holds the screensaver off, or lets it come. Call this in every frame.
    pub fn hold_off(&mut self, wanted: bool) {
        #[cfg(target_os = "linux")]
        if let Some(clock) = &mut self.idle_clock {
            if wanted {
                clock.reset();
            }
            return;
        }
        match (self.video.is_screen_saver_enabled(), wanted) {
            (true, true) => self.video.disable_screen_saver(),
            (false, false) => self.video.enable_screen_saver(),
            _ => {}
        }
    }
}

/// On an X desktop with no screensaver on D-Bus, SDL 2 suspends the server's and never resumes it.
#[cfg(target_os = "linux")]
mod x11 {
    use std::cell::LazyCell;
    use std::time::{Duration, Instant};

    use sdl2::VideoSubsystem;
    use x11rb::connection::Connection;
    use x11rb::protocol::xproto::{ConnectionExt, ScreenSaver};
    use x11rb::rust_connection::RustConnection;

    const BETWEEN_RESETS: Duration = Duration::from_secs(1);

    /// The server's count of the time since the last input.
    pub struct IdleClock {
        server: LazyCell<Option<RustConnection>>,
        last_reset: Option<Instant>,
    }

    impl IdleClock {
        /// The clock of a plain X server. Under XWayland the compositor keeps a clock of its own.
        pub fn of(video: &VideoSubsystem) -> Option<Self> {
            let is_plain_x = video.current_video_driver() == "x11"
                && std::env::var_os("WAYLAND_DISPLAY").is_none();
            is_plain_x.then(|| Self {
                server: LazyCell::new(|| RustConnection::connect(None).ok().map(|it| it.0)),
                last_reset: None,
            })
        }

        pub fn reset(&mut self) {
            if self.last_reset.is_none_or(|last| last.elapsed() >= BETWEEN_RESETS)
                && let Some(server) = &*self.server
            {
                self.last_reset = Some(Instant::now());
                // At worst the screen blanks.
                let _ = server.force_screen_saver(ScreenSaver::RESET).and_then(|_| server.flush());
            }
        }
    }
}
