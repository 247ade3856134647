//! `carnival simulate`.

use std::io::{self, Write};
use std::path::Path;

use anyhow::Result;
use jiff::Timestamp;

use super::arguments::SimulateFlags;
use super::output::{self, RunJson};
use super::setup::{PlanRequest, Usage};
use crate::core::{Outcome, Seed, Summary};
use crate::runs::Simulation;
use crate::store::StoredRun;

pub fn play(flags: &SimulateFlags, request: &PlanRequest) -> Result<()> {
    let SimulateFlags { games, ref record, ref format, .. } = *flags;
    let pilot = request.game.pilots().find(|pilot| pilot.0 == flags.pilot);
    let pilot = pilot.ok_or_else(|| request.does_not_apply(&format!("--pilot {}", flags.pilot)))?;
    if record.is_some() && games > 1 {
        return Err(Usage("--record writes one game, so --games must be 1".into()).into());
    }
    let is_recording = |path: &Path| StoredRun::is_at(request.files, path);
    if let Some(path) = record {
        output::refuse_to_replace_another_kind(path, is_recording)?;
    }
    let plan = request.plan(Timestamp::now())?;

    let first = plan.seed.unwrap_or_else(|| Seed(rand::random()));
    let (progress, mut tally) = (output::progress_bar(games.into()), Tally::default());
    for number in 0..games {
        let counted = Seed(first.0.wrapping_add(number));
        let seed = if plan.seed.is_some() { counted } else { plan.game.results.draw_seed(counted) };
        let recording = Simulation::new(&plan, pilot, seed).play_out();
        tally.add(recording.result.summary);
        if let Some(path) = record {
            recording.write(request.files, path)?;
        }
        let table = recording.table();
        let run = RunJson::new(plan.game, &table, recording.seed, &recording.result);
        progress.suspend(|| output::print(&run, &run, format.json))?;
        progress.inc(1);
    }
    progress.finish_and_clear();
    if games > 1 && !format.json {
        let Tally { won, lost, points, seconds } = tally;
        let (mean_score, mean_seconds) = (points / u64::from(games), seconds / u64::from(games));
        let unfinished = games - won - lost;
        writeln!(
            io::stdout(),
            "{won} won, {lost} lost, {unfinished} unfinished; on average {mean_score} in {mean_seconds} s"
        )?;
    }
    Ok(())
}

#[derive(Default)]
struct Tally {
    won: u32,
    lost: u32,
    points: u64,
    seconds: u64,
}

impl Tally {
    fn add(&mut self, summary: Summary) {
        self.won += u32::from(summary.outcome == Outcome::Won);
        self.lost += u32::from(summary.outcome == Outcome::Lost);
        self.points = self.points.saturating_add(summary.score.0);
        self.seconds += u64::from(summary.time.whole_seconds());
    }
}
