//! Format 1, read into the structs of format 2. This is frozen, and relies on no type that plays.

mod levels;
mod recording;
mod scores;

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::core::{Fields, Value};

pub use recording::recording;
pub use scores::scores;

/// From `game/set` to the furthest level reached there.
pub fn progress(reached: BTreeMap<String, u32>) -> BTreeMap<String, Value> {
    reached.into_iter().map(|(set, level)| (format!("reached/{set}"), level.into())).collect()
}

#[derive(Deserialize)]
enum Figures {
    Snake { length: u32, steps: u32 },
    Bricks { level: u32, lives: u32 },
    Duel { length: u32, steps: u32, conceded: u32 },
}

impl Figures {
    fn by_name(self) -> Fields {
        match self {
            Self::Snake { length, steps } => [("length", length), ("steps", steps)].into(),
            Self::Bricks { level, lives } => [("level", level), ("lives", lives)].into(),
            Self::Duel { length, steps, conceded } => {
                [("length", length), ("steps", steps), ("conceded", conceded)].into()
            }
        }
    }
}

/// No word of a variant in this format has a `+` in it.
fn words(variant: &str) -> Vec<String> {
    variant.split('+').map(String::from).collect()
}
