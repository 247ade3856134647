//! Saving in another process, which is killed or runs out of disk.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Duration;

use super::*;
use crate::games::{Chance, Purpose};

const FOLDER: &str = "CARNIVAL_TEST_FOLDER";
const WRITER: [&str; 4] = ["--exact", "store::tests::kills::writer", "--ignored", "--nocapture"];

#[test]
#[ignore = "the other tests in this file run it as their child process"]
fn writer() {
    let folders = Folders::all_in(std::env::var_os(FOLDER).expect("only for those tests").into());
    let (shelf, mut run) = (Shelf::new(&folders), recording_of(GameId::Sprint, 1));
    println!("\nready");
    loop {
        if let Err(error) = save_one(&folders.scores(), "NEW") {
            return println!("failed: {error:#}");
        }
        println!("saved");
        run.id = RunId(rand::random());
        shelf.suspend(&run).unwrap();
    }
}

#[test]
fn two_hundred_kills_during_saves_lose_no_score_and_spoil_no_start() {
    let folder = TempDir::new().unwrap();
    let folders = Folders::all_in(folder.path().into());
    let (mut chance, mut known) = (Chance::new(Seed(1), Purpose::Decoration, &[]), 0);
    for kill in 0..200 {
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

        let (scores, notices) = load(&folders.scores());
        assert!(
            scores.len() >= known + confirmed && notices.is_empty(),
            "kill {kill}: {notices:?}"
        );
        Shelf::new(&folders).suspended(GameId::Sprint).unwrap();
        known = scores.len();
    }
    assert!(known >= 100);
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
    assert!(String::from_utf8_lossy(&output.stdout).contains("failed: cannot write"));
    assert_eq!(fs::read(&main).unwrap(), earlier);
    let left: Vec<_> = fs::read_dir(folder.path()).unwrap().collect();
    assert_eq!(left.len(), 2, "only the scores and their lock: {left:?}");
}
