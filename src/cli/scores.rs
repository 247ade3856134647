//! `carnival scores`.

use std::io::{self, BufWriter, Write};

use anyhow::Result;
use jiff::tz::TimeZone;
use serde::Serialize;

use super::output::{self, RunJson};
use crate::store::{Folders, ScoreFile, Shelf, Table};
use crate::view::words;

#[derive(Serialize)]
struct ScoreJson<'a> {
    #[serde(flatten)]
    run: RunJson<'a>,
    initials: String,
    date: String,
    recording: Option<String>,
}

/// Lists what can be read, even if it then has to fail.
pub fn list(folders: &Folders, json: bool) -> Result<()> {
    let mut file = ScoreFile::new(folders.scores());
    let loaded = file.load();
    file.take_notices().into_iter().for_each(output::warn);

    let mut out = BufWriter::new(io::stdout().lock());
    let tables = file.book().tables();
    for table in tables {
        if json {
            print_json(&mut out, table, &Shelf::new(folders))
        } else {
            print_text(&mut out, table)
        }?;
    }
    if tables.is_empty() && !json && loaded.is_ok() {
        writeln!(out, "No scores yet.")?;
    }
    out.flush()?;
    loaded
}

fn print_json(out: &mut impl Write, table: &Table, shelf: &Shelf) -> io::Result<()> {
    table.entries.iter().try_for_each(|entry| {
        let score = ScoreJson {
            run: RunJson::new(&table.id, entry.seed, &entry.summary),
            initials: entry.initials.to_string(),
            date: format!("{:.0}", entry.date),
            recording: shelf
                .find(table.id.game, entry.id)
                .map(|path| path.to_string_lossy().into_owned()),
        };
        output::json_line(out, &score)
    })
}

fn print_text(out: &mut impl Write, table: &Table) -> io::Result<()> {
    let Some(best) = table.entries.first() else { return Ok(()) };
    let (zone, measure) = (TimeZone::system(), words::progress(&best.summary).0);
    writeln!(out, "{}, {}", table.id.game.slug(), table.id.variant)?;
    writeln!(out, " Place  Name    Score  {measure:>6}   Seconds  Result  Date")?;
    for (place, entry) in (1..).zip(&table.entries) {
        writeln!(
            out,
            "{place:>6}  {:<4} {:>8}  {:>6} {:>9}  {:<6}  {}",
            entry.initials,
            entry.summary.score,
            words::progress(&entry.summary).1,
            words::seconds(entry.summary.time),
            entry.summary.outcome.slug(),
            zone.to_datetime(entry.date).date(),
        )?;
    }
    writeln!(out)
}
