//! How Snake, Sprint and Duel look and sound.

mod board;
mod body;
mod duel;
mod pit;
mod solo;

pub use board::{centre_of, draw_lawn, draw_portal, food_sprite};
pub use duel::DuelView;
pub use solo::SnakeView;

use super::Look;
use crate::games::Direction;
use crate::keys::Action;

/// The names of one set of steering keys, in the order of W, A, S and D.
fn steering(look: &Look, set: fn(Direction) -> Action) -> [String; 4] {
    [Direction::Up, Direction::Left, Direction::Down, Direction::Right]
        .map(|way| look.key(set(way)))
}
