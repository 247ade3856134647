//! The real program in a real window, on a virtual screen. `scripts/test` runs these.
#![cfg(target_os = "linux")]

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use serde_json::Value;
use tempfile::TempDir;
use x11rb::connection::Connection;
use x11rb::protocol::screensaver::{self, State};
use x11rb::protocol::xproto::{self, AtomEnum, Blanking, Exposures, PropMode};
use x11rb::wrapper::ConnectionExt;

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
        Self::of_size(layout, (1280, 720))
    }

    fn of_size(layout: &str, (width, height): (usize, usize)) -> Self {
        let (home, screen) = (TempDir::new().unwrap(), format!("{width}x{height}x24"));
        let options = ["-displayfd", "1", "-screen", "0", &screen, "-noreset", "-nolisten", "tcp"];
        let mut server = Process(
            Command::new("Xvfb")
                .args(options)
                .args(["-nocursor", "-fbdir"])
                .arg(home.path())
                .stdout(Stdio::piped())
                .stderr(Stdio::null())
                .spawn()
                .unwrap(),
        );
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let mut desk = Self { processes: vec![server], display: format!(":{number}"), home };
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

    /// Waits until the title answers a key.
    #[track_caller]
    fn expect_running(&self) {
        self.expect("Pixel Carnival");
        self.press("Tab");
        self.expect("Scores - Pixel Carnival");
    }

    #[track_caller]
    fn expect_game_over(&self) {
        self.expect("Game over - Pixel Carnival");
        sleep(Duration::from_millis(1200));
    }

    /// The screen's rows of pixels, from the server's dump in the XWD format.
    fn pixels(&self) -> Vec<Vec<[u8; 3]>> {
        let dump = std::fs::read(self.home.path().join("Xvfb_screen0")).unwrap();
        let field = |index: usize| u32::from_be_bytes(dump.as_chunks().0[index]) as usize;
        let (start, width, stride) = (field(0) + 12 * field(19), field(4), field(12));
        let row = |row: &[u8]| row.chunks(4).take(width).map(|it| [it[0], it[1], it[2]]).collect();
        dump[start..].chunks(stride).take(field(5)).map(row).collect()
    }

    /// Waits until the window covers the black desktop, and all that is not its border has these edges.
    #[track_caller]
    fn expect_picture(&self, left: usize, right: usize, bottom: usize) {
        wait_for(&format!("a picture from {left} to {right}, and down to {bottom}"), || {
            let rows = self.pixels();
            let is_drawn = |pixel: &[u8; 3]| *pixel != rows[0][0];
            let first = rows.iter().filter_map(|row| row.iter().position(is_drawn)).min();
            let last = rows.iter().filter_map(|row| row.iter().rposition(is_drawn)).max();
            let lowest = rows.iter().rposition(|row| row.iter().any(is_drawn));
            // The picture's own outline may have the border's colour.
            let is_near =
                |found: Option<usize>, edge| found.is_some_and(|it| it.abs_diff(edge) < 9);
            rows[0][0] != [0; 3]
                && is_near(first, left)
                && is_near(last, right)
                && is_near(lowest, bottom)
        });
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

#[test]
#[ignore = "needs Xvfb"]
fn the_whole_picture_fills_any_screen_with_either_renderer() {
    for (screen, bottom) in [((1366, 768), 768), ((1280, 800), 760), ((320, 240), 210)] {
        for renderer in ["software", "gpu"] {
            let desk = Desk::of_size("us", screen);
            let _game = desk.start(&format!("play bricks --fullscreen --renderer {renderer}"));
            desk.expect_picture(0, screen.0, bottom);
        }
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_setting_keeps_whole_scales_only() {
    let desk = Desk::of_size("us", (1366, 768));
    std::fs::write(desk.home.path().join("settings.toml"), "whole-scales = true").unwrap();
    let _game = desk.start("play bricks --fullscreen --data-dir .");
    desk.expect_picture(203, 1163, 654);
}

#[test]
#[ignore = "needs Xvfb"]
fn the_window_for_a_gpu_opens_once() {
    let desk = Desk::new("us");
    let log = desk.home.path().join("events.txt");
    let mut command = desk.carnival("--renderer gpu");
    command.env("SDL_EVENT_LOGGING", "1").stderr(std::fs::File::create(&log).unwrap());
    let _game = Process(command.spawn().unwrap());
    desk.expect_running();
    let events = std::fs::read_to_string(log).unwrap();
    assert_eq!(events.matches("SDL_WINDOWEVENT_SHOWN").count(), 1, "{events}");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_sound_device_that_goes_and_comes_back_plays_again() {
    let desk = Desk::new("us");
    // SDL takes a pipe that loses its reader for a device that was unplugged.
    let device = desk.home.path().join("device");
    assert!(desk.command("mkfifo").arg(&device).status().unwrap().success());
    let reader = std::fs::File::options().read(true).write(true).open(&device).unwrap();
    let mut command = desk.carnival("");
    command.env("SDL_AUDIODRIVER", "disk").env("SDL_DISKAUDIOFILE", &device);
    let _game = Process(command.stderr(Stdio::null()).spawn().unwrap());
    desk.expect_running();
    std::fs::remove_file(&device).unwrap();
    drop(reader);
    wait_for("music", || std::fs::read(&device).is_ok_and(|sound| sound.iter().any(|&it| it != 0)));
}

#[test]
#[ignore = "needs Xvfb"]
fn closing_the_terminal_saves_the_run_and_quits_unless_under_nohup() {
    let desk = Desk::new("us");
    let mut command = desk.command("env");
    command.args(["--default-signal=HUP", "./carnival", "play", "snake", "--wrap"]);
    let mut game = Process(command.spawn().unwrap());
    desk.expect("Snake - Pixel Carnival");
    desk.press("d");
    sleep(Duration::from_millis(300));
    game.signal("HUP");
    game.expect_clean_exit();

    let mut command = desk.command("nohup");
    let game = Process(command.args(["./carnival", "resume"]).spawn().unwrap());
    desk.expect("Paused - Pixel Carnival");
    game.signal("HUP");
    desk.press("Escape");
    desk.expect("Snake - Pixel Carnival");
}

#[test]
#[ignore = "needs Xvfb"]
fn the_screensaver_waits_for_a_replay_and_comes_once_that_is_paused() {
    const PATIENCE_SECONDS: u8 = 4;
    let desk = Desk::new("us");
    let (server, _) = x11rb::connect(Some(&desk.display)).unwrap();
    let is_blank = || {
        let asked = screensaver::query_info(&server, server.setup().roots[0].root).unwrap();
        State::from(asked.reply().unwrap().state) == State::ON
    };
    let patience = PATIENCE_SECONDS.into();
    let set = xproto::set_screen_saver(&server, patience, 0, Blanking::DEFAULT, Exposures::DEFAULT);
    set.unwrap().check().unwrap();
    let recorded = desk.carnival("simulate bricks --seed 1 --record a.rec").output().unwrap();
    assert!(recorded.status.success());

    let _game = desk.start("replay a.rec");
    desk.expect("Replay - Pixel Carnival");
    desk.press("shift");
    sleep(Duration::from_secs(u64::from(PATIENCE_SECONDS) + 1));
    assert!(!is_blank());
    desk.press("Return");
    wait_for("the screensaver", is_blank);
}

#[test]
#[ignore = "needs Xvfb"]
fn the_mouse_plays_a_game_whose_code_is_pasted_into_another_window() {
    let desk = Desk::new("us");
    let _game = desk.start("--scale 2");
    let point = |x: i32, y: i32, then: &str| {
        desk.xdotool(&format!("getactivewindow mousemove --window %1 {} {} {then}", 2 * x, 2 * y));
    };
    desk.expect_running();
    desk.press("Escape");
    desk.expect("Pixel Carnival");
    point(46, 190, "click 1");
    desk.expect("Snake - Pixel Carnival");
    point(240, 200, "mousedown 1 sleep 0.1");
    point(240, 160, "sleep 0.1 mouseup 1");
    desk.expect_game_over();
    desk.press("Return ctrl+c");

    let _friend = desk.start("--data-dir friend");
    desk.expect("Pixel Carnival");
    desk.press("ctrl+v");
    desk.expect("A challenge - Pixel Carnival");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_paste_of_latin_1_from_the_cut_buffer_is_refused_and_the_game_goes_on() {
    let desk = Desk::new("us");
    let (server, screen) = x11rb::connect(Some(&desk.display)).unwrap();
    let root = server.setup().roots[screen].root;
    let (buffer, latin_1) = (AtomEnum::CUT_BUFFE_R0, AtomEnum::STRING);
    let written = server.change_property8(PropMode::REPLACE, root, buffer, latin_1, b"caf\xe9");
    written.unwrap().check().unwrap();

    let _game = desk.start("");
    desk.expect_running();
    desk.press("Escape v");
    desk.expect_running();
}

#[test]
#[ignore = "needs Xvfb"]
fn the_language_follows_the_locale() {
    for (locale, title) in [
        ("LANG=de_DE.UTF-8", "Einstellungen"),
        ("LANG=de_DE.UTF-8 LC_MESSAGES=pl_PL", "Ustawienia"),
        ("LANG=de_DE.UTF-8 LANGUAGE=ja:ru", "Настройки"),
        ("LANG=de_DE.UTF-8 LC_ALL=C.UTF-8", "Settings"),
    ] {
        let desk = Desk::new("us");
        let variables = locale.split(' ').filter_map(|it| it.split_once('='));
        let _game = Process(desk.carnival("").envs(variables).spawn().unwrap());
        desk.expect("Pixel Carnival");
        desk.press("o");
        desk.expect(&format!("{title} - Pixel Carnival"));
    }
}
