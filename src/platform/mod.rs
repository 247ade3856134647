//! Where the arcade runs: on a desktop or in a browser. Each has its own screen, speaker and storage.

#[cfg(target_family = "wasm")]
pub mod browser;
#[cfg(not(target_family = "wasm"))]
pub mod desktop;
mod fit;
mod pad_reader;
