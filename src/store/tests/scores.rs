use std::borrow::Cow;

use super::*;
use crate::core::{Fields, Value};
use crate::store::score_format::{StoredBook, StoredEntry, StoredTable};

/// A folder with two scores saved in it, and the paths of the file and its spare.
fn saved() -> (TempDir, [std::path::PathBuf; 2]) {
    let folder = TempDir::new().unwrap();
    let paths = ["scores.bin", "scores.bin.spare"].map(|name| folder.path().join(name));
    ["ONE", "TWO"].into_iter().for_each(|initials| save_one(&paths[0], initials).unwrap());
    (folder, paths)
}

fn assert_survives(damage: impl Fn(&[u8]) -> Vec<Vec<u8>>) {
    let (_folder, paths) = saved();
    let good = fs::read(&paths[0]).unwrap();
    for (victim, damaged) in
        paths.iter().flat_map(|path| damage(&good).into_iter().map(move |bytes| (path, bytes)))
    {
        fs::write(victim, &damaged).unwrap();
        let (initials, notices) = load(&paths[0]);
        assert_eq!(initials, ["ONE", "TWO"]);
        assert!(notices.len() == 1 && notices[0].contains("was damaged"), "{notices:?}");
        let aside = files::with_suffix(victim, ".damaged-1");
        assert_eq!((fs::read(&aside).unwrap(), fs::read(victim).unwrap()), (damaged, good.clone()));
        fs::remove_file(aside).unwrap();
    }
}

#[test]
fn either_file_cut_at_any_length_loses_nothing() {
    assert_survives(|good| (0..good.len()).map(|length| good[..length].to_vec()).collect());
}

#[test]
fn either_file_with_any_byte_changed_or_added_loses_nothing() {
    assert_survives(|good| {
        let changed = |index: usize| {
            [&good[..index], &[good[index] ^ 1 << (index % 8)], &good[index + 1..]].concat()
        };
        (0..good.len()).map(changed).chain([[good, &[0]].concat()]).collect()
    });
}

#[test]
fn nonsense_under_a_valid_checksum_is_damage_too() {
    assert_survives(|good| {
        // A count of 2^64 - 1 tables, a name of that length, and a byte too many.
        let huge = [253, 255, 255, 255, 255, 255, 255, 255, 255];
        let mut files = vec![
            [&good[..16], &[0], &huge].concat(),
            [&good[..16], &[0, 1], &huge].concat(),
            [good, &[0]].concat(),
        ];
        files.iter_mut().for_each(|bytes| reseal(bytes));
        files
    });
}

#[test]
fn a_missing_file_is_restored_from_the_spare() {
    let (_folder, [main, _]) = saved();
    fs::remove_file(&main).unwrap();
    assert_eq!(load(&main).0, ["ONE", "TWO"]);
    assert!(main.exists());
}

#[test]
fn damaged_files_are_never_overwritten_even_if_both_are() {
    let (folder, paths) = saved();
    for junk in ["first", "second"] {
        paths.iter().for_each(|path| fs::write(path, junk).unwrap());
        assert_eq!(load(&paths[0]).1.len(), 2);
    }
    let kept = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    assert_eq!(
        ["scores.bin.damaged-1", "scores.bin.spare.damaged-2"].map(kept),
        ["first", "second"]
    );
}

#[test]
fn a_file_from_a_newer_version_is_left_untouched_and_named() {
    let (_folder, [main, _]) = saved();
    let newer = as_version(&fs::read(&main).unwrap(), 3);
    fs::write(&main, &newer).unwrap();
    for error in [score_file(&main).load().1, save_one(&main, "NEW")].map(Result::unwrap_err) {
        assert!(
            format!("{error:#}")
                .contains("scores.bin: it is from a newer version of the game (format 3)")
        );
    }
    assert_eq!(fs::read(&main).unwrap(), newer);
}

#[test]
fn writers_that_save_at_once_keep_every_score() {
    let (_folder, [main, _]) = saved();
    std::thread::scope(|scope| {
        for initials in ["A", "B"] {
            scope.spawn(|| (0..20).for_each(|_| save_one(&main, initials).unwrap()));
        }
    });
    assert_eq!(load(&main).0.len(), 42);
}

