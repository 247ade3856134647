//! The games, each in a folder whose `GAME` is its entry.

pub mod snake;
pub mod sprint;
pub mod duel;
pub mod bricks;
pub mod parade;

use crate::catalogue::Catalogue;

/// Every game, in the order of the title's booths.
pub static ALL: Catalogue =
    Catalogue::new(&[&snake::GAME, &sprint::GAME, &duel::GAME, &bricks::GAME, &parade::GAME]);
