//! The window, the loop, the keyboard and the sound card: the only user of SDL.

mod events;
mod main_loop;
mod pacer;
mod picture;
mod renderer;
mod screen;
mod speaker;
mod window;

pub use main_loop::run;
pub use picture::{Picture, enlarge};
pub use window::Backend;

/// The `sdl2` crate gives most of its errors as plain strings.
fn sdl_error(error: impl ToString) -> anyhow::Error {
    anyhow::Error::msg(error.to_string())
}
