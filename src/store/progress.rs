//! `progress.bin`: the furthest level that the player has reached in each built-in set.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, bail};

use super::disk;
use super::envelope::{Kind, Refusal, Version};
use crate::games::GameId;

const KIND: Kind =
    Kind { magic: *b"PXCREACH", noun: "progress file", newest: Version(1), most_bytes: 1 << 16 };

/// Format 1 is this map itself: from `game/set` to a level counted from 0.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress(BTreeMap<String, u32>);

fn key(game: GameId, set: &str) -> String {
    format!("{}/{set}", game.slug())
}

impl Progress {
    /// A damaged file is moved aside, and the error says so.
    pub fn load(path: &Path) -> Result<Self> {
        let Some(bytes) = disk::read_if_present(path, KIND.most_bytes)? else {
            return Ok(Self::default());
        };
        match KIND.open(&bytes).and_then(|(_, payload)| KIND.decode(payload)) {
            Ok(reached) => Ok(Self(reached)),
            Err(Refusal::Damaged(cause)) => {
                bail!(
                    "the Tours' progress was damaged ({cause}) and is kept as {}",
                    disk::move_aside(path)?.display()
                )
            }
            Err(newer) => Err(newer).with_context(|| path.display().to_string()),
        }
    }

    /// Keeps whatever another copy of the game has reached meanwhile.
    pub fn save(&self, path: &Path) -> Result<()> {
        let _lock = disk::lock(path)?;
        let mut merged = Self::load(path)?.0;
        for (key, &level) in &self.0 {
            merged
                .entry(key.clone())
                .and_modify(|other| *other = level.max(*other))
                .or_insert(level);
        }
        disk::replace(path, &KIND.seal(&merged)?)
    }

    pub fn reached(&self, game: GameId, set: &str) -> usize {
        self.0.get(&key(game, set)).map_or(0, |&level| level as usize)
    }

    /// Says whether that is further than before.
    pub fn reach(&mut self, game: GameId, set: &str, level: usize) -> bool {
        let further = level > self.reached(game, set);
        if further {
            self.0.insert(key(game, set), level as u32);
        }
        further
    }
}
