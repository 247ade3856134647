//! What the tests of several modules share.

use std::cmp::Ordering;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::channel;
use std::sync::{Arc, Mutex};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::catalogue::Game;
pub use crate::core::BetweenFrames;
use crate::core::{
    Control, Edition, Fields, GameId, Input, LevelSet, Outcome, Ranking, RunResult, Score, Seat,
    Seed, Speed, Summary, TableId, Ticks, Variant,
};
use crate::games;
use crate::levels;
use crate::platform::desktop::Disk;
use crate::store::{
    DataFolder, Entry, Files, Folders, Initials, ListedFile, Lock, Mergeable, Prefer, RunId,
    ScoreBook, Storage,
};

/// The same cases on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn game(slug: &str) -> &'static Game {
    games::ALL.find(slug).unwrap()
}

/// A key going down for any seat of a game. Mostly it steers, as in play.
pub fn any_press(game: &'static Game) -> impl Strategy<Value = Input> {
    let weighted = |control| vec![control; if let Control::Steer(_) = control { 4 } else { 1 }];
    let controls: Vec<Control> = game.all_controls().flat_map(weighted).collect();
    (0..game.controls.seats, prop::sample::select(controls))
        .prop_map(|(seat, control)| Input { seat: Seat(seat), ..Input::down(control) })
}

/// With the figures of every game.
pub fn result(outcome: Outcome, points: u32, seconds: u32) -> RunResult {
    RunResult {
        summary: Summary { outcome, score: Score(points.into()), time: Ticks::seconds(seconds) },
        figures: [("length", points + 1), ("steps", 450), ("level", 1), ("lives", 0)].into(),
    }
}

#[track_caller]
pub fn assert_ranked(ranking: Ranking, best_first: &[RunResult]) {
    for pair in best_first.windows(2) {
        assert_eq!(ranking.compare(&pair[0], &pair[1]), Ordering::Less, "{pair:?}");
    }
}

/// A lost run of a minute, in a table.
pub fn score(game: &'static str, variant: &str, initials: &str, points: u32) -> (TableId, Entry) {
    let mut letters = initials.chars();
    let entry = Entry {
        id: RunId(rand::random()),
        initials: Initials([(); 3].map(|()| letters.next().unwrap_or(Initials::BLANK))),
        date: "2026-12-24T18:00:00Z".parse().unwrap(),
        seed: Seed(7),
        result: result(Outcome::Lost, points, 60),
        notes: Fields::default(),
    };
    let variant =
        Variant { words: variant.split('+').map(String::from).collect(), speed: Speed::FULL };
    (TableId { game: GameId::new(game), variant, edition: Edition::FIRST }, entry)
}

pub fn disk() -> Files {
    Files::new(Disk)
}

/// Everything in one folder, with nothing outside it.
pub fn folders_in(folder: &Path) -> Folders {
    let (imports, rescue) = (vec![folder.join("lbreakout")], folder.join("elsewhere"));
    Folders { data: folder.into(), config: folder.into(), imports, rescue }
}

/// The files in one folder, with nobody to hear of repairs.
pub fn data_in(files: &Files, folder: &Path) -> DataFolder {
    DataFolder::new(files, &folders_in(folder), games::ALL, &channel().0)
}

/// A book of these scores, as if they were signed in this order.
pub fn book_of(scores: impl IntoIterator<Item = (TableId, Entry)>) -> ScoreBook {
    let mut book = ScoreBook::default();
    for (table, entry) in scores {
        book.last_initials = Some(entry.initials);
        book.merge(&ScoreBook::of(table, entry), Prefer::Ours, games::ALL);
    }
    book
}

pub fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The levels of a file's text.
#[track_caller]
pub fn set_in(file: &str) -> Arc<LevelSet> {
    levels::read(file.as_bytes(), "", &games::ALL.level_formats()).unwrap().set.unwrap()
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Trouble {
    #[default]
    None,
    /// No write under this folder succeeds.
    Full(PathBuf),
    /// The next write panics.
    Panic,
    /// So many more changes reach the disk, and then none, as after a kill.
    DiesAfter(usize),
}

/// The real disk, with whatever trouble a test gives it.
#[derive(Clone, Default)]
pub struct TroubledDisk(Arc<Mutex<Trouble>>, Arc<AtomicUsize>);

impl TroubledDisk {
    pub fn set(&self, trouble: Trouble) -> Trouble {
        std::mem::replace(&mut self.0.lock().unwrap(), trouble)
    }

    /// How many files have been read, listed or looked for.
    pub fn files_looked_at(&self) -> usize {
        self.1.load(Relaxed)
    }

    fn allow_change(&self) -> io::Result<()> {
        match &mut *self.0.lock().unwrap() {
            Trouble::DiesAfter(0) => return Err(io::Error::other("killed")),
            Trouble::DiesAfter(left) => *left -= 1,
            _ => {}
        }
        Ok(())
    }
}

impl Storage for TroubledDisk {
    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let trouble = self.0.lock().unwrap().clone();
        match trouble {
            Trouble::Full(folder) if path.starts_with(&folder) => {
                Err(io::ErrorKind::StorageFull.into())
            }
            Trouble::Panic => panic!("{:?} in a write", self.set(Trouble::None)),
            _ => self.allow_change().and_then(|()| Disk.write(path, bytes)),
        }
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.allow_change().and_then(|()| Disk.rename(from, to))
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.allow_change().and_then(|()| Disk.remove(path))
    }

    fn read(&self, path: &Path, most: usize) -> io::Result<Vec<u8>> {
        self.1.fetch_add(1, Relaxed);
        Disk.read(path, most)
    }

    fn exists(&self, path: &Path) -> bool {
        self.1.fetch_add(1, Relaxed);
        Disk.exists(path)
    }

    fn is_read_only(&self, path: &Path) -> bool {
        Disk.is_read_only(path)
    }

    fn list(&self, folder: &Path) -> Vec<ListedFile> {
        let listed = Disk.list(folder);
        self.1.fetch_add(listed.len(), Relaxed);
        listed
    }

    fn lock(&self, path: &Path) -> io::Result<Lock> {
        Disk.lock(path)
    }

    fn full_path(&self, path: &Path) -> PathBuf {
        Disk.full_path(path)
    }
}
