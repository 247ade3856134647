//! What the commands print: warnings, and a run as JSON.

use std::fmt::Display;
use std::io::{self, Write};

use serde::Serialize;

use crate::games::{Detail, Seed, Summary};
use crate::store::TableId;

pub fn warn(message: impl Display) {
    // With nowhere to complain to, there is nothing left to do.
    let _ = writeln!(io::stderr(), "carnival: {message}");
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
            },
        }
    }
}
