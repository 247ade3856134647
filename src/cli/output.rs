//! What the commands print: warnings, and a run as JSON.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Result, ensure};
use indicatif::{ProgressBar, ProgressFinish};
use serde::{Serialize, Serializer};
use serde_json::json;

use super::arguments::FileList;
use crate::catalogue::Game;
use crate::core::{Edition, Fields, RunResult, Seed, TableId, Value};
use crate::platform::desktop::terminal::escape_commands;
pub use crate::platform::desktop::terminal::{as_text, warn};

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

/// A progress bar, which shows only on a terminal.
pub fn progress_bar(length: u64) -> ProgressBar {
    ProgressBar::new(length).with_finish(ProgressFinish::AndClear)
}

pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

pub fn json_line(output: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    // JSON itself escapes only the first 32 characters.
    let escape = |character| format!("\\u{:04x}", u32::from(character));
    writeln!(output, "{}", escape_commands(&serde_json::to_string(value)?, escape))
}

/// Players' scripts rely on these keys: add to them, and never rename one.
#[derive(Serialize)]
pub struct RunJson<'a> {
    game: &'a str,
    variant: String,
    /// The table's edition, which is left out if it is the first.
    #[serde(skip_serializing_if = "Option::is_none")]
    edition: Option<u32>,
    seed: u32,
    outcome: &'static str,
    score: u64,
    seconds: f64,
    #[serde(flatten, serialize_with = "each_by_its_name")]
    figures: &'a Fields,
    #[serde(skip)]
    details: fn(&Fields) -> String,
}

fn each_by_its_name<S: Serializer>(figures: &Fields, serializer: S) -> Result<S::Ok, S::Error> {
    let json = |value: &Value| match value {
        Value::Number(number) => json!(number),
        Value::Text(text) => json!(text),
        Value::Numbers(numbers) => json!(numbers),
        Value::Texts(texts) => json!(texts),
        Value::Bytes(bytes) => json!(bytes),
    };
    serializer.collect_map(figures.iter().map(|(name, value)| (name, json(value))))
}

impl Display for RunJson<'_> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Self { game, variant, seed, outcome, score, seconds, .. } = self;
        let details = (self.details)(self.figures);
        write!(
            formatter,
            "{game}, {variant}, seed {seed}: {outcome} with {score} in {seconds:.2} s, {details}"
        )
    }
}

impl<'a> RunJson<'a> {
    pub fn new(game: &'a Game, table: &TableId, seed: Seed, result: &'a RunResult) -> Self {
        Self {
            game: game.id.slug(),
            variant: table.variant.to_string(),
            edition: (table.edition > Edition::FIRST).then_some(table.edition.0),
            seed: seed.0,
            outcome: result.summary.outcome.slug(),
            score: result.summary.score.0,
            seconds: result.summary.time.hundredths() as f64 / 100.0,
            figures: &result.figures,
            details: game.results.details,
        }
    }
}

/// Prints a value as JSON, or else a line of text that says the same.
pub fn print(value: &impl Serialize, line: impl Display, json: bool) -> io::Result<()> {
    if json {
        json_line(&mut io::stdout(), value)
    } else {
        writeln!(io::stdout(), "{}", as_text(line))
    }
}

/// Prints text of our own, which may have several lines, or else its JSON.
pub fn print_lines(lines: &(impl Serialize + Display), json: bool) -> io::Result<()> {
    if json { json_line(&mut io::stdout(), lines) } else { writeln!(io::stdout(), "{lines}") }
}

/// Reports on each file in turn. One that fails is told of and does not stop the rest.
pub fn for_each_file(
    list: &FileList,
    mut report: impl FnMut(&Path, bool) -> Result<()>,
) -> Result<()> {
    let (progress, json) = (progress_bar(list.files.len() as u64), list.format.json);
    let mut failures = 0;
    for file in &list.files {
        match progress.suspend(|| report(file, json)) {
            Ok(()) => {}
            Err(error) if is_closed_pipe(&error) => return Err(error),
            Err(error) => {
                failures += 1;
                let (file, error) = (file.to_string_lossy(), format!("{error:#}"));
                progress.suspend(|| warn(as_text(&error)));
                if json {
                    json_line(&mut io::stdout(), &Failure { file: &file, error })?;
                }
            }
        }
        progress.inc(1);
    }
    ensure!(failures == 0, "{failures} of {} files failed", list.files.len());
    Ok(())
}

#[derive(Serialize)]
struct Failure<'a> {
    file: &'a str,
    error: String,
}
