mod fixtures;
mod kills;
mod recordings;
mod scores;
mod settings;

use std::fs;
use std::path::Path;

use tempfile::TempDir;

use super::*;
use crate::games::{GameId, Seed, Setup};
use crate::runs::{Skill, Take};
use crate::testing::score;

/// The bytes of a score file with this many Snake scores in it.
pub fn many_scores(count: u32) -> Vec<u8> {
    let (id, entry) = score(GameId::Snake, "normal", "ABC", 0);
    let numbered = |number: u32| {
        let summary =
            crate::games::Summary { score: crate::games::Score(number % 400), ..entry.summary };
        Entry { id: RunId(u64::MAX - u64::from(number)), summary, ..entry }
    };
    let table = Table { id, entries: (0..count).map(numbered).collect() };
    score_format::encode(&ScoreBook::new(vec![table], None)).unwrap()
}

/// A whole game by the autopilot.
fn recording_of(game: GameId, seed: u32) -> Recording {
    let mut take = Take::by_autopilot(Setup::standard(game), Seed(seed), Skill::Fallible);
    take.play_out(|| true);
    take.recording()
}

/// Makes the checksum right again after a change.
fn reseal(bytes: &mut [u8]) {
    let checksum = crc32fast::hash(&bytes[12..]);
    bytes[8..12].copy_from_slice(&checksum.to_le_bytes());
}

fn as_version(bytes: &[u8], version: u8) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    bytes[12] = version;
    reseal(&mut bytes);
    bytes
}

fn save_one(path: &Path, initials: &str) -> anyhow::Result<()> {
    let (mut file, (table, entry)) =
        (ScoreFile::new(path.into()), score(GameId::Snake, "normal", initials, 1));
    file.add(table, entry);
    file.save()
}

/// The initials in a score file after loading it, and the notices that gave.
fn load(path: &Path) -> (Vec<String>, Vec<String>) {
    let mut file = ScoreFile::new(path.into());
    file.load().unwrap();
    let entries = file.book().tables().iter().flat_map(|table| &table.entries);
    (entries.map(|entry| entry.initials.to_string()).collect(), file.take_notices())
}
