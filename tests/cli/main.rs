//! The real program's commands that need no window, and what it says about bad input.

mod files;
mod formats;
mod party;
mod proxy;
mod simulating;
mod usage;

use std::fs;
use std::path::Path;
use std::process::Stdio;

use serde_json::{Value, json};
use tempfile::TempDir;

struct Shell(TempDir);

struct Answer {
    status: i32,
    out: String,
    err: String,
}

impl Shell {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> &Self {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap())
            .and_then(|()| fs::write(path, contents))
            .unwrap();
        self
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }

    /// Runs in the scratch folder, with no display and with its data in `data/`.
    fn command(&self, arguments: &str) -> std::process::Command {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_carnival"));
        command
            .args(arguments.split_whitespace())
            .current_dir(self.0.path())
            .env("CARNIVAL_DATA_DIR", "data");
        for name in ["DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER"] {
            command.env_remove(name);
        }
        command
    }

    fn run(&self, arguments: &str) -> Answer {
        let output = self.command(arguments).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Answer {
            status: output.status.code().unwrap(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }

    #[track_caller]
    fn json(&self, arguments: &str) -> Vec<Value> {
        let answer = self.run(&format!("{arguments} --json"));
        assert_eq!((answer.status, answer.err.as_str()), (0, ""));
        lines(&answer.out)
    }

    #[track_caller]
    fn fails(&self, arguments: &str, status: i32, cause: &str) {
        let answer = self.run(arguments);
        assert!(
            answer.status == status && answer.err.contains(cause),
            "{arguments}: {} {}",
            answer.status,
            answer.err
        );
    }
}

fn lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn fixture(name: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)).unwrap()
}

fn expected(name: &str) -> Vec<Value> {
    lines(str::from_utf8(&fixture(name)).unwrap())
}
