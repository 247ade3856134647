//! Pixel Carnival, a small arcade. This library exists for the `carnival` program and its tests.
//!
//! Each module imports only from those listed after it; `docs/architecture.md` has the map.

#![forbid(unsafe_code)]
// Whatever only the command line or a desktop uses is checked in their build.
#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]

#[cfg(test)]
mod tests;

#[cfg(any(test, fuzzing))]
pub mod fuzzing;
mod games;
mod kit;
#[cfg(target_family = "wasm")]
mod web;
#[cfg(not(target_family = "wasm"))]
mod cli;
mod platform;
mod main_loop;
mod scenes;
mod player;
mod party;
mod runs;
mod store;
mod catalogue;
mod ui;
mod levels;
mod gfx;
mod audio;
mod keys;
mod text;
mod core;

#[cfg(test)]
mod testing;

#[cfg(any(test, feature = "survey"))]
pub use games::parade::career::PARADE_SURVEYS;

/// Runs the program on this process's arguments: 0 is done, 1 failed, 2 wrong usage.
#[cfg(not(target_family = "wasm"))]
pub fn run() -> std::process::ExitCode {
    cli::run(games::ALL)
}

/// Measures a party, for `benches/party.rs`.
#[cfg(feature = "survey")]
pub fn survey_a_party(program: &str, names: &[String]) -> anyhow::Result<()> {
    platform::desktop::network::survey::run(games::ALL, program, names)
}
