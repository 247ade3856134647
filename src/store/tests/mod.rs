mod codes;
mod kills;
mod migration;
mod progress;
mod recordings;
mod scores;
mod settings;

use std::fs;
use std::path::Path;
use std::sync::mpsc::channel;

use tempfile::TempDir;

use super::*;
use crate::core::{Fields, GameId, Outcome};
use crate::games;
use crate::runs::tests::recording_of;
use crate::testing::{book_of, data_in, disk, folders_in, in_project, result, score};

/// The bytes of a score file with this many Snake scores in it.
pub fn many_scores(count: u32) -> Vec<u8> {
    let (id, entry) = score("snake", "normal", "ABC", 0);
    let numbered = |number: u32| {
        let result = result(Outcome::Lost, 400 * number / count, 60);
        Entry { id: RunId(u64::MAX - u64::from(number)), result, ..entry.clone() }
    };
    let table =
        Table { id, entries: (0..count).rev().map(numbered).collect(), unknown: Fields::default() };
    ScoreBook::new(vec![table], None, Fields::default()).encode().unwrap()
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
fn score_file(path: &Path) -> MergedFile<ScoreBook> {
    data_in(&disk(), path.parent().unwrap()).scores
}

fn save_one(path: &Path, initials: &str) -> anyhow::Result<()> {
    score_file(path).save(&book_of([score("snake", "normal", initials, 1)]))
}

/// What a load gives, and the repairs that it reports.
fn load_from<T>(
    folder: &Path,
    load: fn(&DataFolder) -> (T, anyhow::Result<()>),
) -> (T, Vec<String>) {
    let (sender, warnings) = channel();
    let (loaded, repaired) =
        load(&DataFolder::new(&disk(), &folders_in(folder), games::ALL, &sender));
    repaired.unwrap();
    (loaded, warnings.try_iter().map(|warning| warning.to_string()).collect())
}

/// The initials in a score file after loading it, and the notices that gave.
fn load(path: &Path) -> (Vec<String>, Vec<String>) {
    let (book, notices) = load_from(path.parent().unwrap(), |data| data.scores.load());
    (book.entries().map(|(_, entry)| entry.initials.to_string()).collect(), notices)
}

/// Notes a level in a game's tour, and saves it if it can.
fn reach(files: &Files, folder: &Path, game: &'static str, level: usize) {
    let mut progress = Progress::default();
    progress.reach(&GameId::new(game), "tour", level);
    let _ = data_in(files, folder).progress.save(&progress);
}

/// The level reached, and the notices that loading gave.
fn reached(folder: &Path, game: &'static str, set: &str) -> (usize, Vec<String>) {
    let (progress, notices) = load_from(folder, |data| data.progress.load());
    (progress.reached(&GameId::new(game), set), notices)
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
