use super::*;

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
        let aside = disk::with_suffix(victim, ".damaged-1");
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
    let newer = as_version(&fs::read(&main).unwrap(), 2);
    fs::write(&main, &newer).unwrap();
    for error in
        [ScoreFile::new(main.clone()).load(), save_one(&main, "NEW")].map(Result::unwrap_err)
    {
        assert!(
            format!("{error:#}")
                .contains("scores.bin: it is from a newer version of the game (format 2)")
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
fn progress_merges_with_another_copys_and_survives_damage() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("progress.bin");
    for (game, level) in [(GameId::Snake, 5), (GameId::Bricks, 2), (GameId::Snake, 3)] {
        let mut progress = Progress::default();
        progress.reach(game, "tour", level);
        progress.save(&path).unwrap();
    }
    let progress = Progress::load(&path).unwrap();
    assert_eq!([GameId::Snake, GameId::Bricks].map(|game| progress.reached(game, "tour")), [5, 2]);
    fs::write(&path, "junk").unwrap();
    assert!(Progress::load(&path).unwrap_err().to_string().contains("progress.bin.damaged-1"));
}
