//! `carnival simulate`.

use std::io::{self, Write};
use std::sync::Arc;

use anyhow::Result;
use jiff::Timestamp;

use super::arguments::Simulation;
use super::output::{self, RunJson};
use super::setup::{self, Intent, usage};
use crate::games::levels::LevelSet;
use crate::games::snake::{COLUMNS, Maze, Mode, ROWS};
use crate::games::{GameId, Outcome, Seed, Setup, Summary};
use crate::runs::{Skill, Take};
use crate::store::{Folders, Recording};

pub fn play(simulation: &Simulation, folders: Option<Folders>) -> Result<()> {
    let Simulation { game, ref choice, games, board, pilot, ref record, ref format } = *simulation;
    let skill = Skill::from(pilot);
    let misuses = [
        (board.is_some() && game != GameId::Snake, "--board applies only to snake"),
        (matches!(skill, Skill::Rival(_)) && game != GameId::Duel, "that pilot plays only duels"),
        (record.is_some() && games > 1, "--record writes one game, so --games must be 1"),
    ];
    if let Some((_, misuse)) = misuses.into_iter().find(|&(happened, _)| happened) {
        return Err(usage(misuse));
    }
    record
        .iter()
        .try_for_each(|path| output::refuse_to_replace_another_kind(path, Recording::is_at))?;
    let mut ticket =
        setup::ticket(game, choice, Intent::Simulate, folders.as_ref(), Timestamp::now())?;
    if let (Some((columns, rows)), Setup::Snake(setup)) =
        (board.filter(|&size| size != (COLUMNS, ROWS)), &mut ticket.setup)
    {
        let open = Maze::open(columns, rows);
        let named = Maze { name: format!("{columns}x{rows}"), ..open.clone() };
        // Any layout but the first adds its name to the variant.
        setup.mode = Mode::Classic {
            layouts: Arc::new(LevelSet::new("Board".into(), vec![open, named])),
            chosen: 1,
        };
    }

    let first = ticket.seed.unwrap_or_else(|| Seed(rand::random()));
    let (progress, mut tally) = (output::progress_bar(games.into()), Tally::default());
    for number in 0..games {
        let mut take =
            Take::by_autopilot(ticket.setup.clone(), Seed(first.0.wrapping_add(number)), skill);
        tally.add(take.play_out(|| true));
        let recording = take.recording();
        record.iter().try_for_each(|path| recording.write(path))?;
        let table = recording.table();
        let run = RunJson::new(&table, recording.seed, &recording.result);
        progress.suspend(|| output::print(&run, format.json))?;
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
        self.points += u64::from(summary.score.0);
        self.seconds += u64::from(summary.time.whole_seconds());
    }
}
