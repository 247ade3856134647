use super::*;
use crate::player::best_runs;

fn numbered(number: u64) -> StoredRun {
    static RUN: std::sync::LazyLock<StoredRun> =
        std::sync::LazyLock::new(|| recording_of("sprint", 1).to_stored().unwrap());
    StoredRun { id: number, ..RUN.clone() }
}

fn folder() -> (TempDir, RecordingFolder) {
    let folder = TempDir::new().unwrap();
    let recordings = RecordingFolder::new(&disk(), &folders_in(folder.path()));
    (folder, recordings)
}

fn archive(folder: &TempDir, run: &StoredRun) {
    let data = data_in(&disk(), folder.path());
    data.recordings.archive(run, || data.scores.peek().as_ref().map(best_runs)).unwrap();
}

#[test]
fn pruning_keeps_each_top_ten_the_last_fifty_the_suspended_run_and_the_players_own_files() {
    let (folder, recordings) = folder();
    let path = folder.path().join("scores.bin");
    // A friend's file can have just the kind of name that the game gives its own.
    let own = ["mine.rec", "sprint-00000000000003e8.rec"]
        .map(|name| folder.path().join("recordings").join(name));
    own.iter().for_each(|path| disk().write(path, &numbered(1000).encode().unwrap()).unwrap());
    recordings.suspend(&numbered(2000)).unwrap();
    let mut scores = Vec::new();
    for number in 0..15 {
        let (table, entry) = score("sprint", "normal", "A", 100 - number as u32);
        scores.push((table, Entry { id: RunId(number), ..entry }));
    }
    // A game that this version lacks keeps its best recordings too.
    let (table, entry) = score("pinball", "normal", "A", 1);
    scores.push((table, Entry { id: RunId(3000), ..entry }));
    score_file(&path).save(&book_of(scores)).unwrap();
    archive(&folder, &StoredRun { game: "pinball".into(), ..numbered(3000) });
    (0..80).for_each(|number| archive(&folder, &numbered(number)));

    let is_kept = |game, number| recordings.find(&GameId::new(game), RunId(number)).is_some();
    let kept: Vec<u64> = (0..80).filter(|&number| is_kept("sprint", number)).collect();
    assert_eq!(kept, (0..10).chain(30..80).collect::<Vec<_>>());
    assert!(is_kept("pinball", 3000) && own.iter().all(|path| path.exists()));
    assert_eq!(suspended_in(folder.path()), [numbered(2000)]);
    assert_eq!(load(&path).0.len(), 16);
}

#[test]
fn a_partys_runs_push_out_only_each_other() {
    let (folder, recordings) = folder();
    score_file(&folder.path().join("scores.bin")).save(&book_of([])).unwrap();
    archive(&folder, &numbered(0));
    (1..=55).for_each(|id| archive(&folder, &StoredRun { kind: "party".into(), ..numbered(id) }));
    let is_kept = |&id: &u64| recordings.find(&GameId::new("sprint"), RunId(id)).is_some();
    assert!((0..=55).filter(is_kept).eq([0].into_iter().chain(6..=55)));
}

#[test]
fn nothing_is_pruned_while_a_score_waits_to_be_saved_or_after_both_score_files_were_lost() {
    for spoilt in [&["scores.bin.lock/x"][..], &["scores.bin", "scores.bin.spare"]] {
        let (folder, recordings) = folder();
        spoilt.iter().for_each(|name| disk().write(&folder.path().join(name), b"junk").unwrap());
        let _ = save_one(&folder.path().join("scores.bin"), "AB");
        (0..55).for_each(|number| archive(&folder, &numbered(number)));
        assert!(recordings.find(&GameId::new("sprint"), RunId(0)).is_some());
    }
}

#[test]
fn a_suspended_run_replaces_only_itself_and_is_filed_when_it_is_archived() {
    let (folder, recordings) = folder();
    [1, 2, 1].into_iter().for_each(|number| recordings.suspend(&numbered(number)).unwrap());
    assert_eq!(suspended_in(folder.path()), [numbered(1), numbered(2)]);
    archive(&folder, &numbered(1));
    assert_eq!(suspended_in(folder.path()), [numbered(2)]);
    let filed = recordings.find(&GameId::new("sprint"), RunId(1)).unwrap();
    assert_eq!(StoredRun::read(&disk(), &filed).unwrap(), numbered(1));
}

#[test]
fn a_suspended_run_is_moved_aside_when_damaged_and_left_when_newer() {
    let (folder, recordings) = folder();
    let path = folder.path().join("recordings/suspended-sprint.rec");
    let newer = as_version(&numbered(1).encode().unwrap(), 3);
    disk().write(&path, &newer).unwrap();
    recordings.suspend(&numbered(1)).unwrap();
    assert!(
        format!("{:#}", recordings.read_suspended(&path, Ok).unwrap_err())
            .contains("newer version")
    );
    assert_eq!(fs::read(&path).unwrap(), newer);
    fs::write(&path, "junk").unwrap();
    assert!(recordings.read_suspended(&path, Ok).unwrap_err().to_string().contains("damaged-1"));
    assert_eq!(suspended_in(folder.path()), [numbered(1)]);
}
