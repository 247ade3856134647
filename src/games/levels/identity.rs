//! The id of a player's set, which changes when its play does and not when its file is reformatted.
//!
//! Ids name stored score tables, so the bytes that go into them must never change.

use super::text::printable;
use crate::games::bricks::{Brick, Level, Loot};
use crate::games::snake::{Maze, Tile};

const LONGEST_STEM: usize = 16;

pub trait Fingerprint {
    /// Appends everything that affects play.
    fn fingerprint(&self, bytes: &mut Vec<u8>);
}

/// Such as `my-set#1c291ca3`.
pub fn id_of<L: Fingerprint>(name: &str, levels: &[L]) -> String {
    let mut bytes = Vec::new();
    levels.iter().for_each(|level| level.fingerprint(&mut bytes));
    let words = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let stem = printable(&words.collect::<Vec<_>>().join("-").to_lowercase(), LONGEST_STEM);
    format!("{}#{:08x}", stem.trim_end_matches('-'), crc32fast::hash(&bytes))
}

impl Fingerprint for Level {
    fn fingerprint(&self, bytes: &mut Vec<u8>) {
        bytes.extend(self.bricks.iter().flatten().map(|brick| match brick {
            None => b'.',
            Some(Brick::Green) => b'G',
            Some(Brick::Yellow) => b'Y',
            Some(Brick::Red) => b'R',
            Some(Brick::White) => b'W',
            Some(Brick::Magenta) => b'M',
            Some(Brick::Rainbow) => b'?',
            Some(Brick::Painted(tint)) => b'1' + tint,
        }));
        bytes.extend(self.loot.iter().flatten().map(|loot| match loot {
            Loot::Chance => b'.',
            Loot::Surprise => b'?',
            Loot::Nothing => b'-',
            Loot::Fixed(power_up) => power_up.letter() as u8,
        }));
        bytes.extend(self.time_attack.map_or(u32::MAX, |start| start.0).to_le_bytes());
        bytes.push(
            u8::from(self.power_ups) | u8::from(self.ufo) << 1 | u8::from(self.extra_life) << 2,
        );
    }
}

impl Fingerprint for Maze {
    fn fingerprint(&self, bytes: &mut Vec<u8>) {
        bytes.extend(self.cells().zip(&self.tiles).map(|(cell, tile)| match tile {
            Tile::Floor if cell == self.start || Some(cell) == self.second_start => b'@',
            Tile::Floor => b'.',
            Tile::Wall => b'#',
            Tile::Portal { letter, .. } => *letter as u8,
        }));
        bytes.extend(self.goal.to_le_bytes());
        bytes.push(u8::from(self.wrap));
    }
}
