//! `carnival scores`.

use std::io::{self, BufWriter, Write};

use anyhow::Result;
use jiff::tz::TimeZone;
use serde::Serialize;

use super::output::{self, RunJson};
use crate::catalogue::Game;
use crate::player::Player;
use crate::runs::tables;
use crate::store::Table;
use crate::ui::words;

#[derive(Serialize)]
struct ScoreJson<'a> {
    #[serde(flatten)]
    run: RunJson<'a>,
    initials: String,
    date: String,
    recording: Option<String>,
}

/// Lists the scores that can be read, even if it then has to fail.
pub fn list(mut player: Player, json: bool) -> Result<()> {
    let loaded = player.reload_scores();
    for warning in player.take_warnings() {
        output::warn(warning);
    }
    let (mut out, games) = (BufWriter::new(io::stdout().lock()), player.games);
    for game in games.iter() {
        for table in tables::of(player.scores(), game) {
            if json {
                print_json(&mut out, game, table, &player)
            } else {
                print_text(&mut out, game, table)
            }?;
        }
    }
    let all = player.scores().tables();
    if all.is_empty() && !json && loaded.is_ok() {
        writeln!(out, "No scores yet.")?;
    }
    out.flush()?;
    let unknown = all.iter().filter(|table| games.find(table.id.game.slug()).is_none());
    let count: usize = unknown.map(|table| table.entries.len()).sum();
    if count > 0 {
        output::warn(format_args!(
            "scores of a newer version's games are kept, and not listed: {count}"
        ));
    }
    loaded
}

fn print_json(out: &mut impl Write, game: &Game, table: &Table, player: &Player) -> io::Result<()> {
    for entry in &table.entries {
        let recording = player.recording_path(&game.id, entry.id);
        let score = ScoreJson {
            run: RunJson::new(game, &table.id, entry.seed, &entry.result),
            initials: entry.initials.to_string(),
            date: format!("{:.0}", entry.date),
            recording: recording.map(|path| path.to_string_lossy().into_owned()),
        };
        output::json_line(out, &score)?;
    }
    Ok(())
}

fn print_text(out: &mut impl Write, game: &Game, table: &Table) -> io::Result<()> {
    let (zone, figure) = (TimeZone::system(), game.results.main_figure);
    let classic = if game.is_classic(&table.id) { " (classic)" } else { "" };
    writeln!(out, "{}, {}{classic}", game.id, output::as_text(&table.id.variant))?;
    writeln!(out, " Place  Name    Score  {:>6}   Seconds  Result  Date", figure.label)?;
    for (place, entry) in (1..).zip(&table.entries) {
        writeln!(
            out,
            "{place:>6}  {:<4} {:>8}  {:>6} {:>9}  {:<6}  {}",
            output::as_text(entry.initials),
            entry.result.summary.score,
            figure.of(&entry.result),
            words::seconds(entry.result.summary.time),
            entry.result.summary.outcome.slug(),
            zone.to_datetime(entry.date).date(),
        )?;
    }
    writeln!(out)
}
