//! The id of a player's set, which changes when its play does and not when its file is reformatted.
//!
//! Ids name stored score tables, so the bytes that go into them must never change.

use crate::games::bricks::{Brick, Level};
use crate::games::snake::Maze;

const LONGEST_STEM: usize = 16;

pub trait Fingerprint {
    /// Appends everything that affects play.
    fn fingerprint(&self, bytes: &mut Vec<u8>);
}

/// Such as `my-set#1c291ca3`.
pub fn id_of<L: Fingerprint>(name: &str, levels: &[L]) -> String {
    let mut bytes = Vec::new();
    levels.iter().for_each(|level| level.fingerprint(&mut bytes));
    format!("{}#{:08x}", slug(name, LONGEST_STEM), crc32fast::hash(&bytes))
}

/// A name's words in lower case, joined by hyphens and cut to `most` characters.
pub fn slug(name: &str, most: usize) -> String {
    let words = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let joined: String =
        words.collect::<Vec<_>>().join("-").to_lowercase().chars().take(most).collect();
    joined.trim_end_matches('-').into()
}

impl Fingerprint for Level {
    fn fingerprint(&self, bytes: &mut Vec<u8>) {
        bytes.extend(self.bricks.iter().flatten().map(|brick| brick.map_or(b'.', Brick::symbol)));
        bytes.extend(self.loot.iter().flatten().map(|loot| loot.symbol()));
        bytes.extend(self.time_attack.map_or(u32::MAX, |start| start.0).to_le_bytes());
        bytes.push(
            u8::from(self.power_ups) | u8::from(self.ufo) << 1 | u8::from(self.extra_life) << 2,
        );
    }
}

impl Fingerprint for Maze {
    fn fingerprint(&self, bytes: &mut Vec<u8>) {
        bytes.extend(self.symbols());
        bytes.extend(self.goal.to_le_bytes());
        bytes.push(u8::from(self.wrap));
    }
}
