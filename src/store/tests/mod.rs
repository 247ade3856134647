mod codes;
mod kills;
mod migration;
mod progress;
mod recordings;
mod scores;
mod settings;

use std::fs;
use std::path::Path;
use std::rc::Rc;

use tempfile::TempDir;

use super::*;
use crate::core::{Fields, GameId, Outcome, Ranking};
use crate::games;
use crate::runs::tables;
use crate::runs::tests::recording_of;
use crate::testing::{BetweenFrames, disk, folders_in, in_project, result, score};

/// The bytes of a score file with this many Snake scores in it.
pub fn many_scores(count: u32) -> Vec<u8> {
    let (id, entry) = score("snake", "normal", "ABC", 0);
    let numbered = |number: u32| {
        let result = result(Outcome::Lost, 400 * number / count, 60);
        Entry { id: RunId(u64::MAX - u64::from(number)), result, ..entry.clone() }
    };
    let table =
        Table { id, entries: (0..count).rev().map(numbered).collect(), unknown: Fields::default() };
    score_format::encode(&ScoreBook::new(vec![table], None, Fields::default())).unwrap()
}

/// Makes the checksum right again after a change.
pub fn reseal(bytes: &mut [u8]) {
    let checksum = crc32fast::hash(&bytes[12..]);
    bytes[8..12].copy_from_slice(&checksum.to_le_bytes());
}

pub fn as_version(bytes: &[u8], version: u8) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    bytes[12] = version;
    reseal(&mut bytes);
    bytes
}

fn fixture(name: &str) -> Vec<u8> {
    fs::read(in_project("tests/fixtures").join(name)).unwrap()
}

/// `path` is that of `scores.bin`.
fn score_file(path: &Path) -> ScoreFile {
    ScoreFile::new(&disk(), &folders_in(path.parent().unwrap()))
}

fn save_one(path: &Path, initials: &str) -> anyhow::Result<()> {
    let (mut file, (table, entry)) = (score_file(path), score("snake", "normal", initials, 1));
    file.add(table, entry, Ranking::BY_SCORE);
    file.save()
}

/// The initials in a score file after loading it, and the notices that gave.
fn load(path: &Path) -> (Vec<String>, Vec<String>) {
    let mut file = score_file(path);
    tables::load(&mut file, games::ALL).unwrap();
    let entries = file.book().tables().iter().flat_map(|table| &table.entries);
    (entries.map(|entry| entry.initials.to_string()).collect(), file.take_notices())
}

/// Notes a level in a game's tour, and saves it.
fn reach(files: &Files, folder: &Path, game: &'static str, level: usize) {
    let writes = WriteQueue::new(Rc::new(BetweenFrames::default()));
    let mut progress = Progress::new(files, &folders_in(folder));
    progress.reach(&GameId::new(game), "tour", level);
    progress.save(&writes);
    writes.flush();
}

fn reached(folder: &Path, game: &'static str, set: &str) -> anyhow::Result<usize> {
    let mut progress = Progress::new(&disk(), &folders_in(folder));
    progress
        .load()
        .into_iter()
        .next()
        .map_or_else(|| Ok(progress.reached(&GameId::new(game), set)), Err)
}

/// Every suspended run in a folder, the latest first.
fn suspended_in(folder: &Path) -> Vec<StoredRun> {
    let recordings = RecordingFolder::new(&disk(), &folders_in(folder));
    let paths = recordings.suspended(&["snake", "sprint"]);
    paths.iter().map(|path| recordings.read_suspended(path, Ok).unwrap()).collect()
}

thread_local! {
    /// How often a score book has been gone through, which takes longer the more tables it has.
    pub static WALKS: std::cell::Cell<usize> = const { std::cell::Cell::new(0) };
}

pub fn count_a_walk() {
    WALKS.set(WALKS.get() + 1);
}
