//! Pixel Carnival, a small arcade. This library exists for the `carnival` program and its tests.
//!
//! Each module imports only from those listed after it; `docs/architecture.md` has the map.

#![forbid(unsafe_code)]

#[cfg(test)]
mod tests;

mod games;
mod kit;
mod cli;
mod platform;
mod main_loop;
mod scenes;
mod runs;
mod store;
mod catalogue;
mod ui;
mod levels;
mod gfx;
mod audio;
mod keys;
mod core;

#[cfg(test)]
mod testing;

/// Runs the program on this process's arguments: 0 is done, 1 failed, 2 wrong usage.
pub fn run() -> std::process::ExitCode {
    cli::run(games::ALL)
}
