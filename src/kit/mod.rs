//! What more than one game is built from. Only the games use it.

pub mod buttons;
pub mod geometry;
pub mod keys;
pub mod pixels;
pub mod snakes;
