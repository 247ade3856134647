//! An autopilot's game that nobody watches, played a step at a time.

use super::{LiveRun, Recording, RunPlan};
use crate::core::{PilotName, Score, Seed, Summary, Ticks};

/// A game that scores nothing for this long is cut off.
const STALL: Ticks = Ticks::seconds(30 * 60);
/// One step of work plays this much, which is short enough to fit between two frames.
const STEP: Ticks = Ticks::seconds(1);

pub struct Simulation {
    live: LiveRun,
    played: Ticks,
    /// The score, and when it was reached.
    last_change: (Score, Ticks),
}

impl Simulation {
    pub fn new(plan: &RunPlan, pilot: PilotName, seed: Seed) -> Self {
        let plan = RunPlan { seed: Some(seed), ..plan.clone().for_autopilot() };
        let live = LiveRun::with_pilot(&plan, Some(pilot));
        Self { last_change: (live.summary().score, Ticks::ZERO), live, played: Ticks::ZERO }
    }

    /// Gives the summary once the game has ended or is cut off.
    pub fn step(&mut self) -> Option<Summary> {
        (0..STEP.0).find_map(|_| {
            self.live.tick(None);
            self.played.advance();
            let summary = self.live.summary();
            if summary.score != self.last_change.0 {
                self.last_change = (summary.score, self.played);
            }
            let is_cut_off =
                self.played >= Recording::LONGEST || self.played - self.last_change.1 >= STALL;
            (summary.is_over() || is_cut_off).then_some(summary)
        })
    }

    pub fn play_out(mut self) -> Recording {
        while self.step().is_none() {}
        self.live.recording()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_manual_gives_both_cut_offs() {
        let manual = include_str!("../../docs/command-line.md");
        let (hours, minutes) =
            (Recording::LONGEST.whole_seconds() / 3600, STALL.whole_seconds() / 60);
        assert!(manual.contains(&format!("| A simulated game | {hours} hours |")));
        assert!(manual.contains(&format!("stands still | {minutes} minutes |")));
    }
}
