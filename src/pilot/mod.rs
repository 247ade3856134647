//! Autopilots. They see what a player sees, and answer with ordinary input.

pub mod bricks;
pub mod rival;
pub mod snake;

use crate::games::{Game, Input};

pub trait Pilot<G: Game> {
    /// Looks at the game before a tick, and appends the keys that it presses or lets go.
    fn act(&mut self, game: &G, inputs: &mut Vec<Input>);
}
