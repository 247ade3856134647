//! Pixel Carnival, a small arcade. This library exists for the `carnival` program and its tests.
//!
//! Each module imports only from those listed after it; `docs/architecture.md` has the map.

#![forbid(unsafe_code)]

mod cli;

mod platform;

mod scenes;

mod view;

mod gfx;

mod audio;

mod store;

mod keys;

mod games;

pub use cli::run;
