//! The list of games, in the order of their booths.
//!
//! Each line names a folder whose `GAME` is its entry. The build script makes `ALL` of these lines.

pub mod snake;
pub mod sprint;
pub mod duel;
pub mod bricks;
pub mod parade;

include!(concat!(env!("OUT_DIR"), "/games.rs"));
