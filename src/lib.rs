//! Pixel Carnival, a small arcade. This library exists for the `carnival` program and its tests.
//!
//! Each module imports only from those listed after it; `docs/architecture.md` has the map.

#![forbid(unsafe_code)]

#[cfg(test)]
mod tests;

mod cli;

mod platform;

mod scenes;

mod runs;

mod view;

mod gfx;

mod audio;

mod store;

mod keys;

mod pilot;

mod games;

#[cfg(test)]
mod testing;

pub use cli::run;
