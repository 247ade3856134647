//! What the commands print: warnings, and a run as JSON.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

use super::arguments::Files;
use anyhow::{Result, ensure};

use indicatif::{ProgressBar, ProgressFinish};
use serde::Serialize;

use crate::games::{Detail, Seed, Summary};
use crate::store::TableId;

pub fn warn(message: impl Display) {
    // With nowhere to complain to, there is nothing left to do.
    let _ = writeln!(io::stderr(), "carnival: {message}");
}

/// A slip in a file's name must not cost a recording or a level set.
pub fn refuse_to_replace_another_kind(
    path: &Path,
    is_same_kind: impl Fn(&Path) -> bool,
) -> Result<()> {
    let holds_something = path.metadata().is_ok_and(|file| file.len() > 0);
    ensure!(
        !holds_something || is_same_kind(path),
        "{} is another kind of file, and is left as it is",
        path.display()
    );
    Ok(())
}

/// Shows only on a terminal.
pub fn progress_bar(length: u64) -> ProgressBar {
    ProgressBar::new(length).with_finish(ProgressFinish::AndClear)
}

pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

pub fn json_line(output: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *output, value)?;
    writeln!(output)
}

/// Players' scripts rely on these keys: add to them, and never rename one.
#[derive(Serialize)]
pub struct RunJson<'a> {
    game: &'static str,
    variant: &'a str,
    seed: u32,
    outcome: &'static str,
    score: u32,
    seconds: f64,
    #[serde(flatten)]
    detail: DetailJson,
}

#[derive(Serialize)]
#[serde(untagged)]
enum DetailJson {
    Snake { length: u32, steps: u32 },
    Bricks { level: u32, lives: u32 },
    Duel { length: u32, steps: u32, conceded: u32 },
}

impl Display for RunJson<'_> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Self { game, variant, seed, outcome, score, seconds, detail } = self;
        write!(
            formatter,
            "{game}, {variant}, seed {seed}: {outcome} with {score} in {seconds:.2} s, "
        )?;
        match detail {
            DetailJson::Snake { length, steps } => {
                write!(formatter, "length {length}, {steps} steps")
            }
            DetailJson::Bricks { level, lives } => {
                write!(formatter, "level {level}, {lives} lives left")
            }
            DetailJson::Duel { conceded, .. } => write!(formatter, "against {conceded}"),
        }
    }
}

impl<'a> RunJson<'a> {
    pub fn new(table: &'a TableId, seed: Seed, summary: &Summary) -> Self {
        Self {
            game: table.game.slug(),
            variant: &table.variant,
            seed: seed.0,
            outcome: summary.outcome.slug(),
            score: summary.score.0,
            seconds: summary.time.hundredths() as f64 / 100.0,
            detail: match summary.detail {
                Detail::Snake { length, steps } => DetailJson::Snake { length, steps },
                Detail::Bricks { level, lives } => DetailJson::Bricks { level, lives },
                Detail::Duel { length, steps, conceded } => {
                    DetailJson::Duel { length, steps, conceded }
                }
            },
        }
    }
}

/// Prints a line as JSON or as text.
pub fn print(line: &(impl Serialize + Display), json: bool) -> io::Result<()> {
    if json { json_line(&mut io::stdout(), line) } else { writeln!(io::stdout(), "{line}") }
}

/// Reports on each file in turn. One that fails is told of and does not stop the rest.
pub fn for_each_file(
    files: &Files,
    mut report: impl FnMut(&Path, bool) -> Result<()>,
) -> Result<()> {
    let (progress, json) = (progress_bar(files.files.len() as u64), files.format.json);
    let mut failures = 0;
    for file in &files.files {
        match progress.suspend(|| report(file, json)) {
            Ok(()) => {}
            Err(error) if is_closed_pipe(&error) => return Err(error),
            Err(error) => {
                failures += 1;
                let (file, error) = (file.to_string_lossy(), format!("{error:#}"));
                progress.suspend(|| warn(&error));
                if json {
                    json_line(&mut io::stdout(), &Failure { file: &file, error })?;
                }
            }
        }
        progress.inc(1);
    }
    ensure!(failures == 0, "{failures} of {} files failed", files.files.len());
    Ok(())
}

#[derive(Serialize)]
struct Failure<'a> {
    file: &'a str,
    error: String,
}
