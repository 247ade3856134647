//! The desktop: its window, keyboard, pads, sound card, disk, network, threads and clock. The only user of SDL.

mod disk;
mod events;
pub mod folders;
pub mod network;
mod pads;
#[cfg(test)]
mod picture;
mod renderer;
mod scaler;
mod screen;
mod screensaver;
mod session;
mod speaker;
mod stretch;
mod temporary;
pub mod terminal;
mod window;

use std::rc::Rc;

use jiff::Timestamp;
use jiff::tz::TimeZone;

use crate::core::{Runner, Steps};
use crate::player::{Calendar, Host, Platform};
use crate::store::{Files, Folders};

pub use disk::Disk;
#[cfg(test)]
pub use picture::Picture;
pub use session::run;
pub use window::Backend;

/// Where a release's site is published, if its build was told.
const SITE: Option<&str> = option_env!("CARNIVAL_SITE");

/// What the desktop lends the arcade. It first clears what killed saves have left in the folders.
pub fn host(folders: Folders) -> Host {
    temporary::clear_stale(&folders);
    let calendar = Calendar { now: Timestamp::now, zone: TimeZone::system };
    Host {
        files: Files::new(Disk),
        folders,
        runner: Rc::new(Threads),
        network: Rc::new(network::Sockets),
        calendar,
        platform: Platform::Desktop,
        site: SITE.filter(|site| !site.is_empty()).map(String::from),
    }
}

struct Threads;

impl Runner for Threads {
    /// With no thread to be had, work that is only shown is dropped, and writes wait for a flush.
    fn start(&self, steps: Steps) {
        let _ = std::thread::Builder::new().spawn(move || steps.for_each(drop));
    }
}

/// The `sdl2` crate gives most of its errors as plain strings.
fn sdl_error(error: impl ToString) -> anyhow::Error {
    anyhow::Error::msg(error.to_string())
}
