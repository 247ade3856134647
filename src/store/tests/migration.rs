//! From the files of format 1 to those of format 2.

use super::*;
use crate::testing::{Trouble, TroubledDisk};

/// Each file of format 1 in a data folder, with its fixture.
const OLD: [(&str, &str); 4] = [
    ("scores.bin", "v1/scores.bin"),
    ("scores.bin.spare", "v1/scores.bin"),
    ("progress.bin", "v1/progress.bin"),
    ("recordings/suspended-snake.rec", "v1/recordings/keys-snake-suspended.rec"),
];

pub fn old_folder() -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, source) in OLD {
        disk().write(&folder.path().join(name), &fixture(source)).unwrap();
    }
    folder
}

/// Saves something in each of the old files, and pays no heed to what fails.
fn save_everything(files: &Files, folder: &Path) {
    let _ = data_in(files, folder).scores.save(&book_of([score("snake", "normal", "NEW", 1)]));
    reach(files, folder, "snake", 4);
    let _ = RecordingFolder::new(files, &folders_in(folder)).suspend(&suspended_in(folder)[0]);
}

#[track_caller]
fn assert_nothing_is_lost(folder: &Path) {
    assert_old_work_is_kept(folder);
    assert_eq!(suspended_in(folder), [StoredRun::decode(&fixture(OLD[3].1)).unwrap()]);
}

/// The old scores and progress still read, and the old files themselves are still there.
#[track_caller]
pub fn assert_old_work_is_kept(folder: &Path) {
    let (book, notices) = load_from(folder, |data| data.scores.load());
    assert_eq!(notices, [""; 0]);
    for old in ScoreBook::decode(&fixture("v1/scores.bin")).unwrap().tables() {
        let table = book.table(&old.id).unwrap();
        assert!(old.entries.iter().all(|entry| table.entries.contains(entry)));
    }
    assert_eq!(reached(folder, "bricks", "carnival"), (2, vec![]));
    for (name, source) in [OLD[0], OLD[2], OLD[3]] {
        let is_whole =
            |name: &str| fs::read(folder.join(name)).is_ok_and(|it| it == fixture(source));
        assert!(is_whole(name) || is_whole(&format!("{name}.v1")), "{name} of format 1 is gone");
    }
}

#[test]
fn loading_changes_no_file_and_the_first_save_keeps_each_old_one_beside_the_new() {
    let folder = old_folder();
    let version = |name| fs::read(folder.path().join(name)).unwrap()[12];
    assert_nothing_is_lost(folder.path());
    assert_eq!(OLD.map(|(name, _)| version(name)), [1; 4]);
    for _ in 0..2 {
        save_everything(&disk(), folder.path());
        assert_nothing_is_lost(folder.path());
    }
    assert_eq!(OLD.map(|(name, _)| version(name)), [2; 4]);
    let mut kept: Vec<String> =
        disk().list(folder.path()).iter().map(|path| name_of(path)).collect();
    kept.retain(|name| name.contains(".v"));
    kept.sort();
    assert_eq!(kept, ["progress.bin.v1", "scores.bin.v1"]);
}

#[test]
fn a_kill_between_any_two_steps_of_the_migration_loses_nothing() {
    let finishes = |&steps: &usize| {
        let (folder, disk_of_the_killed) = (old_folder(), TroubledDisk::default());
        disk_of_the_killed.set(Trouble::DiesAfter(steps));
        save_everything(&Files::new(disk_of_the_killed.clone()), folder.path());
        assert_nothing_is_lost(folder.path());
        save_everything(&disk(), folder.path());
        assert_nothing_is_lost(folder.path());
        disk_of_the_killed.set(Trouble::None) != Trouble::DiesAfter(0)
    };
    // Three old copies, the four files themselves, and the progress's new spare.
    assert_eq!((0..).find(finishes), Some(8 + 1));
}

#[test]
fn an_old_spare_that_stands_in_for_a_damaged_file_is_kept_too() {
    let folder = old_folder();
    fs::write(folder.path().join("scores.bin"), "junk").unwrap();
    assert_eq!(load(&folder.path().join("scores.bin")).0.len(), 7);
    assert_nothing_is_lost(folder.path());
}

#[test]
fn a_file_that_the_old_version_has_written_since_is_kept_under_another_name() {
    let folder = old_folder();
    fs::write(folder.path().join("scores.bin.v1"), "from before").unwrap();
    save_everything(&disk(), folder.path());
    let kept = |name| fs::read(folder.path().join(name)).unwrap();
    assert_eq!(
        ["scores.bin.v1", "scores.bin.v1-2"].map(kept),
        [b"from before".into(), fixture("v1/scores.bin")]
    );
}
