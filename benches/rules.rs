//! How much faster than real time the rules run, timed through `carnival verify`.
//!
//! That runs a recording with no pilot, picture or sound, so it is also what resuming costs.

use std::path::Path;
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, ensure};

const GAMES: [&str; 7] = [
    "snake",
    "snake --levels tour",
    "snake --board 30x30",
    "duel --rival fierce",
    "bricks --pilot fallible",
    "bricks --levels tour",
    "parade --pilot plain",
];
/// Half an hour with its shops, far into an encore, which no simulation plays.
const LONG_PARADE: &str = "benches/long-parade.rec";
/// One process verifies this much play, so that its start is lost in the total.
const SECONDS_OF_PLAY: f64 = 10_000.0;

fn carnival<'a>(words: &'a str, files: impl Iterator<Item = &'a Path>) -> Result<Vec<u8>> {
    let output =
        Command::new(env!("CARGO_BIN_EXE_carnival")).args(words.split(' ')).args(files).output()?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    Ok(output.stdout)
}

fn time_verifying(name: &str, file: &Path) -> Result<()> {
    let line = carnival("verify --json", [file].into_iter())?;
    let run: serde_json::Value = serde_json::from_slice(&line)?;
    let seconds = run["seconds"].as_f64().context("no seconds")?;
    let copies = (SECONDS_OF_PLAY / seconds).ceil();
    let time = || -> Result<f64> {
        let began = Instant::now();
        carnival("verify", std::iter::repeat_n(file, copies as usize))?;
        Ok(began.elapsed().as_secs_f64() / copies)
    };
    let mut times = [time()?, time()?, time()?];
    times.sort_by(f64::total_cmp);
    let (millis, speed) = (1000.0 * times[1], seconds / times[1]);
    println!("{name:24} {seconds:6.0} s of play in {millis:6.1} ms: {speed:6.0} times real time");
    Ok(())
}

fn main() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let file = folder.path().join("run.rec");
    for game in GAMES {
        carnival(&format!("simulate {game} --seed 1 --record"), [&*file].into_iter())?;
        time_verifying(game, &file)?;
    }
    time_verifying(LONG_PARADE, Path::new(LONG_PARADE))
}
