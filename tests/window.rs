//! The real program in a real window, on a virtual screen. `scripts/test` runs these.
#![cfg(target_os = "linux")]

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use serde_json::Value;
use tempfile::TempDir;

/// A process that ends with the test, however that goes.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

struct Desk {
    processes: Vec<Process>,
    display: String,
    home: TempDir,
}

#[track_caller]
fn wait_for(what: &str, mut done: impl FnMut() -> bool) {
    let came = (0..600).any(|_| {
        sleep(Duration::from_millis(50));
        done()
    });
    assert!(came, "gave up waiting for {what}");
}

impl Desk {
    fn new(layout: &str) -> Self {
        let options =
            ["-displayfd", "1", "-screen", "0", "1280x720x24", "-noreset", "-nolisten", "tcp"];
        let mut server = Process(
            Command::new("Xvfb")
                .args(options)
                .stdout(Stdio::piped())
                .stderr(Stdio::null())
                .spawn()
                .unwrap(),
        );
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let mut desk = Self {
            processes: vec![server],
            display: format!(":{number}"),
            home: TempDir::new().unwrap(),
        };
        // The server gives the test keyboard its own map on first use.
        desk.xdotool("key shift");
        assert!(desk.command("setxkbmap").arg(layout).status().unwrap().success());
        let ready = desk.home.path().join("ready");
        let manager = desk
            .command("openbox")
            .args(["--startup", "touch ready"])
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn();
        desk.processes.insert(0, Process(manager.unwrap()));
        wait_for("the window manager", || ready.exists());
        // The binary alone, in a folder of its own.
        std::fs::copy(env!("CARGO_BIN_EXE_carnival"), desk.home.path().join("carnival")).unwrap();
        desk
    }

    fn command(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = Command::new(program);
        command
            .env_clear()
            .env("PATH", std::env::var_os("PATH").unwrap())
            .current_dir(self.home.path());
        command
            .env("DISPLAY", &self.display)
            .env("HOME", self.home.path())
            .env("SDL_AUDIODRIVER", "dummy");
        command
    }

    fn carnival(&self, arguments: &str) -> Command {
        let mut command = self.command(self.home.path().join("carnival"));
        command.args(arguments.split_whitespace());
        command
    }

    fn start(&self, arguments: &str) -> Process {
        Process(self.carnival(arguments).spawn().unwrap())
    }

    fn xdotool(&self, words: &str) -> String {
        String::from_utf8(self.command("xdotool").args(words.split(' ')).output().unwrap().stdout)
            .unwrap()
    }

    fn press(&self, keys: &str) {
        self.xdotool(&format!("key --delay 60 {keys}"));
    }

    #[track_caller]
    fn expect(&self, title: &str) {
        wait_for(title, || self.xdotool("getactivewindow getwindowname").trim() == title);
    }

    #[track_caller]
    fn expect_game_over(&self) {
        self.expect("Game over - Pixel Carnival");
        sleep(Duration::from_millis(1200));
    }

    fn scores(&self) -> Vec<Value> {
        let listed = self.carnival("scores --json").output().unwrap().stdout;
        listed.lines().map(|line| serde_json::from_str(&line.unwrap()).unwrap()).collect()
    }
}

impl Process {
    #[track_caller]
    fn expect_clean_exit(&mut self) {
        wait_for("the program to exit", || self.0.try_wait().unwrap().is_some());
        assert!(self.0.wait().unwrap().success());
    }

    fn signal(&self, name: &str) {
        let script = format!("kill -{name} {}", self.0.id());
        assert!(Command::new("sh").args(["-c", &script]).status().unwrap().success());
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_score_is_there_after_quitting_and_starting_again() {
    let desk = Desk::new("us");
    let mut game = desk.start("");
    desk.expect("Pixel Carnival");
    desk.press("Return");
    desk.expect("Snake - Pixel Carnival");
    desk.press("w");
    desk.expect_game_over();
    desk.press("a b c Return r q");
    game.expect_clean_exit();
    assert!(desk.home.path().join(".local/share/pixel-carnival/scores.bin").exists());

    // Only a row that is in the table can lead on to its replay.
    let _game = desk.start("");
    desk.expect("Pixel Carnival");
    desk.press("Tab");
    desk.expect("Scores - Pixel Carnival");
    desk.press("Return");
    desk.expect("Replay - Pixel Carnival");
    let scores = desk.scores();
    assert_eq!(
        (scores.len(), &scores[0]["initials"], &scores[0]["game"]),
        (1, &"ABC".into(), &"snake".into())
    );
}

#[test]
#[ignore = "needs Xvfb"]
fn on_a_french_keyboard_the_wasd_places_steer_and_initials_are_the_letters_typed() {
    let desk = Desk::new("fr");
    let mut game = desk.start("play snake");
    desk.expect("Snake - Pixel Carnival");
    // X's numbers for the places of W, and then of Q, W and A, on a US keyboard.
    desk.press("25");
    desk.expect_game_over();
    desk.press("24 25 38 alt+F4");
    game.expect_clean_exit();
    assert_eq!(desk.scores()[0]["initials"], "AZQ");
}

#[test]
#[ignore = "needs Xvfb"]
fn with_no_sound_card_it_plays_pauses_after_a_stall_and_resumes_after_a_kill() {
    let desk = Desk::new("us");
    let game =
        Process(desk.carnival("play snake --wrap").env("SDL_AUDIODRIVER", "none").spawn().unwrap());
    desk.expect("Snake - Pixel Carnival");
    desk.press("d");
    sleep(Duration::from_millis(300));
    game.signal("STOP");
    sleep(Duration::from_secs(1));
    game.signal("CONT");
    desk.expect("Paused - Pixel Carnival");
    desk.press("Escape");
    desk.expect("Snake - Pixel Carnival");
    wait_for("the run to be saved", || {
        desk.home.path().join(".local/share/pixel-carnival/recordings/suspended-snake.rec").exists()
    });
    drop(game);

    let mut game = desk.start("resume");
    desk.expect("Paused - Pixel Carnival");
    desk.press("F12");
    wait_for("a screenshot", || {
        desk.home.path().join(".local/share/pixel-carnival/screenshots/carnival-1.png").exists()
    });
    game.signal("TERM");
    game.expect_clean_exit();
}
