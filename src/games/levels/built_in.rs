//! The sets in `assets/levels/`. They go through the same reader as a player's.

use std::sync::Arc;

use super::{AnySet, LevelSet, read};
use crate::games::bricks::Level;
use crate::games::snake::Maze;

// A built-in set's id names its score table and its progress.
const CARNIVAL_ID: &str = "carnival";
const TOUR_ID: &str = "tour";
pub const ARENAS_ID: &str = "arenas";

/// Whether an id is that of a built-in set that is played level after level.
pub fn is_built_in(id: &str) -> bool {
    [CARNIVAL_ID, TOUR_ID].contains(&id)
}

pub fn carnival() -> Arc<LevelSet<Level>> {
    bricks(CARNIVAL_ID, include_bytes!("../../../assets/levels/carnival.toml"))
}

pub fn brick_tour() -> Arc<LevelSet<Level>> {
    bricks(TOUR_ID, include_bytes!("../../../assets/levels/brick-tour.toml"))
}

pub fn snake_tour() -> Arc<LevelSet<Maze>> {
    mazes(TOUR_ID, include_bytes!("../../../assets/levels/snake-tour.toml"))
}

/// The boards that Snake's obstacle key cycles through.
pub fn snake_layouts() -> Arc<LevelSet<Maze>> {
    mazes("layouts", include_bytes!("../../../assets/levels/layouts.toml"))
}

pub fn duel_arenas() -> Arc<LevelSet<Maze>> {
    mazes(ARENAS_ID, include_bytes!("../../../assets/levels/arenas.toml"))
}

fn bricks(id: &str, file: &[u8]) -> Arc<LevelSet<Level>> {
    match read(file) {
        Ok(AnySet::Bricks(set)) => Arc::new(LevelSet { id: id.into(), ..set }),
        other => unreachable!("{id} is not a set of bricks: {:?}", other.err()),
    }
}

fn mazes(id: &str, file: &[u8]) -> Arc<LevelSet<Maze>> {
    match read(file) {
        Ok(AnySet::Snake(set)) => Arc::new(LevelSet { id: id.into(), ..set }),
        other => unreachable!("{id} is not a set of mazes: {:?}", other.err()),
    }
}