#[test]
fn loading_from_a_new_folder_writes_nothing() {
    let folder = TempDir::new().unwrap();
    assert_eq!(load(&folder.path().join("new/scores.bin")), (vec![], vec![]));
    assert!(!folder.path().join("new").exists());
}

#[test]
fn the_largest_file_that_can_be_written_can_be_read() {
    // Zeros are the worst for bincode's limit: each is stored in one byte and counted as eight.
    struct Zeros(usize);
    impl serde::Serialize for Zeros {
        fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            serializer.serialize_bytes(&vec![0; self.0])
        }
    }
    #[derive(serde::Deserialize)]
    #[serde(from = "u64")]
    struct Skipped;
    impl From<u64> for Skipped {
        fn from(_: u64) -> Self {
            Self
        }
    }
    let kind = score_format::KIND;
    let most = kind.most_bytes - 16 - 5;
    let bytes = kind.seal(&Zeros(most)).unwrap();
    assert_eq!(kind.decode::<Vec<Skipped>>(kind.open(&bytes).unwrap().1).unwrap().len(), most);
    assert!(kind.seal(&Zeros(most + 1)).is_err());
}

#[test]
fn a_later_versions_games_figures_and_fields_are_carried_through_a_save() {
    let (_folder, [main, _]) = saved();
    let unknown = |name| Fields::from([(name, Value::Bytes([1, 2].into()))]);
    let mut later: StoredBook = score_format::KIND.decode(&fs::read(&main).unwrap()[16..]).unwrap();
    later.unknown = unknown("of the book");
    later.tables[0].unknown = unknown("of a table");
    later.tables[0].entries[1].notes = unknown("of an entry");
    // In an order that no ranking known here would give.
    let entries = [3, u64::MAX, 7].map(|score| StoredEntry {
        id: score,
        score,
        figures: Cow::Owned([("acts", Value::Texts(["Mime".into()].into()))].into()),
        notes: unknown("of an unknown entry"),
        ..later.tables[0].entries[0]
    });
    let (game, words) = ("pinball".into(), vec!["encore".into()]);
    later.tables.insert(
        0,
        StoredTable {
            game,
            words,
            speed: 25,
            edition: 4,
            entries: entries.into(),
            unknown: unknown("of it"),
        },
    );
    fs::write(&main, score_format::KIND.seal(&later).unwrap()).unwrap();

    save_one(&main, "NEW").unwrap();
    let mut after: StoredBook = score_format::KIND.decode(&fs::read(&main).unwrap()[16..]).unwrap();
    assert_eq!(after.tables[1].entries.pop().unwrap().initials, ['N', 'E', 'W']);
    after.last_initials = later.last_initials;
    assert_eq!(score_format::KIND.seal(&after).unwrap(), score_format::KIND.seal(&later).unwrap());
}

#[test]
fn a_score_that_waits_is_added_once_and_a_damaged_one_is_moved_aside() {
    let (folder, [main, _]) = saved();
    let (lock, waiting) =
        (folder.path().join("scores.bin.lock"), folder.path().join("unsaved-scores"));
    fs::remove_file(&lock).and_then(|()| fs::create_dir(&lock)).unwrap();
    save_one(&main, "NEW").unwrap_err();
    fs::remove_dir(&lock).unwrap();
    let file = disk().list(&waiting).remove(0);
    let bytes = fs::read(&file).unwrap();
    assert_eq!(load(&main), (vec!["ONE".into(), "TWO".into(), "NEW".into()], vec![]));
    assert!(!file.exists());
    // As after a kill between the save and the tidying.
    fs::write(&file, bytes).and_then(|()| fs::write(waiting.join("cut.bin"), "PXC")).unwrap();
    let (initials, notices) = load(&main);
    assert!(initials.len() == 3 && notices[0].contains("cut.bin.damaged-1"), "{notices:?}");
}

#[test]
fn a_save_succeeds_while_another_program_has_the_file_open() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("scores.bin");
    save_one(&path, "A").unwrap();
    let _reader = fs::File::open(&path).unwrap();
    save_one(&path, "B").unwrap();
    assert_eq!(load(&path).0, ["A", "B"]);
}
