//! Saving in another process, which is killed or runs out of disk.

use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Duration;

use super::*;
use crate::core::{Chance, Purpose, Seed};
use crate::platform::desktop;

const FOLDER: &str = "CARNIVAL_TEST_FOLDER";
const WRITER: [&str; 4] = ["--exact", "store::tests::kills::writer", "--ignored", "--nocapture"];

#[test]
#[ignore = "the other tests in this file run it as their child process"]
fn writer() {
    let folder = PathBuf::from(std::env::var_os(FOLDER).expect("only for those tests"));
    let recordings = RecordingFolder::new(&disk(), &folders_in(&folder));
    let mut run = suspended_in(&folder)
        .pop()
        .unwrap_or_else(|| recording_of("sprint", 1).to_stored().unwrap());
    println!("\nready");
    loop {
        if let Err(error) = save_one(&folder.join("scores.bin"), "NEW") {
            return println!("failed: {error:#}");
        }
        run.total_ticks += 1;
        recordings.suspend(&run).unwrap();
        println!("saved");
    }
}

#[test]
fn two_hundred_kills_during_saves_and_migrations_lose_nothing_and_leave_nothing_behind() {
    let (mut chance, mut confirmed_in_all) = (Chance::new(Seed(1), Purpose::DECORATION, &[]), 0);
    let (mut folder, mut known, mut run) = (TempDir::new().unwrap(), 0, None);
    for kill in 0..200 {
        // Every fourth kill falls on a folder that is still in format 1.
        if kill % 4 == 0 {
            folder = migration::old_folder();
            (known, run) = (7, suspended_in(folder.path()).pop());
        }
        let mut command = Command::new(std::env::current_exe().unwrap());
        let mut child =
            command.args(WRITER).env(FOLDER, folder.path()).stdout(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        // Every other kill waits for a whole save first, so that a slow disk still makes progress.
        assert!(lines.any(|line| line == ["ready", "saved"][kill % 2]));
        std::thread::sleep(Duration::from_micros(chance.below(12_000).into()));
        child.kill().unwrap();
        child.wait().unwrap();
        let confirmed = kill % 2 + lines.filter(|line| line == "saved").count();

        desktop::host(folders_in(folder.path()));
        let (scores, notices) = load(&folder.path().join("scores.bin"));
        assert!(
            scores.len() >= known + confirmed && notices.is_empty(),
            "kill {kill}: {notices:?}"
        );
        migration::assert_old_work_is_kept(folder.path());
        let (before, now) = (run.unwrap(), suspended_in(folder.path()));
        assert!(
            now.len() == 1 && now[0].total_ticks >= before.total_ticks + confirmed as u32,
            "kill {kill}"
        );
        assert_eq!(StoredRun { total_ticks: before.total_ticks, ..now[0].clone() }, before);
        let left =
            [folder.path(), &folder.path().join("recordings")].map(|it| disk().list(it)).concat();
        assert!(left.iter().all(|path| !name_of(path).starts_with('.')), "kill {kill}: {left:?}");
        (known, run) = (scores.len(), now.into_iter().next());
        confirmed_in_all += confirmed;
    }
    assert!(confirmed_in_all >= 100);
}

#[test]
fn only_our_own_stale_temporary_files_are_cleared() {
    let folder = TempDir::new().unwrap();
    let files = [
        (".carnival-tmpAb12cd", "anything", 0, false),
        ("recordings/.carnival-tmpAb12cd", "", 0, false),
        ("unsaved-progress/.carnival-tmpAb12cd", "", 0, false),
        (".tmpAb12cd", "PXCSCORE", 100, false),
        (".tmpEmpty1", "", 100, false),
        ("drafts/.tmpAb12cd", "# An unsaved", 100, false),
        (".tmpRecent", "PXCSCORE", 0, true),
        (".tmpTheirs", "another program's", 100, true),
        ("levels/.tmpbackup", "game = ", 100, true),
        ("levels/.tmp-notes", "mine", 100, true),
        (".carnival-tmpInUse1", "", 100, true),
    ];
    let [.., in_use] = files.map(|(name, contents, age, _)| {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap())
            .and_then(|()| fs::write(&path, contents))
            .unwrap();
        let file = fs::File::options().write(true).open(path).unwrap();
        file.set_modified(std::time::SystemTime::now() - Duration::from_secs(age)).unwrap();
        file
    });
    in_use.lock().unwrap();
    desktop::host(folders_in(folder.path()));
    for (name, .., stays) in files {
        assert_eq!(folder.path().join(name).exists(), stays, "{name}");
    }
}

#[cfg(unix)]
#[test]
fn a_disk_that_fills_during_a_save_leaves_the_earlier_scores() {
    let folder = TempDir::new().unwrap();
    let (main, earlier) = (folder.path().join("scores.bin"), many_scores(1000));
    fs::write(&main, &earlier).unwrap();
    // With a limit on file size, the write stops part of the way as it does on a full disk.
    let mut command = Command::new("sh");
    command
        .args(["-c", "trap '' XFSZ; ulimit -f 4; exec \"$@\"", "sh"])
        .arg(std::env::current_exe().unwrap());
    let output = command.args(WRITER).env(FOLDER, folder.path()).output().unwrap();
    let report = String::from_utf8_lossy(&output.stdout);
    assert!(report.contains("failed: it is kept for the next start: cannot write"), "{report}");
    assert_eq!(fs::read(&main).unwrap(), earlier);
    let left = disk().list(folder.path());
    assert_eq!(left.len(), 2, "only the scores and their lock: {left:?}");
    // The one new score was small enough to be kept by itself.
    assert_eq!(load(&main).0.len(), 1001);
}
